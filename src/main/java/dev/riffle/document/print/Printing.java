package dev.riffle.document.print;

import static java.util.Objects.requireNonNull;

import dev.riffle.async.Cancellation;
import dev.riffle.async.Registration;
import dev.riffle.document.Document;
import dev.riffle.engine.Source;
import dev.riffle.engine.wire.Render;
import dev.riffle.jobs.BackgroundQueue;
import dev.riffle.jobs.BulkJob;
import dev.riffle.jobs.Contents;
import dev.riffle.jobs.Reasons;
import dev.riffle.jobs.Workbench;
import dev.riffle.model.Page;
import dev.riffle.model.Pixels;
import dev.riffle.model.Progress;
import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import java.awt.print.PrinterException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** One print job of a document on show. A page that cannot be drawn ends it, since a gap in a printout goes unnoticed. */
public final class Printing {
    public interface Listener {
        void progressed(Progress progress);

        void printed(int pages);

        void failed(String reason);
    }

    private static final Duration LONGEST_PAGE = Duration.ofMinutes(5);

    private final long startedNanos = System.nanoTime();
    private final Workbench bench;
    private final Contents contents;
    private final BulkJob bulk;
    private final List<Page> pages;
    private final Listener listener;
    private final Spooler spooler;

    public Printing(Document document, PrintSettings settings, Listener listener) {
        this.bench = document.workbench();
        this.contents = bench.contents();
        this.bulk = bench.startBulk("print");
        this.pages = settings.pages().positions(contents.pages().count()).stream()
                .map(contents.pages()::get)
                .toList();
        this.listener = listener;
        this.spooler = new Spooler(document.name(), pages, settings, this::draw);
    }

    /** The errands are the caller's, since a long job would hold up the document's own. */
    public void start(BackgroundQueue background) {
        background.run(
                () -> {
                    spooler.spool();
                    return pages.size();
                },
                count -> {
                    bulk.close();
                    listener.printed(count);
                },
                reason -> {
                    bulk.close();
                    listener.failed(reason);
                });
    }

    public void stop() {
        bulk.stop(Cancellation.Reason.USER, "it was stopped");
    }

    /** Runs on the spooler's thread. */
    private Pixels draw(int sheet, Raster raster, Rect part) throws PrinterException {
        CompletableFuture<Pixels> picture = new CompletableFuture<>();
        Source source = contents.sourceOf(raster.page());
        Render request = new Render(raster, List.of(part), false);
        String page = "page "
                + contents.pages()
                        .nameAt(contents.pages().positionOf(raster.page()).orElseThrow());
        bench.post(() -> {
            listener.progressed(new Progress(sheet, pages.size(), Duration.ofNanos(System.nanoTime() - startedNanos)));
            bulk.addNext(new BulkJob.Step<>(
                    source,
                    raster.page(),
                    LONGEST_PAGE,
                    (engine, terms) -> engine.call(source, request, terms).get(0),
                    picture::complete,
                    fault -> picture.completeExceptionally(new PrinterException(page + ": " + Reasons.of(fault)))));
        });
        Registration onStop = bulk.onStop(why -> picture.completeExceptionally(new PrinterException(why.message())));
        try (onStop) {
            return picture.join();
        } catch (CompletionException failed) {
            throw (PrinterException) requireNonNull(failed.getCause());
        }
    }
}
