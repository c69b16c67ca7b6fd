package dev.riffle.model.measure;

import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Point;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A path on a page, to be measured along or, if it is closed, inside. */
public record Measurement(List<Point> points, boolean closed) {
    public static final int MOST_POINTS = 1000;

    public Measurement {
        points = List.copyOf(points);
    }

    public Measurement then(Point next) {
        return new Measurement(Stream.concat(points.stream(), Stream.of(next)).toList(), closed);
    }

    public Measurement withoutLast() {
        return new Measurement(points.subList(0, points.size() - 1), closed);
    }

    public Point last() {
        return points.get(points.size() - 1);
    }

    public boolean isComplete() {
        return points.size() >= (closed ? 3 : 2);
    }

    /** If it is closed, with its first point again at the end. */
    public List<Point> outline() {
        return closed && isComplete() ? then(points.get(0)).points : points;
    }

    /** In points. */
    public double length(PageSize page) {
        List<Point> all = outline();
        return IntStream.range(1, all.size())
                .mapToDouble(at -> Math.hypot(
                        (all.get(at).x() - all.get(at - 1).x()) * page.widthPoints(),
                        (all.get(at).y() - all.get(at - 1).y()) * page.heightPoints()))
                .sum();
    }

    /** "3.25 m", or "12.4 m² (perimeter 14.2 m)". */
    public String describe(PageSize page, Scale scale) {
        String length = scale.length(length(page));
        if (!closed || !isComplete()) {
            return length;
        }
        return crossesItself() ? "The outline crosses itself" : scale.area(area(page)) + " (perimeter " + length + ")";
    }

    /** In square points, by the shoelace formula. */
    private double area(PageSize size) {
        List<Point> all = outline();
        double twice = IntStream.range(1, all.size())
                .mapToDouble(at -> turn(all.get(0), all.get(at - 1), all.get(at)))
                .sum();
        return Math.abs(twice) / 2 * size.widthPoints() * size.heightPoints();
    }

    private boolean crossesItself() {
        List<Point> all = outline();
        return IntStream.range(1, all.size())
                .anyMatch(one -> IntStream.range(one + 2, all.size())
                        .anyMatch(other -> separates(all.get(one - 1), all.get(one), all.get(other - 1), all.get(other))
                                && separates(all.get(other - 1), all.get(other), all.get(one - 1), all.get(one))));
    }

    /** Whether the line through two points has one more on each side. */
    private static boolean separates(Point from, Point to, Point one, Point other) {
        return turn(from, to, one) * turn(from, to, other) < 0;
    }

    private static double turn(Point from, Point over, Point to) {
        return (over.x() - from.x()) * (to.y() - from.y()) - (to.x() - from.x()) * (over.y() - from.y());
    }
}
