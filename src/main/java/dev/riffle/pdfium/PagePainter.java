package dev.riffle.pdfium;

import static dev.riffle.pdfium.Binding.PDFIUM;

import com.sun.jna.Pointer;
import dev.riffle.model.Look;
import dev.riffle.model.PageSpace;
import dev.riffle.model.PdfException;
import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Draws a loaded page's content and annotations, in the quickest way that shows them rightly. */
final class PagePainter {
    private static final int FLAGS = PdfiumApi.FPDF_ANNOT | PdfiumApi.FPDF_RENDER_LIMITEDIMAGECACHE;

    /** Looking through more objects would delay a heavy drawing, which is no scan. */
    private static final int MOST_OBJECTS = 20_000;

    private final Pointer page;
    private final Supplier<PageSpace> space;
    private final Function<PageObject, Optional<DictionaryReader.Samples>> samples;
    private @Nullable PageObjects objects;
    private @Nullable PlainPictures pictures;

    PagePainter(
            Pointer page, Supplier<PageSpace> space, Function<PageObject, Optional<DictionaryReader.Samples>> samples) {
        this.page = page;
        this.space = space;
        this.samples = samples;
    }

    static int flagsFor(Look look) {
        return switch (look) {
            case NORMAL, DARK, COMPARED -> FLAGS;
            case PRINT, PRINT_WITHOUT_COMMENTS -> FLAGS | PdfiumApi.FPDF_PRINTING;
            case CONTENT_ONLY -> FLAGS & ~PdfiumApi.FPDF_ANNOT;
        };
    }

    void paint(Bitmap bitmap, Raster raster, BooleanSupplier stop) throws PdfException {
        objects = objects == null ? new PageObjects(page, space.get(), MOST_OBJECTS) : objects;
        PlainPictures plain = pictures == null ? picturesAmong(objects) : pictures;
        pictures = plain;
        int times = ThinLines.oversamplingFor(raster, objects);
        if (times == 1) {
            paint(bitmap, raster, plain, stop);
            return;
        }
        Rect area = bitmap.area();
        try (Bitmap large =
                new Bitmap(new Rect(times * area.x(), times * area.y(), times * area.width(), times * area.height()))) {
            paint(large, raster.resized(times * raster.width(), times * raster.height()), plain, stop);
            bitmap.fillFrom(large.asSource(), line -> {});
        }
    }

    /** Leaves all of the drawing to PDFium. */
    void draw(Bitmap bitmap, Raster raster, int flags, BooleanSupplier stop) throws PdfException {
        draw(bitmap.handle(), bitmap.area(), raster, flags, stop);
    }

    /** A blend mode beyond Multiply looks at what PDFium itself has drawn beneath it. */
    private PlainPictures picturesAmong(PageObjects found) {
        boolean any = found.isWhole()
                && PlainPictures.areWorthLookingFor(found.images())
                && PDFIUM.FPDFPage_HasTransparency(page) == 0;
        return new PlainPictures(any ? PageObjects.allOf(page, space.get()) : List.of(), samples);
    }

    private void paint(Bitmap bitmap, Raster raster, PlainPictures plain, BooleanSupplier stop) throws PdfException {
        int flags = flagsFor(raster.look());
        if (plain.isEmpty()) {
            draw(bitmap, raster, flags, stop);
            return;
        }
        // Only in a bitmap with alpha does PDFium multiply with the pixels that are there. In another, it draws the
        // backdrop again.
        Pointer withAlpha = bitmap.newHandleWithAlpha();
        try {
            plain.draw(
                    bitmap,
                    raster,
                    isLast -> draw(
                            withAlpha, bitmap.area(), raster, isLast ? flags : flags & ~PdfiumApi.FPDF_ANNOT, stop),
                    stop);
        } finally {
            PDFIUM.FPDFBitmap_Destroy(withAlpha);
        }
    }

    private void draw(Pointer bitmap, Rect area, Raster raster, int flags, BooleanSupplier stop) throws PdfException {
        Pointer pause = Pause.when(stop);
        try {
            int status = PDFIUM.FPDF_RenderPageBitmap_Start(
                    bitmap,
                    page,
                    -area.x(),
                    -area.y(),
                    raster.width(),
                    raster.height(),
                    raster.rotation().quarterTurns(),
                    flags,
                    pause);
            while (status == PdfiumApi.RENDER_TO_BE_CONTINUED) {
                if (stop.getAsBoolean()) {
                    throw new CancellationException();
                }
                status = PDFIUM.FPDF_RenderPage_Continue(page, pause);
            }
            if (status != PdfiumApi.RENDER_DONE) {
                throw PdfException.damagedPage();
            }
        } finally {
            PDFIUM.FPDF_RenderPage_Close(page);
        }
    }
}
