package dev.riffle.model.layout;

import dev.riffle.model.Look;
import dev.riffle.model.Pages;
import dev.riffle.model.Raster;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.layout.PageLayout.Spacing;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The ways to lay pages out. */
public final class Layouts {
    /** The width that a grid may fill, the size of its cells, and the room for a section's title. */
    public record Grid(int width, int cellWidth, int cellHeight, int heading) {}

    /** Gives a raster as large as a page's. A run of equal pages shares one, so that a long file is laid out quickly. */
    private static final class Extents {
        private final Pages pages;
        private final IntFunction<Raster> rasters;
        private PageSize size = PageSize.LETTER;
        private @Nullable Raster last;

        Extents(Pages pages, IntFunction<Raster> rasters) {
            this.pages = pages;
            this.rasters = rasters;
        }

        Raster of(int position) {
            PageSize next = pages.get(position).size();
            if (last == null
                    || next.widthPoints() != size.widthPoints()
                    || next.heightPoints() != size.heightPoints()) {
                size = next;
                last = rasters.apply(position);
            }
            return last;
        }
    }

    private Layouts() {}

    /** Rows of equal cells, with each page at the bottom of its cell, above its caption. A section starts a new row,
     * unless all of it fits into what is left of one. */
    public static PageLayout grid(
            Pages pages, IntFunction<Raster> rasters, Spacing spacing, Grid grid, IntPredicate startsSection) {
        PageLayout.Builder layout = new PageLayout.Builder(pages, rasters, spacing);
        Extents extents = new Extents(pages, rasters);
        int room = grid.width() - 2 * spacing.margin() + spacing.gap();
        int columns = Math.max(1, room / (grid.cellWidth() + spacing.gap()));
        int pitch = Math.max(room / columns, grid.cellWidth());
        long y = 0;
        for (int position = 0; position < pages.count(); ) {
            int end = endOfRow(position, columns, pages.count(), startsSection);
            layout.row(position, y);
            y += (position == 0 ? spacing.margin() : spacing.gap()) + grid.cellHeight();
            for (int at = position; at < end; at++) {
                if (startsSection.test(at)) {
                    y += grid.heading();
                    break;
                }
            }
            for (int column = 0; position < end; column++) {
                Raster page = extents.of(position);
                layout.page(
                        position++,
                        column * pitch + (pitch - page.width()) / 2 - columns * pitch / 2,
                        y - page.height());
            }
            y += spacing.caption();
        }
        return layout.build(grid.width(), y + spacing.margin());
    }

    private static int endOfRow(int first, int columns, int count, IntPredicate startsSection) {
        int end = Math.min(first + columns, count);
        int lastStart = end;
        while (lastStart > first && lastStart < count && !startsSection.test(lastStart)) {
            lastStart--;
        }
        return lastStart == first ? end : lastStart;
    }

    public static IntFunction<Raster> rasters(Pages pages, ToDoubleFunction<PageSize> pixelsPerPoint, Look look) {
        return position -> Raster.of(
                pages.get(position),
                pixelsPerPoint.applyAsDouble(pages.get(position).size()),
                look);
    }

    /** One centred column. */
    public static PageLayout column(Pages pages, IntFunction<Raster> rasters, Spacing spacing) {
        return spreads(pages, rasters, spacing, Spread.ONE, false, 0);
    }

    /**
     * A column of single pages, or of pairs that meet at the middle. With a screen height other than 0, each row is
     * centred in a band at least that high, so that it can be shown with no other.
     */
    public static PageLayout spreads(
            Pages pages,
            IntFunction<Raster> rasters,
            Spacing spacing,
            Spread spread,
            boolean rightToLeft,
            int screenHeight) {
        PageLayout.Builder layout = new PageLayout.Builder(pages, rasters, spacing);
        Extents extents = new Extents(pages, rasters);
        long y = 0;
        long reach = 0;
        for (int first = 0; first < pages.count(); ) {
            boolean pair = spread != Spread.ONE && spread.startsPair(first) && first + 1 < pages.count();
            int end = first + (pair ? 2 : 1);
            long tallest = Math.max(
                    extents.of(first).height(), pair ? extents.of(first + 1).height() : 0);
            boolean last = end == pages.count();
            long above = screenHeight > 0
                    ? Math.max(spacing.gap(), (screenHeight - tallest) / 2)
                    : first == 0 ? spacing.margin() : spacing.gap();
            long below = screenHeight > 0
                    ? Math.max(spacing.gap(), screenHeight - tallest - above)
                    : last ? spacing.margin() : 0;

            layout.row(first, y);
            while (first < end) {
                Raster page = extents.of(first);
                int left = spread == Spread.ONE
                        ? -(page.width() / 2)
                        : spread.startsPair(first) != rightToLeft
                                ? -page.width() - spacing.gap() / 4
                                : spacing.gap() / 4;
                layout.page(first++, left, y + above + (tallest - page.height()) / 2);
                reach = Math.max(reach, Math.max(-2L * left, 2L * (left + page.width()) - page.width() % 2));
            }
            y += above + tallest + spacing.caption() + below;
        }
        return layout.build(reach + 2L * spacing.margin(), y);
    }
}
