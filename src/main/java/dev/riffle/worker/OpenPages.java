package dev.riffle.worker;

import static java.util.Objects.requireNonNull;

import dev.riffle.model.LayerChoice;
import dev.riffle.model.Page;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PageId;
import dev.riffle.model.PdfException;
import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import dev.riffle.pdfium.Bitmap;
import dev.riffle.pdfium.PageContent;
import dev.riffle.pdfium.PdfDocument;
import dev.riffle.pdfium.PdfPage;
import dev.riffle.pdfium.SamplePage;
import dev.riffle.protocol.Open;
import dev.riffle.protocol.Render;
import dev.riffle.protocol.RenderTiles;
import dev.riffle.protocol.WireWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The file that an engine has open, and its way to that file's pages. Loading one ends a call that has been cancelled. */
final class OpenPages {
    /** Loading a page parses all of its content, so the last few stay loaded unless memory is short. */
    private static final int KEPT_PAGES = 3;

    private final BooleanSupplier cancelled;
    private @Nullable EngineFile file;
    private boolean shortOfMemory;
    private boolean isWarm;

    OpenPages(BooleanSupplier cancelled) {
        this.cancelled = cancelled;
    }

    void setShortOfMemory(boolean shortOfMemory) {
        this.shortOfMemory = shortOfMemory;
    }

    /** Whether it has a file open, and its first page would still have to load all that drawing needs. */
    boolean isCold() {
        return file != null && !isWarm;
    }

    void warmUp() throws IOException {
        isWarm = true;
        RenderTiles request = new RenderTiles(Render.whole(SamplePage.RASTER));
        try (Bitmap bitmap = new Bitmap(SamplePage.RASTER.bounds())) {
            SamplePage.draw(bitmap);
            request.answer()
                    .write(new WireWriter(OutputStream.nullOutputStream()), RenderServices.tiles(request, bitmap));
        } catch (PdfException noLoss) {
            // A real page will meet the same fault, and report it.
        }
    }

    void open(Open request) {
        close();
        file = new EngineFile(request);
    }

    /** The open file, if that is the one. Otherwise a new one, which is not kept. */
    EngineFile fileAt(Open wanted) {
        return file != null && file.isAt(wanted) ? file : new EngineFile(wanted);
    }

    void close() {
        Optional.ofNullable(file).ifPresent(EngineFile::close);
        file = null;
    }

    EngineFile file() {
        return requireNonNull(file);
    }

    PdfPage page(Page.Content content) throws PdfException {
        return page(file().document(content), content.id());
    }

    PdfPage page(Raster raster) throws PdfException {
        return page(file().document(new Page.Content(raster.page(), raster.edits()), raster.layers()), raster.page());
    }

    PdfPage page(PdfDocument document, PageId id) throws PdfException {
        isWarm = true;
        PdfPage page = document.page(id.index(), shortOfMemory ? 1 : KEPT_PAGES);
        if (cancelled.getAsBoolean()) {
            throw new CancellationException();
        }
        return page;
    }

    PageContent content(int index) throws PdfException {
        return content(index, PageEdits.NONE, LayerChoice.AS_IN_FILE);
    }

    PageContent content(int index, PageEdits edits, LayerChoice layers) throws PdfException {
        PageId id = new PageId(0, index);
        return page(file().document(new Page.Content(id, edits), layers), id).content(cancelled);
    }

    /** {@code onLoaded} runs just before the first pixel is drawn. */
    void draw(Raster raster, Bitmap bitmap, Runnable onLoaded) throws PdfException {
        PdfPage page = page(raster);
        onLoaded.run();
        Raster whole = raster.uncropped();
        Rect shown = whole.pixelsOf(raster.crop());
        page.render(bitmap.movedBy(shown.x(), shown.y()), whole, cancelled);
    }
}
