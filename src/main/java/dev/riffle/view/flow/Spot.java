package dev.riffle.view.flow;

import dev.riffle.model.PageId;
import dev.riffle.model.Raster;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.layout.Box;
import dev.riffle.model.layout.PageLayout;

/** A point on the page at a position, in fractions of that page as its file shows it. It may lie outside the page. */
public record Spot(int position, PageId page, double x, double y, Area crop) {
    public Spot(int position, PageId page, double x, double y) {
        this(position, page, x, y, Area.WHOLE);
    }

    /** On the nearest page. The point is in the flow's layout pixels. */
    public static Spot at(PageFlow flow, double x, double y) {
        Box view = flow.scroller().view();
        return on(
                flow,
                flow.scroller()
                        .layout()
                        .positionAt(view.x() + (long) (x * flow.scale()), view.y() + (long) (y * flow.scale())),
                x,
                y);
    }

    public static Spot on(PageFlow flow, int position, double x, double y) {
        PageLayout layout = flow.scroller().layout();
        Box view = flow.scroller().view();
        Box page = layout.box(position).moved(-view.x(), -view.y());
        Raster raster = layout.raster(position);
        Area point = raster.toPage(
                Area.at((x * flow.scale() - page.x()) / page.width(), (y * flow.scale() - page.y()) / page.height()));
        return new Spot(position, raster.page(), point.left(), point.top(), raster.crop());
    }

    /** The nearest point on what is shown of the page. */
    public Area onPage() {
        return Area.at(
                Math.max(crop.left(), Math.min(x, crop.right())), Math.max(crop.top(), Math.min(y, crop.bottom())));
    }
}
