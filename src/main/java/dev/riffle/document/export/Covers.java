package dev.riffle.document.export;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.async.Mailbox;
import dev.riffle.async.UiLoop;
import dev.riffle.engine.Source;
import dev.riffle.jobs.BulkJob;
import dev.riffle.jobs.Contents;
import dev.riffle.jobs.Jobs;
import dev.riffle.model.Fault;
import dev.riffle.model.Page;
import dev.riffle.model.PdfException;
import dev.riffle.model.Pixels;
import dev.riffle.model.Raster;
import dev.riffle.protocol.Describe;
import dev.riffle.protocol.Render;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Draws the first pages of some files small, on engines of its own, which end when it is done. It stores nothing. */
public final class Covers {
    /** Hears of each file once. */
    public interface Listener {
        void drawn(Path file, Pixels cover, int pageCount);

        void failed(Path file, Fault fault);
    }

    /** A cover is not worth waiting longer for. */
    private static final Duration LONGEST = Duration.ofSeconds(5);

    private record Cover(Pixels pixels, int pageCount) {}

    private final Jobs jobs;
    private final BulkJob bulk;
    private @Nullable CompletableFuture<Boolean> gone;

    /** The side is in pixels. There must be a file. */
    public Covers(List<Path> files, int side, UiLoop ui, Listener listener) {
        jobs = Jobs.forWindow(ui, new Mailbox(ui));
        bulk = jobs.startBulk("cover", Contents.NONE);
        drawNext(List.copyOf(files).iterator(), side, listener);
    }

    /** Completes when its engines are gone. */
    @CanIgnoreReturnValue
    public CompletableFuture<?> stop() {
        if (gone == null) {
            bulk.close();
            gone = jobs.close(() -> {});
        }
        return gone;
    }

    /** One at a time, so that one engine does for all. */
    private void drawNext(Iterator<Path> files, int side, Listener listener) {
        if (!files.hasNext()) {
            stop();
            return;
        }
        Path file = files.next();
        bulk.prepare(
                LONGEST,
                (engine, terms) -> {
                    try (Source source = Source.inPlace(file, "")) {
                        Describe.Described described = engine.call(source, new Describe(1), terms);
                        Page first = described.pages(source.version()).get(0);
                        Raster raster = Raster.of(first, first.size().scaleToFit(side, side));
                        return new Cover(
                                engine.call(source, Render.whole(raster), terms).get(0), described.count());
                    }
                },
                cover -> {
                    listener.drawn(file, cover.pixels(), cover.pageCount());
                    drawNext(files, side, listener);
                },
                fault -> {
                    listener.failed(file, PdfException.from(fault).fault());
                    drawNext(files, side, listener);
                });
    }
}
