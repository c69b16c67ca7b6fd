package dev.riffle.pdfium;

import dev.riffle.model.Raster;
import dev.riffle.model.geometry.Area;
import java.util.List;
import java.util.stream.IntStream;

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

    /** Drawing takes as long as the lines are in pixels. This many take a tenth of a second. */
    private static final double AFFORDABLE_PIXELS = 2e6;

    /** A path of this many pixels takes about as long to draw as to read. */
    private static final double PIXELS_PER_PATH = 50;

    /** So many paths stand for all. */
    private static final int SAMPLE = 256;

    private ThinLines() {}

    /** How many times larger the page is to be drawn, and then reduced. */
    static int oversamplingFor(Raster raster, PageObjects objects) {
        int side = Math.max(raster.width(), raster.height());
        List<PageObject> paths = objects.paths();
        int wanted = Math.min(MOST_TIMES, LONGEST_SIDE / side);
        if (wanted < 2 || paths.isEmpty()) {
            return 1;
        }
        int step = (paths.size() + SAMPLE - 1) / SAMPLE;
        double length = objects.shapes()
                * IntStream.iterate(0, at -> at < paths.size(), at -> at + step)
                        .mapToDouble(at -> lengthOf(paths.get(at), 1.0 / side))
                        .average()
                        .orElse(0);
        if (length <= LONGEST_RULES) {
            return 1;
        }
        double affordable = Math.max(AFFORDABLE_PIXELS, PIXELS_PER_PATH * objects.shapes()) / (length * side);
        return (int)
                Math.max(1, Math.min(affordable, paths.size() < MANY_PATHS ? wanted : FINER_FOR_DRAWINGS * wanted));
    }

    /** About how long its thin lines are, in sides of the page. */
    private static double lengthOf(PageObject path, double pixel) {
        Area area = path.area().intersection(Area.WHOLE);
        if (Math.min(area.width(), area.height()) < pixel) {
            return Math.max(0, area.width()) + Math.max(0, area.height());
        }
        // One path may be a whole grid.
        return path.isStroked() ? (area.width() + area.height()) * Math.max(1, path.segments() / 5) : 0;
    }
}
