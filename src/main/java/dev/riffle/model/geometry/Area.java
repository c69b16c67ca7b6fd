package dev.riffle.model.geometry;

import java.util.List;

/** A rectangle on a page, in fractions of its width and height from the top left. It may be a single point. */
public record Area(double left, double top, double right, double bottom) {
    public static final Area WHOLE = new Area(0, 0, 1, 1);

    public static Area at(double x, double y) {
        return new Area(x, y, x, y);
    }

    /** It spares an engine's start the first call of a record's equals, which takes 20 ms. */
    public boolean isWhole() {
        return left == 0 && top == 0 && right == 1 && bottom == 1;
    }

    public double width() {
        return right - left;
    }

    public double height() {
        return bottom - top;
    }

    public double middleX() {
        return (left + right) / 2;
    }

    public double middleY() {
        return (top + bottom) / 2;
    }

    public boolean contains(double x, double y) {
        return x >= left && x <= right && y >= top && y <= bottom;
    }

    public boolean touches(Area other) {
        return left <= other.right && right >= other.left && top <= other.bottom && bottom >= other.top;
    }

    public boolean contains(Area other) {
        return contains(other.left, other.top) && contains(other.right, other.bottom);
    }

    /** The part of the page that it takes. */
    public double size() {
        return width() * height();
    }

    /** It is a single point or a line if the two have nothing in common. */
    public Area intersection(Area other) {
        double from = Math.max(left, other.left);
        double above = Math.max(top, other.top);
        return new Area(
                from,
                above,
                Math.max(from, Math.min(right, other.right)),
                Math.max(above, Math.min(bottom, other.bottom)));
    }

    public Area moved(double dx, double dy) {
        return new Area(left + dx, top + dy, right + dx, bottom + dy);
    }

    /** Larger on each side, by so much of the page. */
    public Area grown(double across, double down) {
        return new Area(left - across, top - down, right + across, bottom + down);
    }

    /** Shrunk on each side by this fraction of its width or height. */
    public Area inset(double part) {
        return new Area(left + part * width(), top + part * height(), right - part * width(), bottom - part * height());
    }

    /** Top left, top right, bottom left and bottom right. */
    public List<Point> corners() {
        return List.of(new Point(left, top), new Point(right, top), new Point(left, bottom), new Point(right, bottom));
    }

    public Area union(Area other) {
        return new Area(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }

    /** Where this lies once its page has been turned. */
    public Area turned(Rotation by) {
        return switch (by) {
            case NONE -> this;
            case RIGHT -> new Area(1 - bottom, left, 1 - top, right);
            case HALF -> new Area(1 - right, 1 - bottom, 1 - left, 1 - top);
            case LEFT -> new Area(top, 1 - right, bottom, 1 - left);
        };
    }

    /** The same area, in fractions of a frame that has a width and a height. */
    public Area relativeTo(Area frame) {
        return new Area(
                (left - frame.left) / frame.width(),
                (top - frame.top) / frame.height(),
                (right - frame.left) / frame.width(),
                (bottom - frame.top) / frame.height());
    }

    /** The reverse of {@link #relativeTo}. */
    public Area part(Area inner) {
        return new Area(
                left + inner.left * width(),
                top + inner.top * height(),
                left + inner.right * width(),
                top + inner.bottom * height());
    }

    /** Moved as little as brings it onto the page. */
    public Area onPage() {
        return moved(Math.max(-left, Math.min(0, 1 - right)), Math.max(-top, Math.min(0, 1 - bottom)));
    }
}
