package dev.riffle.view.flow;

import dev.riffle.model.Page;
import dev.riffle.model.PageId;
import dev.riffle.model.Raster;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.layout.Box;
import dev.riffle.model.layout.PageLayout;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.Ruler;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.layout.Region;

/**
 * Where a page lies in a flow just now, for what is shown over it.
 *
 * @param frame all that is shown of the page, in the flow's layout pixels
 */
public record PagePlace(int position, Page page, Raster raster, Rectangle2D frame, double scale) {
    /** Empty if the flow no longer has the page. It need not be in view. */
    public static Optional<PagePlace> of(PageFlow flow, PageId page) {
        return flow.scroller().layout().pages().positionOf(page).stream()
                .mapToObj(position -> at(flow, position))
                .findAny();
    }

    public static List<PagePlace> inView(PageFlow flow) {
        return flow.scroller()
                .positionsInView()
                .mapToObj(position -> at(flow, position))
                .toList();
    }

    /** The page that is nearest to a point in the flow's layout pixels. */
    public static PagePlace nearest(PageFlow flow, double x, double y) {
        return at(flow, Spot.at(flow, x, y).position());
    }

    public static PagePlace at(PageFlow flow, int position) {
        PageLayout layout = flow.scroller().layout();
        Box box = layout.box(position)
                .moved(-flow.scroller().view().x(), -flow.scroller().view().y());
        double scale = flow.scale();
        return new PagePlace(
                position,
                layout.pages().get(position),
                layout.raster(position),
                new Rectangle2D(box.x() / scale, box.y() / scale, box.width() / scale, box.height() / scale),
                scale);
    }

    public Ruler ruler() {
        return new Ruler(page.sizeInFile());
    }

    /** Layout pixels for each point. */
    public double zoom() {
        return frame.getWidth() / page.size().widthPoints();
    }

    public Rectangle2D toView(Area area) {
        Area shown = raster.toShown(area);
        return new Rectangle2D(
                frame.getMinX() + shown.left() * frame.getWidth(),
                frame.getMinY() + shown.top() * frame.getHeight(),
                shown.width() * frame.getWidth(),
                shown.height() * frame.getHeight());
    }

    public Point2D toView(Point point) {
        Rectangle2D spot = toView(point.asArea());
        return new Point2D(spot.getMinX(), spot.getMinY());
    }

    /** The nearest point on the page. */
    public Point toPage(double x, double y) {
        Area inFile = raster.toPage(
                Area.at((x - frame.getMinX()) / frame.getWidth(), (y - frame.getMinY()) / frame.getHeight()));
        Area point = new Spot(position, page.id(), inFile.left(), inFile.top(), raster.crop()).onPage();
        return new Point(point.left(), point.top());
    }

    public void show(MarkLayer layer, List<Mark> marks) {
        layer.show(
                marks,
                Optional.empty(),
                page.sizeInFile(),
                raster,
                new Point2D(frame.getMinX(), frame.getMinY()),
                scale);
    }

    /** Lays an unmanaged node over an area, and turns it with the page. It is upright when the page has the given rotation. */
    public void cover(Region node, Area area, Rotation upright) {
        Rectangle2D box = toView(area);
        Rotation turn = page.rotation().plus(upright.inverse());
        boolean sideways = turn.quarterTurns() % 2 == 1;
        double width = node.snapSizeX(sideways ? box.getHeight() : box.getWidth());
        double height = node.snapSizeY(sideways ? box.getWidth() : box.getHeight());
        node.resizeRelocate(
                node.snapPositionX(box.getMinX() + (box.getWidth() - width) / 2),
                node.snapPositionY(box.getMinY() + (box.getHeight() - height) / 2),
                width,
                height);
        node.setRotate(90.0 * turn.quarterTurns());
    }
}
