package dev.riffle.model;

import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Quad;
import java.util.List;

/** A rectangle of pixels. */
public record Rect(int x, int y, int width, int height) {
    public static final Rect EMPTY = new Rect(0, 0, 0, 0);

    /** The rectangle between four edges, empty if they are out of order. */
    public static Rect between(int left, int top, int right, int bottom) {
        return left < right && top < bottom ? new Rect(left, top, right - left, bottom - top) : EMPTY;
    }

    /** The smallest rectangle that holds all the given ones, of which there must be at least one. */
    public static Rect around(List<Rect> parts) {
        return parts.stream().reduce(Rect::union).orElseThrow();
    }

    public int right() {
        return x + width;
    }

    public int bottom() {
        return y + height;
    }

    public long area() {
        return (long) width * height;
    }

    public boolean isEmpty() {
        return width <= 0 || height <= 0;
    }

    public Rect intersection(Rect other) {
        return between(
                Math.max(x, other.x),
                Math.max(y, other.y),
                Math.min(right(), other.right()),
                Math.min(bottom(), other.bottom()));
    }

    /** This rectangle, measured from the corner of another. */
    public Rect relativeTo(Rect other) {
        return new Rect(x - other.x, y - other.y, width, height);
    }

    public boolean overlaps(Rect other) {
        return !intersection(other).isEmpty();
    }

    private Rect union(Rect other) {
        return between(
                Math.min(x, other.x),
                Math.min(y, other.y),
                Math.max(right(), other.right()),
                Math.max(bottom(), other.bottom()));
    }

    public Rect grown(int margin) {
        return new Rect(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
    }

    /** In pixels too. */
    public Quad asQuad() {
        return new Quad(x, y, width, 0, 0, height);
    }

    /** The transform from pixels that are counted from its corner. */
    public Quad asOrigin() {
        return new Quad(x, y, 1, 0, 0, 1);
    }

    /** Those of its pixels that an area touches. The area is in pixels too. */
    public Rect touchedBy(Area area) {
        return intersection(between(
                (int) Math.floor(area.left()), (int) Math.floor(area.top()), (int) Math.ceil(area.right()), (int)
                        Math.ceil(area.bottom())));
    }
}
