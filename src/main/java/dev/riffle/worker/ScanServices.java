package dev.riffle.worker;

import dev.riffle.model.GreyPixels;
import dev.riffle.model.PdfException;
import dev.riffle.model.Raster;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.measure.Lines;
import dev.riffle.model.scan.PageInk;
import dev.riffle.model.scan.Posture;
import dev.riffle.pdfium.Bitmap;
import dev.riffle.pdfium.PdfPage;
import dev.riffle.protocol.FindPosture;
import dev.riffle.protocol.ScannedPage;
import dev.riffle.worker.ocr.Recogniser;
import java.nio.IntBuffer;
import java.util.Optional;

/** The services that look into the pixels of a page: whether it is blank, where its content is, and which way up. */
final class ScanServices {
    private final OpenPages pages;

    ScanServices(OpenPages pages) {
        this.pages = pages;
    }

    /** A glance costs no more than a thumbnail, and settles most pages. */
    boolean isBlank(ScannedPage page) throws PdfException {
        PdfPage loaded = pages.page(page.content());
        if (loaded.hasAnnotations()) {
            return false;
        }
        PageInk coarse = inkOf(page, PageInk.GLANCE_PIXELS_PER_POINT);
        if (!loaded.isScan()) {
            return coarse.content().isEmpty();
        }
        PageInk.Verdict verdict = coarse.glance();
        return verdict == PageInk.Verdict.IN_DOUBT ? contentOf(page).isEmpty() : verdict == PageInk.Verdict.BLANK;
    }

    Optional<Area> contentOf(ScannedPage page) throws PdfException {
        return pages.page(page.content()).isScan()
                ? inkOf(page, PageInk.CLOSE_PIXELS_PER_POINT).contentOfScan()
                : inkOf(page, 1).content();
    }

    FindPosture.Found postureOf(FindPosture request, Recogniser recogniser) throws PdfException {
        ScannedPage page = request.page();
        PdfPage loaded = pages.page(page.content());
        Optional<Posture> posture = loaded.hasUprightText()
                ? Optional.of(new Posture(Rotation.NONE, 0))
                : recogniser.postureOf(greysOf(page.raster(PageInk.CLOSE_PIXELS_PER_POINT)), request.languages());
        return new FindPosture.Found(
                posture.map(found -> loaded.isScan() ? found : new Posture(found.turn(), 0)),
                posture.isEmpty() && isBlank(page),
                loaded.annotationCount() > 0);
    }

    Lines linesOf(Raster raster) throws PdfException {
        GreyPixels picture = greysOf(raster);
        return pages.page(raster).linesIn(picture);
    }

    private PageInk inkOf(ScannedPage page, double pixelsPerPoint) throws PdfException {
        Raster raster = page.raster(pixelsPerPoint);
        return new PageInk(greysOf(raster), raster.width() / page.size().widthPoints());
    }

    /** It is drawn in colour, since only then are pictures decoded small. Yellow would be as light as paper, so blue counts for much. */
    GreyPixels greysOf(Raster raster) throws PdfException {
        try (Bitmap bitmap = new Bitmap(raster.bounds())) {
            pages.draw(raster, bitmap, () -> {});
            IntBuffer argb = bitmap.bytes().asIntBuffer();
            int[] row = new int[raster.width()];
            byte[] greys = new byte[row.length * raster.height()];
            for (int to = 0; to < greys.length; ) {
                argb.get(row);
                for (int pixel : row) {
                    greys[to++] =
                            (byte) ((85 * (pixel >> 16 & 255) + 86 * (pixel >> 8 & 255) + 85 * (pixel & 255)) >> 8);
                }
            }
            return new GreyPixels(raster.width(), raster.height(), greys);
        }
    }
}
