package dev.riffle.view.flow;

import dev.riffle.document.render.Viewport;
import dev.riffle.model.layout.Anchor;
import dev.riffle.model.layout.Box;
import dev.riffle.model.layout.PageLayout;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A window onto a layout: where it stands, and what it wants drawn. It knows device pixels only, and no nodes. */
public final class Scroller {
    private static final int SCREENS_BEHIND = 1;

    /** The push that turns a page: less than an arrow key or a wheel's notch, but a deliberate swipe on a touchpad. */
    private static final int PUSH_TO_TURN = 50;

    /**
     * A view of pages follows its page when pages are reordered, and centres a layout that is shorter than itself. A list of
     * thumbnails stays where it is, and starts at the top.
     */
    private final boolean isForReading;

    private PageLayout layout = PageLayout.EMPTY;
    private int width;
    private int height;

    // Fractions are kept, so that a touchpad's small steps add up and zooming in and out returns to the same spot.
    private double x;
    private double y;
    private boolean forwards = true;
    private boolean paged;

    /** How far a paged view has been pushed against the end of its row. */
    private double push;

    Scroller(Viewport.Kind kind) {
        isForReading = kind == Viewport.Kind.PAGES;
    }

    /** A paged view stays within one row's band, and turns to the next when it is pushed past the end. */
    public void setPaged(boolean paged) {
        this.paged = paged;
    }

    public PageLayout layout() {
        return layout;
    }

    public boolean isEmpty() {
        return layout.pages().count() == 0;
    }

    /** What is on screen, in the layout's coordinates. */
    public Box view() {
        return new Box(Math.round(x), Math.round(y), width, height);
    }

    /** The positions of the pages that are at least partly on screen, in order. */
    public IntStream positionsInView() {
        return layout.positionsIn(view());
    }

    public boolean isInView(int position) {
        return positionsInView().anyMatch(shown -> shown == position);
    }

    public long rangeX() {
        return Math.max(0, layout.width() - width);
    }

    public long rangeY() {
        return Math.max(0, layout.height() - height);
    }

    /** Takes a new layout and size, and keeps the spot at a point of the view, given as fractions of it, in place. */
    void rearrange(PageLayout next, int nextWidth, int nextHeight, double across, double down) {
        Anchor anchor = isEmpty() ? null : Anchor.at(layout, x + across * width, y + down * height);
        if (anchor != null && isForReading) {
            anchor = anchor.onPageAt(next.pages()
                    .positionOf(layout.pages().get(anchor.position()).id())
                    .orElse(anchor.position()));
        }
        layout = next;
        width = nextWidth;
        height = nextHeight;
        if (anchor == null || isEmpty()) {
            place((layout.width() - width) / 2.0, 0, 0);
        } else {
            place(
                    anchor.x(layout) - across * width,
                    anchor.y(layout) - down * height,
                    layout.pages().clamp(anchor.position()));
        }
    }

    void scrollBy(double dx, double dy) {
        if (isEmpty()) {
            return;
        }
        int position = layout.positionAt(0, (long) y + height / 2);
        double before = y;
        scrollTo(x + dx, y + dy, position);
        push = paged && y == before && push * dy >= 0 ? push + dy : 0;
        int next = layout.rowsFrom(position, (int) Math.signum(push));
        if (Math.abs(push) >= PUSH_TO_TURN && next != layout.rowsFrom(position, 0)) {
            push = 0;
            scrollTo(x, dy > 0 ? 0 : (double) layout.height(), next);
        }
    }

    /** Whether it can go further that way without turning to another row. */
    boolean hasRoomFor(double dx, double dy) {
        if (isEmpty()) {
            return false;
        }
        Box band = bandOf(layout.positionAt(0, (long) y + height / 2));
        return (dx < 0 ? x > 0 : dx > 0 && x < rangeX())
                || (dy < 0 ? y > band.y() : dy > 0 && y < band.bottom() - height);
    }

    void scrollTo(double toX, double toY) {
        if (!isEmpty()) {
            scrollTo(toX, toY, layout.positionAt(0, (long) toY + height / 2));
        }
    }

    /** The position says which row a paged view is to be in. */
    void scrollTo(double toX, double toY, int position) {
        double before = y;
        place(toX, toY, position);
        if (y != before) {
            forwards = y > before;
        }
    }

    /** The page that shows most of itself. At the very end it is the last page, which might otherwise never win. */
    int mostVisible() {
        Box view = view();
        int last = layout.pages().count() - 1;
        if (rangeY() > 0 && view.y() >= rangeY() && layout.box(last).y() >= view.y()) {
            return last;
        }
        return byVisibility(view).stream().findFirst().orElseGet(() -> layout.positionAt(view.x(), view.y()));
    }

    List<Viewport.Demand> visible() {
        return demands(byVisibility(view()), view());
    }

    /** The nearest first, and ahead before behind. */
    List<Viewport.Demand> nearby(int screensAhead) {
        Box view = view();
        long belowHeight = view.height() * (forwards ? screensAhead : SCREENS_BEHIND);
        long aboveHeight = view.height() * (forwards ? SCREENS_BEHIND : screensAhead);
        Box below = new Box(view.x(), view.bottom(), view.width(), belowHeight);
        Box above = new Box(view.x(), view.y() - aboveHeight, view.width(), aboveHeight);
        List<Viewport.Demand> down = demands(layout.positionsIn(below).boxed().toList(), toEndOfPage(below));
        List<Viewport.Demand> up = demands(
                layout.positionsIn(above)
                        .boxed()
                        .sorted(Comparator.reverseOrder())
                        .toList(),
                above);
        return (forwards ? Stream.of(down, up) : Stream.of(up, down))
                .flatMap(List::stream)
                .toList();
    }

    /** A page is drawn sooner in one pass than in several, so an area reaches on to its last page's end if that is near. */
    private Box toEndOfPage(Box area) {
        long end = layout.positionsIn(area)
                .mapToLong(position -> layout.box(position).bottom())
                .max()
                .orElse(0);
        return end > area.bottom() && end <= area.bottom() + 2L * height
                ? new Box(area.x(), area.y(), area.width(), end - area.y())
                : area;
    }

    private List<Integer> byVisibility(Box view) {
        return layout.positionsIn(view)
                .boxed()
                .sorted(Comparator.comparingDouble(position -> -visibility(layout.box(position), view)))
                .toList();
    }

    /** How much of what could be seen of a page's height is seen. Whole pages tie, whatever their size. */
    private static double visibility(Box page, Box view) {
        return (double) page.partIn(view).height() / Math.max(1, Math.min(page.height(), view.height()));
    }

    private List<Viewport.Demand> demands(List<Integer> positions, Box area) {
        return positions.stream()
                .map(position -> new Viewport.Demand(
                        layout.raster(position), layout.box(position).partIn(area)))
                .filter(demand -> !demand.area().isEmpty())
                .toList();
    }

    /** The stretch of the layout that the view must stay within: one row if it is paged, and otherwise all of it. */
    private Box bandOf(int position) {
        return paged && !isEmpty() ? layout.rowOf(position) : new Box(0, 0, 0, layout.height());
    }

    private void place(double toX, double wantedY, int position) {
        Box band = bandOf(position);
        double toY = Math.max((double) band.y(), Math.min(wantedY, (double) band.bottom() - height));
        x = rangeX() == 0 ? (layout.width() - width) / 2.0 : Math.max(0, Math.min(toX, (double) rangeX()));
        y = rangeY() == 0 && isForReading
                ? (layout.height() - height) / 2.0
                : Math.max(0, Math.min(toY, (double) rangeY()));
    }
}
