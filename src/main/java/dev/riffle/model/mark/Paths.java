package dev.riffle.model.mark;

import dev.riffle.model.geometry.Point;
import dev.riffle.model.geometry.Rotation;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.DoubleStream;

/** The shapes that marks are made of. */
public final class Paths {
    private Paths() {}

    /** From x and y in turn. */
    public static Path2D through(double... points) {
        Path2D path = new Path2D.Double();
        for (int at = 0; at + 1 < points.length; at += 2) {
            if (at == 0) {
                path.moveTo(points[0], points[1]);
            } else {
                path.lineTo(points[at], points[at + 1]);
            }
        }
        return path;
    }

    public static Path2D through(List<Point> points) {
        return through(points.stream()
                .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y()))
                .toArray());
    }

    public static Path2D around(double... points) {
        Path2D path = through(points);
        if (points.length > 1) {
            path.closePath();
        }
        return path;
    }

    public static Rectangle2D inset(Rectangle2D box, double by) {
        return new Rectangle2D.Double(
                box.getX() + by,
                box.getY() + by,
                Math.max(0, box.getWidth() - 2 * by),
                Math.max(0, box.getHeight() - 2 * by));
    }

    /** A shape that was drawn in the unit square, stretched over a box. */
    public static Shape fitted(Shape shape, Rectangle2D box) {
        return onto(box).createTransformedShape(shape);
    }

    static AffineTransform onto(Rectangle2D box) {
        return new AffineTransform(box.getWidth(), 0, 0, box.getHeight(), box.getX(), box.getY());
    }

    /** Turns what is in a box about its middle, against the clock. */
    public static AffineTransform turning(Rectangle2D box, Rotation turn) {
        return AffineTransform.getQuadrantRotateInstance(turn.quarterTurns(), box.getCenterX(), box.getCenterY());
    }
}
