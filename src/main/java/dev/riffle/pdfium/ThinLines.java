package dev.riffle.pdfium;

import dev.riffle.model.Area;
import dev.riffle.model.Raster;
import java.util.Iterator;
import java.util.List;

/** PDFium draws no line thinner than a pixel, which would make a thumbnail's table a black grid and its drawing a blot. */
final class ThinLines {

    /** A rule of half a point is an eighth of a thumbnail's pixel. At a quarter it is faint enough, and the cost grows with the square. */
    private static final int MOST_TIMES = 4;

    /** In pixels. A page that is drawn at more than half of this is read, and its lines should be crisp. */
    private static final int LONGEST_SIDE = 1000;

    /** A drawing with this many paths is reduced from a large sheet, with far finer lines. It is slow to draw at any size. */
    private static final int MANY_PATHS = 2000;

    private static final int FINER_FOR_DRAWINGS = 4;

    /** In sides of the page. Plain text has less: the rules of a heading and of footnotes. */
    private static final double LONGEST_RULES = 4;

    private ThinLines() {}

    /** How many times larger the page is to be drawn, and then reduced. */
    static int oversamplingFor(Raster raster, PageObjects objects) {
        int times = Math.min(MOST_TIMES, LONGEST_SIDE / Math.max(raster.width(), raster.height()));
        if (times < 2 || !isRuled(objects.paths(), raster)) {
            return 1;
        }
        return objects.paths().size() < MANY_PATHS ? times : FINER_FOR_DRAWINGS * times;
    }

    private static boolean isRuled(List<PageObject> paths, Raster raster) {
        double pixel = 1.0 / Math.max(raster.width(), raster.height());
        double length = 0;
        for (Iterator<PageObject> each = paths.iterator(); each.hasNext() && length <= LONGEST_RULES; ) {
            PageObject path = each.next();
            Area area = path.area();
            if (Math.min(area.width(), area.height()) < pixel) {
                length += area.width() + area.height();
            } else if (path.isStroked()) {
                // One path may be a whole grid.
                length += (area.width() + area.height()) * Math.max(1, path.segments() / 5);
            }
        }
        return length > LONGEST_RULES;
    }
}
