package dev.riffle.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.async.CancelToken;
import dev.riffle.async.Cancellation.Reason;
import dev.riffle.jobs.OpenFile;
import dev.riffle.model.Pages;
import dev.riffle.model.PdfException;
import dev.riffle.model.Pixels;
import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import dev.riffle.protocol.Render;
import dev.riffle.protocol.RenderTiles;
import dev.riffle.testing.Engines;
import dev.riffle.testing.TestPdf;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** One real engine, and the files that it has opened. */
abstract class EngineFixture {
    @TempDir
    Path folder;

    final Engine engine = new Engine(new CancelToken(), Archive.DRAWING);
    final CancelToken token = new CancelToken();

    Source source;
    Pages pages;

    @AfterEach
    void leavesNothingBehind() throws IOException {
        engine.close();
        if (source != null) {
            source.close();
        }
        assertThat(Engines.alive()).isEmpty();
        assertThat(Engines.privateCopies()).isEmpty();
    }

    void open(TestPdf pdf) throws Exception {
        open(pdf.save(folder.resolve("test.pdf")), "");
    }

    void open(Path file, String password) throws PdfException {
        if (source != null) {
            source.close();
        }
        source = Source.of(file, password);
        pages = OpenFile.pagesOf(source, engine, unwatched());
    }

    /** The whole page, at a pixel a point. */
    Pixels render(int position) throws PdfException {
        return engine.call(source, whole(position), unwatched()).get(0);
    }

    Pixels render(Raster raster, Rect area) throws PdfException {
        return engine.call(source, new Render(raster, List.of(area)), unwatched())
                .get(0);
    }

    Render whole(int position) {
        return Render.whole(Raster.of(pages.get(position), 1));
    }

    /** Renders until the first partial picture shows that PDFium is at work, and then does something about it. */
    void renderUntilUnderWay(int position, Supervision terms, Consumer<Pixels> then) throws PdfException {
        engine.call(
                source,
                new RenderTiles(whole(position)),
                terms,
                partial -> then.accept(partial.get(0).expand()));
    }

    void cancel(Reason reason) {
        token.cancel(reason, "by the test");
    }

    static Supervision unwatched() {
        return Supervision.by(new CancelToken());
    }
}
