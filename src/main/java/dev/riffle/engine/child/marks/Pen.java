package dev.riffle.engine.child.marks;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.util.Locale;

/** Writes shapes as a content stream, and keeps count of the room that they take. */
final class Pen {
    private final StringBuilder content = new StringBuilder();
    private final Rectangle2D bounds;
    private double width = 1;
    private String words = "";

    Pen(Rectangle2D least) {
        bounds = least.getBounds2D();
    }

    /** The text that has been drawn as outlines. */
    String words() {
        return words;
    }

    void setWords(String words) {
        this.words = words;
    }

    String content() {
        return content.toString();
    }

    Rectangle2D bounds() {
        return bounds;
    }

    void write(String operators) {
        content.append(operators).append('\n');
    }

    /** Grey, RGB or CMYK, by how many numbers there are. Returns false, and changes nothing, if they are no colour. */
    @CanIgnoreReturnValue
    boolean colour(double[] colour, boolean ofLines) {
        String operator = colour.length == 1 ? "g" : colour.length == 3 ? "rg" : colour.length == 4 ? "k" : "";
        if (!operator.isEmpty()) {
            write(ofLines ? operator.toUpperCase(Locale.ROOT) : operator, colour);
        }
        return !operator.isEmpty();
    }

    void line(double newWidth, double... dashes) {
        width = newWidth;
        write("w", newWidth);
        content.append('[');
        write("] 0 d", dashes);
    }

    void stroke(Shape shape) {
        paint(shape, true, false);
    }

    void fill(Shape shape) {
        paint(shape, false, true);
    }

    void paint(Shape shape, boolean stroked, boolean filled) {
        boolean visible = stroked && width > 0;
        trace(shape);
        write(filled ? (visible ? "B" : "f") : (visible ? "S" : "n"));
        Rectangle2D taken = shape.getBounds2D();
        double margin = visible ? 2 * width : 0;
        bounds.add(new Rectangle2D.Double(
                taken.getX() - margin,
                taken.getY() - margin,
                taken.getWidth() + 2 * margin,
                taken.getHeight() + 2 * margin));
    }

    /** Nothing of the shape is drawn, or counted, outside the frame. */
    void fillWithin(Shape shape, Shape frame) {
        write("q");
        trace(frame);
        write("W n");
        trace(shape);
        write("f Q");
    }

    static Path2D through(double... points) {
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

    static Path2D around(double... points) {
        Path2D path = through(points);
        if (points.length > 1) {
            path.closePath();
        }
        return path;
    }

    private void trace(Shape shape) {
        double[] at = new double[6];
        double x = 0;
        double y = 0;
        for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
            int kind = path.currentSegment(at);
            switch (kind) {
                case PathIterator.SEG_MOVETO -> write("m", at[0], at[1]);
                case PathIterator.SEG_LINETO -> write("l", at[0], at[1]);
                case PathIterator.SEG_QUADTO ->
                    write(
                            "c",
                            (x + 2 * at[0]) / 3,
                            (y + 2 * at[1]) / 3,
                            (2 * at[0] + at[2]) / 3,
                            (2 * at[1] + at[3]) / 3,
                            at[2],
                            at[3]);
                case PathIterator.SEG_CUBICTO -> write("c", at);
                default -> write("h");
            }
            int end = kind == PathIterator.SEG_CUBICTO ? 4 : kind == PathIterator.SEG_QUADTO ? 2 : 0;
            x = at[end];
            y = at[end + 1];
        }
    }

    private void write(String operator, double... operands) {
        for (double operand : operands) {
            content.append(BigDecimal.valueOf(Math.round(operand * 1000), 3)
                            .stripTrailingZeros()
                            .toPlainString())
                    .append(' ');
        }
        write(operator);
    }
}
