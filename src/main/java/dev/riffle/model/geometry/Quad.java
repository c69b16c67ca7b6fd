package dev.riffle.model.geometry;

import java.util.List;

/**
 * The box of some text, at any angle. It is given by its top left corner as the text is read, and the vectors along its top
 * and down its left edge. Unless something else is said, it is in fractions of a page as its file shows it.
 */
public record Quad(double x, double y, double alongX, double alongY, double downX, double downY) {
    public static final Quad NONE = new Quad(0, 0, 0, 0, 0, 0);
    public static final int NUMBERS = 6;

    public static Quad of(Area level) {
        return new Quad(level.left(), level.top(), level.width(), 0, 0, level.height());
    }

    /** From a mark's four corners. Programs disagree on which of the last two comes first. */
    public static Quad around(List<Point> corners) {
        Quad bounds = of(corners.stream().map(Point::asArea).reduce(Area::union).orElseThrow());
        Quad smallest = bounds;
        for (int below = 2; corners.size() == 4 && below < 4; below++) {
            Point first = corners.get(0);
            Quad tried = new Quad(
                    first.x(),
                    first.y(),
                    corners.get(1).x() - first.x(),
                    corners.get(1).y() - first.y(),
                    corners.get(below).x() - first.x(),
                    corners.get(below).y() - first.y());
            Point last = corners.get(5 - below);
            if (!tried.isEmpty()) {
                tried = tried.union(of(last.asArea()));
                smallest = tried.size() <= 1.001 * smallest.size() ? tried : smallest;
            }
        }
        return smallest;
    }

    public static Quad from(float[] numbers, int index) {
        int at = NUMBERS * index;
        return new Quad(
                numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3], numbers[at + 4], numbers[at + 5]);
    }

    public void putInto(float[] numbers, int index) {
        int at = NUMBERS * index;
        numbers[at] = (float) x;
        numbers[at + 1] = (float) y;
        numbers[at + 2] = (float) alongX;
        numbers[at + 3] = (float) alongY;
        numbers[at + 4] = (float) downX;
        numbers[at + 5] = (float) downY;
    }

    public boolean isEmpty() {
        return size() == 0;
    }

    /** Its area. */
    public double size() {
        return Math.abs(alongX * downY - alongY * downX);
    }

    /** It is exact only for a quad in points or pixels, since a page's width and height differ. */
    public double width() {
        return Math.sqrt(alongX * alongX + alongY * alongY);
    }

    public double height() {
        return Math.sqrt(downX * downX + downY * downY);
    }

    public double middleX() {
        return x + (alongX + downX) / 2;
    }

    public double middleY() {
        return y + (alongY + downY) / 2;
    }

    /** Where a point lies from its left edge, which is 0, to its right edge, which is 1. */
    public double along(double pointX, double pointY) {
        return ((pointX - x) * downY - (pointY - y) * downX) / (alongX * downY - alongY * downX);
    }

    /** Where a point lies from its top edge, which is 0, to its bottom edge, which is 1. */
    public double down(double pointX, double pointY) {
        return ((pointY - y) * alongX - (pointX - x) * alongY) / (alongX * downY - alongY * downX);
    }

    public boolean contains(double pointX, double pointY) {
        return Area.WHOLE.contains(along(pointX, pointY), down(pointX, pointY));
    }

    /** How far a point lies beyond its left or its right edge. */
    public double distanceAlong(double pointX, double pointY) {
        return Math.max(0, Math.abs(along(pointX, pointY) - 0.5) - 0.5) * width();
    }

    /** How far a point lies above or below it. */
    public double distanceAcross(double pointX, double pointY) {
        return Math.max(0, Math.abs(down(pointX, pointY) - 0.5) - 0.5) * height();
    }

    /** For finding the line that a point belongs to: one beside it is nearer than one above or below. */
    public double distanceAsRead(double pointX, double pointY) {
        return distanceAlong(pointX, pointY) + 4 * distanceAcross(pointX, pointY);
    }

    public boolean hasMiddleOf(Quad other) {
        return contains(other.middleX(), other.middleY());
    }

    public boolean touches(Quad other) {
        return bounds().touches(other.bounds())
                && (isEmpty() || placeOf(other).touches(Area.WHOLE))
                && (other.isEmpty() || other.placeOf(this).touches(Area.WHOLE));
    }

    /** The area around another quad, in fractions of this one, which must not be empty. */
    public Area placeOf(Quad other) {
        return inverse().carry(other).bounds();
    }

    /** It undoes what this one, which must not be empty, does as a transform. */
    public Quad inverse() {
        double signed = alongX * downY - alongY * downX;
        return new Quad(along(0, 0), down(0, 0), downY / signed, -alongY / signed, -downX / signed, alongX / signed);
    }

    /** Where a point lies that is given in fractions of this quad. */
    public double xOf(double along, double down) {
        return x + along * alongX + down * downX;
    }

    public double yOf(double along, double down) {
        return y + along * alongY + down * downY;
    }

    /** The area is in fractions of this quad, and may reach beyond it. */
    public Quad part(Area area) {
        return carry(of(area));
    }

    /** Takes a quad that is in fractions of this one to where it lies. */
    public Quad carry(Quad inner) {
        return new Quad(
                x + inner.x * alongX + inner.y * downX,
                y + inner.x * alongY + inner.y * downY,
                inner.alongX * alongX + inner.alongY * downX,
                inner.alongX * alongY + inner.alongY * downY,
                inner.downX * alongX + inner.downY * downX,
                inner.downX * alongY + inner.downY * downY);
    }

    /** At this one's angle. */
    public Quad union(Quad other) {
        return isEmpty() ? other : part(placeOf(other).union(Area.WHOLE));
    }

    /** Shrunk on each side by this fraction of its width or height. */
    public Quad inset(double part) {
        return part(Area.WHOLE.inset(part));
    }

    /** Only for a quad in points or pixels. */
    public Quad withMargin(double margin) {
        return isEmpty()
                ? this
                : part(new Area(-margin / width(), -margin / height(), 1 + margin / width(), 1 + margin / height()));
    }

    public Quad scaled(double across, double down) {
        return new Quad(x * across, y * down, alongX * across, alongY * down, downX * across, downY * down);
    }

    /** Where this lies once its page has been turned. */
    public Quad turned(Rotation by) {
        return switch (by) {
            case NONE -> this;
            case RIGHT -> new Quad(1, 0, 0, 1, -1, 0).carry(this);
            case HALF -> new Quad(1, 1, -1, 0, 0, -1).carry(this);
            case LEFT -> new Quad(0, 1, 0, -1, 1, 0).carry(this);
        };
    }

    public Area bounds() {
        return new Area(
                x + Math.min(0, alongX) + Math.min(0, downX),
                y + Math.min(0, alongY) + Math.min(0, downY),
                x + Math.max(0, alongX) + Math.max(0, downX),
                y + Math.max(0, alongY) + Math.max(0, downY));
    }

    /** As a {@link Figure} has them. */
    public List<Point> corners() {
        return List.of(
                new Point(x, y),
                new Point(x + alongX, y + alongY),
                new Point(x + downX, y + downY),
                new Point(x + alongX + downX, y + alongY + downY));
    }
}
