package dev.riffle.pdfium;

import static dev.riffle.pdfium.Binding.PDFIUM;

import com.sun.jna.Pointer;
import dev.riffle.model.Fault;
import dev.riffle.model.PdfException;
import dev.riffle.model.Rect;
import java.util.function.BooleanSupplier;

/** A loaded page, which its document closes. */
public final class PdfPage {
    private static final int FLAGS = PdfiumApi.FPDF_ANNOT | PdfiumApi.FPDF_RENDER_LIMITEDIMAGECACHE;

    /** Wide enough that an image of up to twice this width is decoded in full. */
    private static final int WIDEST_PRIMER = 1 << 15;

    private final int index;
    private final Pointer handle;
    private final Pointer form;
    private int primedWidth;

    PdfPage(int index, Pointer handle, Pointer form) {
        this.index = index;
        this.handle = handle;
        this.form = form;
        PDFIUM.FORM_OnAfterLoadPage(handle, form);
    }

    /**
     * Draws into a bitmap its area of the page, with annotations and form values, as if the whole page had the given
     * size. Returns false if it gave up because it was told to stop, which it can notice only between objects.
     */
    public boolean render(Bitmap bitmap, int width, int height, BooleanSupplier stop) throws PdfException {
        Rect area = bitmap.area();
        boolean partOfBothSides = area.width() < width && area.height() < height;
        if ((partOfBothSides && !prime(width, stop)) || !draw(bitmap, width, height, stop)) {
            return false;
        }
        PDFIUM.FPDF_FFLDraw(form, bitmap.handle(), handle, -area.x(), -area.y(), width, height, 0, FLAGS);
        return true;
    }

    int index() {
        return index;
    }

    void close() {
        PDFIUM.FORM_OnBeforeClosePage(handle, form);
        PDFIUM.FPDF_ClosePage(handle);
    }

    /**
     * PDFium decodes JPEG 2000 only as finely as the bitmap is large, whatever the zoom, so a piece of a page would
     * blur. Drawing the page first into one row of its full width leaves sharp images in the page's cache.
     */
    private boolean prime(int width, BooleanSupplier stop) throws PdfException {
        int wanted = Math.min(width, WIDEST_PRIMER);
        if (wanted <= primedWidth) {
            return true;
        }
        if (primedWidth == 0 && !PageObjects.hasJpeg2000(handle)) {
            primedWidth = WIDEST_PRIMER;
            return true;
        }
        try (Bitmap row = new Bitmap(new Rect(0, 0, wanted, 1))) {
            boolean done = draw(row, wanted, 1, stop);
            primedWidth = done ? wanted : primedWidth;
            return done;
        }
    }

    private boolean draw(Bitmap bitmap, int width, int height, BooleanSupplier stop) throws PdfException {
        Rect area = bitmap.area();
        Pointer pause = Pause.when(stop);
        try {
            int status = PDFIUM.FPDF_RenderPageBitmap_Start(
                    bitmap.handle(), handle, -area.x(), -area.y(), width, height, 0, FLAGS, pause);
            while (status == PdfiumApi.RENDER_TO_BE_CONTINUED) {
                if (stop.getAsBoolean()) {
                    return false;
                }
                status = PDFIUM.FPDF_RenderPage_Continue(handle, pause);
            }
            if (status != PdfiumApi.RENDER_DONE) {
                throw new PdfException(Fault.DAMAGED, "the page is damaged");
            }
            return true;
        } finally {
            PDFIUM.FPDF_RenderPage_Close(handle);
        }
    }
}
