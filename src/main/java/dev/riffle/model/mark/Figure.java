package dev.riffle.model.mark;

import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.geometry.Rotation;
import java.util.List;

/**
 * Where a mark is, and what shape it has.
 *
 * @param paths the strokes of a pen; the tail and the tip of a line; the corners of a polygon; the tip of a callout; or for each marked line of text, its top left, top
 *     right, bottom left and bottom right corners as it is read. Other kinds fill their box, and have none.
 * @param size the width of its lines, or the size of its letters, in points
 * @param turn how the page must be turned for its text or picture to be upright
 */
public record Figure(Area box, List<List<Point>> paths, double size, Rotation turn) {
    public static final int MOST_POINTS = 100_000;

    public Figure {
        paths = paths.stream().map(List::copyOf).toList();
    }

    public static Figure filling(Area box, double size, Rotation turn) {
        return new Figure(box, List.of(), size, turn);
    }

    /** The paths must have at least one point. */
    public static Figure along(List<List<Point>> paths, double size) {
        Area box = paths.stream()
                .flatMap(List::stream)
                .map(Point::asArea)
                .reduce(Area::union)
                .orElseThrow();
        return new Figure(box, paths, size, Rotation.NONE);
    }

    /** The quad of each marked line of text, or else the box. */
    public List<Quad> parts() {
        return paths.isEmpty()
                ? List.of(Quad.of(box))
                : paths.stream()
                        .filter(path -> !path.isEmpty())
                        .map(Quad::around)
                        .toList();
    }

    public Figure withSize(double other) {
        return new Figure(box, paths, other, turn);
    }

    /** The paths stay where they are. */
    public Figure withBox(Area other) {
        return new Figure(other, paths, size, turn);
    }

    public Figure withTurn(Rotation other) {
        return new Figure(box, paths, size, other);
    }

    /** Moved and stretched to fill another box. */
    public Figure fittedTo(Area other) {
        return new Figure(
                other,
                paths.stream()
                        .map(path -> path.stream()
                                .map(point -> carried(point, other))
                                .toList())
                        .toList(),
                size,
                turn);
    }

    /**
     * Where a point goes when the box becomes another. A box without width or height, as a vertical or level line has,
     * is not stretched that way.
     */
    public Point carried(Point point, Area other) {
        return new Point(
                other.left() + (point.x() - box.left()) * (box.width() > 0 ? other.width() / box.width() : 1),
                other.top() + (point.y() - box.top()) * (box.height() > 0 ? other.height() / box.height() : 1));
    }
}
