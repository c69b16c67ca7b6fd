package dev.riffle.model.measure;

import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.geometry.Quad;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/** The straight lines of a drawing, which a measurement snaps to. */
public final class Lines {
    /** A page with more has only its longest read. */
    public static final int MOST = 250_000;

    public static final Lines NONE = new Lines(new float[0]);

    /** Only so many of those near the pointer are tried for crossings. */
    private static final int MOST_NEAR = 64;

    /** The more wanted come first. */
    public enum Kind {
        /** An end or a crossing. */
        CORNER,
        /** Where a line is met at a right angle. */
        SQUARE,
        ON_A_LINE
    }

    /** The distance is from the pointer, in points. */
    public record Snap(Kind kind, Point point, double distance) {
        public static final Comparator<Snap> BEST_FIRST =
                Comparator.comparing(Snap::kind).thenComparingDouble(Snap::distance);
    }

    private final float[] ends;

    /** For each line the x and y of both ends, in fractions of the page as its file shows it. The array is shared. */
    public Lines(float[] ends) {
        this.ends = ends;
    }

    public float[] ends() {
        return ends;
    }

    /**
     * The best point within reach of the pointer, in points.
     *
     * @param place where these lines' page lies on the page that is measured
     * @param from the corner before, if there is one
     */
    public Optional<Snap> snap(Quad place, PageSize page, Point pointer, double reach, Optional<Point> from) {
        Point2D at = inPoints(pointer, page);
        List<Line2D> near = near(place.scaled(page.widthPoints(), page.heightPoints()), at, reach);
        List<Snap> found = new ArrayList<>();
        BiConsumer<Kind, Point2D> offer = (kind, point) -> found.add(new Snap(
                kind,
                new Point(point.getX() / page.widthPoints(), point.getY() / page.heightPoints()),
                point.distance(at)));
        for (int index = 0; index < near.size(); index++) {
            Line2D line = near.get(index);
            offer.accept(Kind.CORNER, line.getP1());
            offer.accept(Kind.CORNER, line.getP2());
            near.subList(0, index)
                    .forEach(other -> crossing(line, other).ifPresent(point -> offer.accept(Kind.CORNER, point)));
            from.map(last -> inPoints(last, page))
                    .filter(last -> line.ptLineDist(last) > reach / 4)
                    .flatMap(last -> foot(line, last))
                    .ifPresent(point -> offer.accept(Kind.SQUARE, point));
            foot(line, at).ifPresent(point -> offer.accept(Kind.ON_A_LINE, point));
        }
        return found.stream().filter(snap -> snap.distance() <= reach).min(Snap.BEST_FIRST);
    }

    private List<Line2D> near(Quad toPoints, Point2D at, double reach) {
        Area box = toPoints.placeOf(new Quad(at.getX() - reach, at.getY() - reach, 2 * reach, 0, 0, 2 * reach));
        List<Line2D> near = new ArrayList<>();
        for (int first = 0; first + 3 < ends.length; first += 4) {
            float x1 = ends[first];
            float y1 = ends[first + 1];
            float x2 = ends[first + 2];
            float y2 = ends[first + 3];
            if ((x1 >= box.left() || x2 >= box.left())
                    && (x1 <= box.right() || x2 <= box.right())
                    && (y1 >= box.top() || y2 >= box.top())
                    && (y1 <= box.bottom() || y2 <= box.bottom())) {
                near.add(new Line2D.Double(
                        toPoints.xOf(x1, y1), toPoints.yOf(x1, y1), toPoints.xOf(x2, y2), toPoints.yOf(x2, y2)));
            }
        }
        near.removeIf(line -> line.ptSegDist(at) > reach);
        near.sort(Comparator.comparingDouble(line -> line.ptSegDist(at)));
        return near.subList(0, Math.min(near.size(), MOST_NEAR));
    }

    private static Optional<Point2D> crossing(Line2D one, Line2D other) {
        double alongX = other.getX2() - other.getX1();
        double alongY = other.getY2() - other.getY1();
        double across = (one.getX2() - one.getX1()) * alongY - (one.getY2() - one.getY1()) * alongX;
        return Math.abs(across) > 1e-3 * one.getP1().distance(one.getP2()) * Math.hypot(alongX, alongY)
                        && one.intersectsLine(other)
                ? Optional.of(along(
                        one,
                        ((other.getX1() - one.getX1()) * alongY - (other.getY1() - one.getY1()) * alongX) / across))
                : Optional.empty();
    }

    /** Empty if the point is not beside the line. */
    private static Optional<Point2D> foot(Line2D line, Point2D point) {
        double share = ((point.getX() - line.getX1()) * (line.getX2() - line.getX1())
                        + (point.getY() - line.getY1()) * (line.getY2() - line.getY1()))
                / line.getP1().distanceSq(line.getP2());
        return share >= 0 && share <= 1 ? Optional.of(along(line, share)) : Optional.empty();
    }

    private static Point2D along(Line2D line, double share) {
        return new Point2D.Double(
                line.getX1() + share * (line.getX2() - line.getX1()),
                line.getY1() + share * (line.getY2() - line.getY1()));
    }

    private static Point2D inPoints(Point point, PageSize page) {
        return new Point2D.Double(point.x() * page.widthPoints(), point.y() * page.heightPoints());
    }
}
