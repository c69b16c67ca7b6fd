package dev.riffle.model.layout;

import dev.riffle.model.Look;
import dev.riffle.model.Pages;
import dev.riffle.model.Raster;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Where every page lies, to the pixel, in rows from the top. It holds no object for a page until asked. {@link Layouts}
 * makes them.
 */
public final class PageLayout {
    public static final PageLayout EMPTY = new Builder(
                    Pages.NONE, Layouts.rasters(Pages.NONE, size -> 1, Look.NORMAL), new Spacing(0, 0, 0))
            .build(0, 0);

    /** The space around all pages, between two pages, and under each page for its label. */
    public record Spacing(int margin, int gap, int caption) {}

    /** Takes the rows from the top, and their pages from the left. */
    public static final class Builder {
        private final Pages pages;
        private final IntFunction<Raster> rasters;
        private final Spacing spacing;
        private final int[] lefts;
        private final long[] tops;
        private final long[] rowTops;
        private final int[] rowStarts;
        private int rows;

        Builder(Pages pages, IntFunction<Raster> rasters, Spacing spacing) {
            this.pages = pages;
            this.rasters = rasters;
            this.spacing = spacing;
            this.lefts = new int[pages.count()];
            this.tops = new long[pages.count()];
            this.rowTops = new long[pages.count() + 1];
            this.rowStarts = new int[pages.count() + 1];
        }

        void row(int firstPosition, long top) {
            rowStarts[rows] = firstPosition;
            rowTops[rows++] = top;
        }

        /** The left edge is measured from the layout's middle. */
        void page(int position, int left, long top) {
            lefts[position] = left;
            tops[position] = top;
        }

        PageLayout build(long width, long height) {
            rowStarts[rows] = pages.count();
            rowTops[rows] = height;
            return new PageLayout(this, width, height);
        }
    }

    private final Builder parts;
    private final long width;
    private final long height;

    private PageLayout(Builder parts, long width, long height) {
        this.parts = parts;
        this.width = width;
        this.height = height;
    }

    public Pages pages() {
        return parts.pages;
    }

    public Spacing spacing() {
        return parts.spacing;
    }

    public long width() {
        return width;
    }

    public long height() {
        return height;
    }

    public Raster raster(int position) {
        return parts.rasters.apply(position);
    }

    /** The page itself, without its caption. */
    public Box box(int position) {
        Raster raster = raster(position);
        return new Box(width / 2 + parts.lefts[position], parts.tops[position], raster.width(), raster.height());
    }

    /** The band that a page's row takes up. The bands of all rows cover the layout. */
    public Box rowOf(int position) {
        int row = rowIndexOf(position);
        return new Box(0, parts.rowTops[row], width, parts.rowTops[row + 1] - parts.rowTops[row]);
    }

    /** The first page of the row that lies some rows below that of a page, or of the first or last row. */
    public int rowsFrom(int position, int rows) {
        return parts.rowStarts[clampRow((long) rowIndexOf(position) + rows)];
    }

    /** How many rows lie above a height, with a fraction for the one that it is in. */
    public double rowsAbove(double y) {
        int row = rowAt((long) y);
        return row + (y - parts.rowTops[row]) / (parts.rowTops[row + 1] - parts.rowTops[row]);
    }

    /** The reverse of {@link #rowsAbove}. */
    public double heightOfRows(double rows) {
        int row = clampRow((long) rows);
        return parts.rowTops[row] + (rows - row) * (parts.rowTops[row + 1] - parts.rowTops[row]);
    }

    /** The nearest page in the row at a height. */
    public int positionAt(long x, long y) {
        int row = rowAt(y);
        return IntStream.range(parts.rowStarts[row], parts.rowStarts[row + 1])
                .boxed()
                .min(Comparator.comparingLong(at -> Math.max(box(at).x() - x, x - box(at).right())))
                .orElseThrow();
    }

    /** The positions whose page or caption lies level with a box, in order. */
    public IntStream positionsIn(Box view) {
        if (parts.rows == 0) {
            return IntStream.empty();
        }
        return IntStream.range(parts.rowStarts[rowAt(view.y())], parts.rowStarts[rowAt(view.bottom() - 1) + 1])
                .filter(at -> parts.tops[at] < view.bottom()
                        && box(at).bottom() + spacing().caption() > view.y());
    }

    private int rowAt(long y) {
        return floor(Arrays.binarySearch(parts.rowTops, 0, parts.rows, y));
    }

    private int rowIndexOf(int position) {
        return floor(Arrays.binarySearch(parts.rowStarts, 0, parts.rows, position));
    }

    private int floor(int searchResult) {
        return clampRow(searchResult >= 0 ? searchResult : -searchResult - 2);
    }

    private int clampRow(long row) {
        return (int) Math.max(0, Math.min(row, parts.rows - 1));
    }
}
