package dev.riffle.model.layout;

import dev.riffle.model.Rect;

/** A rectangle in a layout, which at high zoom is taller than an int can count. */
public record Box(long x, long y, long width, long height) {
    public long right() {
        return x + width;
    }

    public long bottom() {
        return y + height;
    }

    public Box moved(long dx, long dy) {
        return new Box(x + dx, y + dy, width, height);
    }

    public Box grown(long dx, long dy) {
        return new Box(x - dx, y - dy, width + 2 * dx, height + 2 * dy);
    }

    /** The part of this box that lies in another, measured from this box's corner. */
    public Rect partIn(Box other) {
        return Rect.between(
                inside(other.x - x, width),
                inside(other.y - y, height),
                inside(other.right() - x, width),
                inside(other.bottom() - y, height));
    }

    private static int inside(long offset, long length) {
        return (int) Math.max(0, Math.min(offset, length));
    }
}
