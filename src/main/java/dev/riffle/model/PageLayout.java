package dev.riffle.model;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Where every page lies in one long centred column, to the pixel. It holds no object for a page until asked. */
public final class PageLayout {
    public static final PageLayout EMPTY = new PageLayout(Pages.NONE, size -> 1, new Spacing(0, 0, 0));

    /** The space around the column, between two pages, and under each page for its label. */
    public record Spacing(int margin, int gap, int caption) {}

    private final Pages pages;
    private final ToDoubleFunction<PageSize> pixelsPerPoint;
    private final Spacing spacing;
    private final long[] tops;
    private final long width;
    private final long height;

    public PageLayout(Pages pages, ToDoubleFunction<PageSize> pixelsPerPoint, Spacing spacing) {
        this.pages = pages;
        this.pixelsPerPoint = pixelsPerPoint;
        this.spacing = spacing;
        this.tops = new long[pages.count()];
        long y = spacing.margin();
        int widest = 0;
        for (int position = 0; position < tops.length; position++) {
            Raster raster = raster(position);
            tops[position] = y;
            y += (long) raster.height() + spacing.caption() + spacing.gap();
            widest = Math.max(widest, raster.width());
        }
        this.width = widest + 2L * spacing.margin();
        this.height = y - spacing.gap() + spacing.margin();
    }

    public Pages pages() {
        return pages;
    }

    public Spacing spacing() {
        return spacing;
    }

    public long width() {
        return width;
    }

    public long height() {
        return height;
    }

    public double pixelsPerPoint(int position) {
        return pixelsPerPoint.applyAsDouble(pages.get(position).size());
    }

    public Raster raster(int position) {
        return Raster.of(pages.get(position), pixelsPerPoint(position));
    }

    /** The page itself, without its caption. */
    public Box box(int position) {
        Raster raster = raster(position);
        return new Box((width - raster.width()) / 2, tops[position], raster.width(), raster.height());
    }

    /** The page at a height, or the one above if that is a gap. The first page stands for the top margin. */
    public int positionAt(long y) {
        int found = Arrays.binarySearch(tops, y);
        return pages.clamp(found >= 0 ? found : -found - 2);
    }

    /** The positions whose page or caption lies level with a box, from the top. */
    public IntStream positionsIn(Box view) {
        if (tops.length == 0) {
            return IntStream.empty();
        }
        return IntStream.rangeClosed(positionAt(view.y()), positionAt(view.bottom() - 1))
                .filter(at -> tops[at] < view.bottom() && box(at).bottom() + spacing.caption() > view.y());
    }
}
