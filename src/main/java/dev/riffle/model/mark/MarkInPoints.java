package dev.riffle.model.mark;

import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.geometry.Rotation;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.List;

/**
 * What a mark is drawn from. Its coordinates are points, with y upwards as in a PDF.
 *
 * @param size the width of its lines, or the size of its letters
 * @param turn how far its content is turned against the clock
 */
public record MarkInPoints(
        Rectangle2D box, List<List<Point>> paths, double size, Rotation turn, Style style, String comment) {
    /** On a page of this size, as its file shows it. */
    public static MarkInPoints of(Mark mark, PageSize page) {
        Figure figure = mark.figure();
        return new MarkInPoints(
                boxOf(figure.box(), page),
                figure.paths().stream()
                        .map(path ->
                                path.stream().map(point -> pointOf(point, page)).toList())
                        .toList(),
                figure.size(),
                figure.turn(),
                mark.style(),
                mark.comment().text());
    }

    public static Rectangle2D boxOf(Area area, PageSize page) {
        Point corner = pointOf(new Point(area.left(), area.bottom()), page);
        return new Rectangle2D.Double(
                corner.x(), corner.y(), area.width() * page.widthPoints(), area.height() * page.heightPoints());
    }

    static Point pointOf(Point point, PageSize page) {
        return new Point(point.x() * page.widthPoints(), (1 - point.y()) * page.heightPoints());
    }

    /** A shape with its fill, if it has one, and its outline. */
    public List<MarkPart> filledAndStroked(Shape shape, double width) {
        MarkPart outline = new MarkPart.Stroke(shape, width, MarkPart.Paint.OWN, style.dashes(), false);
        return style.fill().isPresent()
                ? List.of(new MarkPart.Fill(shape, MarkPart.Paint.FILL), outline)
                : List.of(outline);
    }

    /**
     * For each piece of marked text, the transform of the unit square onto it. A file gives the corners in the order of
     * a Z, or else anticlockwise.
     */
    List<AffineTransform> quads() {
        return paths.isEmpty()
                ? List.of(Paths.onto(box))
                : paths.stream()
                        .filter(corners -> corners.size() == 4)
                        .map(MarkInPoints::quadOf)
                        .toList();
    }

    private static AffineTransform quadOf(List<Point> corners) {
        Point first = corners.get(0);
        Point third = corners.get(2);
        Point last = corners.get(3);
        double alongX = corners.get(1).x() - first.x();
        double alongY = corners.get(1).y() - first.y();
        boolean goesRound = alongX * (last.x() - third.x()) + alongY * (last.y() - third.y()) < 0;
        Point below = goesRound ? first : third;
        Point above = goesRound ? last : first;
        return new AffineTransform(alongX, alongY, above.x() - below.x(), above.y() - below.y(), below.x(), below.y());
    }
}
