package dev.riffle.model.mark;

import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.measure.Measurement;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Measures on a page of one size, as its file shows it. Distances are in points. */
public record Ruler(PageSize page) {
    /** In points. No viewer shows a smaller deviation from a curve. */
    private static final double FINEST = 0.05;

    private static final int MOST_STEPS = 100;

    /** In points. A3 still counts as a usual sheet, and A2 does not. */
    private static final double USUAL_SIDE = 1000;

    /** How many times larger than on A4 new text and lines must be, to be seen when all of the sheet is. */
    public double timesLarger() {
        return Math.max(1, Math.rint(Math.max(page.widthPoints(), page.heightPoints()) / USUAL_SIDE));
    }

    public double between(Point one, Point other) {
        return Math.hypot((one.x() - other.x()) * page.widthPoints(), (one.y() - other.y()) * page.heightPoints());
    }

    /** A figure's width and height as it is read. */
    public PageSize sizeOf(Figure figure) {
        return figure.turn()
                .turn(new PageSize(
                        Math.max(FINEST, figure.box().width() * page.widthPoints()),
                        Math.max(FINEST, figure.box().height() * page.heightPoints())));
    }

    /** A box about a point. Its width and height are as they are seen once the page has been turned. */
    public Area around(Point middle, double width, double height, Rotation turn) {
        PageSize seen = turn.turn(page);
        Point at = middle.turned(turn);
        return from(
                new Point(at.x() - width / 2 / seen.widthPoints(), at.y() - height / 2 / seen.heightPoints())
                        .turned(turn.inverse()),
                width,
                height,
                turn);
    }

    /** The same, but placed by its top left corner as that is seen after the turn. */
    public Area from(Point corner, double width, double height, Rotation turn) {
        PageSize seen = turn.turn(page);
        Point at = corner.turned(turn);
        return new Area(at.x(), at.y(), at.x() + width / seen.widthPoints(), at.y() + height / seen.heightPoints())
                .turned(turn.inverse());
    }

    /** Whether a point is on a mark, or within reach of its lines. */
    public boolean hits(Mark mark, Point point, double reach) {
        Figure figure = mark.figure();
        return switch (mark.kind().form()) {
            case ON_TEXT -> figure.parts().stream().anyMatch(line -> line.contains(point.x(), point.y()));
            case CORNERS ->
                figure.paths().stream()
                        .anyMatch(path -> toPath(point, new Measurement(path, mark.kind() == MarkKinds.AREA).outline())
                                <= reach + figure.size() / 2);
            case STROKES, LINE ->
                figure.paths().stream().anyMatch(path -> toPath(point, path) <= reach + figure.size() / 2);
            case OUTLINE ->
                mark.parts(page).stream()
                        .anyMatch(part -> part instanceof MarkPart.Stroke line
                                && crosses(line.shape(), point, reach + figure.size()));
            default -> figure.box().contains(point.x(), point.y());
        };
    }

    /** Whether the outline of a shape passes through a square around a point. */
    private boolean crosses(Shape shape, Point point, double reach) {
        Point at = MarkInPoints.pointOf(point, page);
        Rectangle2D near = new Rectangle2D.Double(at.x() - reach, at.y() - reach, 2 * reach, 2 * reach);
        return shape.intersects(near) && !shape.contains(near);
    }

    /**
     * Whether a stroke comes within reach of the segment between the way's two points. The segment is sampled in steps
     * of that reach.
     */
    public boolean meet(List<Point> stroke, List<Point> way, double reach) {
        int steps = (int) Math.min(MOST_STEPS, 1 + between(way.get(0), way.get(1)) / reach);
        return IntStream.rangeClosed(0, steps)
                .anyMatch(step -> toPath(along(way.get(0), way.get(1), (double) step / steps), stroke) <= reach);
    }

    private double toPath(Point point, List<Point> path) {
        return IntStream.range(0, path.size())
                .mapToDouble(at -> toSegment(point, path.get(Math.max(0, at - 1)), path.get(at)))
                .min()
                .orElse(Double.MAX_VALUE);
    }

    /**
     * Smooths the pixel steps out of a hand-drawn stroke, where {@code pixel} is a screen pixel's size in points. The
     * result is still straight pieces, too short to see, so every viewer draws it alike.
     */
    public List<Point> smoothed(List<Point> stroke, double pixel) {
        return stroke.size() < 3
                ? stroke
                : thinned(rounded(rounded(rounded(thinned(stroke, 0.7 * pixel)))), Math.min(FINEST, pixel / 8));
    }

    /** Chaikin's cutting of corners. */
    private static List<Point> rounded(List<Point> path) {
        List<Point> cut = new ArrayList<>(List.of(path.get(0)));
        for (int at = 1; at < path.size(); at++) {
            cut.add(along(path.get(at - 1), path.get(at), 0.25));
            cut.add(along(path.get(at - 1), path.get(at), 0.75));
        }
        cut.add(path.get(path.size() - 1));
        return cut;
    }

    /**
     * Drops the points that lie on a nearly straight run. It keeps one every so often, or rounding would cut off a real
     * corner.
     */
    private List<Point> thinned(List<Point> path, double tolerance) {
        List<Point> kept = new ArrayList<>(List.of(path.get(0)));
        int from = 0;
        for (int to = 2; to < path.size(); to++) {
            Point start = path.get(from);
            Point end = path.get(to);
            if (between(start, end) > 20 * Math.max(tolerance, FINEST * 10)
                    || path.subList(from + 1, to).stream()
                            .anyMatch(point -> toSegment(point, start, end) > tolerance)) {
                from = to - 1;
                kept.add(path.get(from));
            }
        }
        kept.add(path.get(path.size() - 1));
        return kept;
    }

    private double toSegment(Point point, Point start, Point end) {
        double length = between(start, end);
        double before = between(point, start);
        double after = between(point, end);
        double share = length == 0 ? 0 : (before * before - after * after + length * length) / (2 * length * length);
        return between(point, along(start, end, Math.max(0, Math.min(share, 1))));
    }

    private static Point along(Point start, Point end, double share) {
        return new Point(start.x() + share * (end.x() - start.x()), start.y() + share * (end.y() - start.y()));
    }
}
