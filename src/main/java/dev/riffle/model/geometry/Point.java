package dev.riffle.model.geometry;

/** A point on a page as its file shows it, in fractions of its width and height from the top left. */
public record Point(double x, double y) {
    /** Coordinates are rounded to millionths: about a thousandth of a point on A4, and short when written down. */
    private static final double STEPS = 1e6;

    public Point {
        x = Math.round(x * STEPS) / STEPS;
        y = Math.round(y * STEPS) / STEPS;
    }

    public Area asArea() {
        return Area.at(x, y);
    }

    /** Where this lies once its page has been turned. */
    public Point turned(Rotation by) {
        Area point = asArea().turned(by);
        return new Point(point.left(), point.top());
    }
}
