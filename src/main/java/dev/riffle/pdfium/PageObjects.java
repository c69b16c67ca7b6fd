package dev.riffle.pdfium;

import static dev.riffle.pdfium.Binding.PDFIUM;

import com.sun.jna.Pointer;
import dev.riffle.model.Area;
import dev.riffle.model.PageSpace;
import java.util.ArrayList;
import java.util.List;

/** Finds a page's images and counts its shapes, those inside form XObjects included. */
final class PageObjects {
    private static final int TEXT = 1;
    private static final int IMAGE = 3;
    private static final int FORM = 5;
    private static final int INVISIBLE = 3;
    private static final int MOST_IMAGES = 4096;

    /** Where {@code FPDF_IMAGEOBJ_METADATA} has the bits of a pixel, counted in ints. */
    private static final int BITS_PER_PIXEL = 4;

    /**
     * The handle lasts as long as its page. The filter is the last of the image's filters, which says how the pixels
     * are coded.
     */
    record Image(Pointer handle, Area area, String filter) {
        boolean jpeg2000() {
            return filter.equals("JPXDecode");
        }

        /**
         * Whether it is only black and white, as many scans are. A JPEG never is, and asking PDFium about one would
         * decode it.
         */
        boolean isBilevel(Pointer page) {
            int[] metadata = new int[7];
            return !jpeg2000()
                    && !filter.equals("DCTDecode")
                    && PDFIUM.FPDFImageObj_GetImageMetadata(handle, page, metadata) != 0
                    && metadata[BITS_PER_PIXEL] == 1;
        }
    }

    /** Takes a point from an object's own space to the page that is seen. */
    private interface Placement {
        Area of(double x, double y);
    }

    private final List<Image> images = new ArrayList<>();

    private int shapes;

    private PageObjects() {}

    /** As the words that recognition adds to a scan are. */
    static boolean isInvisibleText(long object) {
        return Direct.FPDFTextObj_GetTextRenderMode(object) == INVISIBLE;
    }

    List<Image> images() {
        return images;
    }

    /** Paths and shadings. */
    int shapes() {
        return shapes;
    }

    /** The part of the page that its images cover. Some scanners cut a page into strips. */
    double pictured() {
        return images.stream()
                .mapToDouble(image -> image.area().width() * image.area().height())
                .sum();
    }

    static PageObjects of(Pointer page, PageSpace space) {
        PageObjects walk = new PageObjects();
        long address = Pointer.nativeValue(page);
        Placement placement = space::point;
        for (int at = 0, count = Direct.FPDFPage_CountObjects(address); at < count; at++) {
            walk.visit(Direct.FPDFPage_GetObject(address, at), placement);
        }
        return walk;
    }

    private void visit(long object, Placement parent) {
        int type = Direct.FPDFPageObj_GetType(object);
        if (type == FORM) {
            Placement inside = within(object, parent);
            for (int at = 0, count = Direct.FPDFFormObj_CountObjects(object); at < count; at++) {
                visit(Direct.FPDFFormObj_GetObject(object, at), inside);
            }
        } else if (type == IMAGE && images.size() < MOST_IMAGES) {
            // An image is a unit square in its own space.
            Placement own = within(object, parent);
            Area area = own.of(0, 0).union(own.of(1, 0)).union(own.of(0, 1)).union(own.of(1, 1));
            images.add(new Image(new Pointer(object), area, filterOf(new Pointer(object))));
        } else if (type != TEXT) {
            shapes++;
        }
    }

    private static Placement within(long object, Placement parent) {
        float[] m = new float[6];
        Direct.FPDFPageObj_GetMatrix(object, m);
        return (x, y) -> parent.of(m[0] * x + m[2] * y + m[4], m[1] * x + m[3] * y + m[5]);
    }

    private static String filterOf(Pointer image) {
        int last = PDFIUM.FPDFImageObj_GetImageFilterCount(image) - 1;
        return Strings.utf8((buffer, length) -> PDFIUM.FPDFImageObj_GetImageFilter(image, last, buffer, length));
    }
}
