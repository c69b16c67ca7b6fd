package dev.riffle.pdf.marks;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.model.mark.Cubics;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Writes shapes as a content stream, and keeps count of the room that they take. */
final class Pen {
    private final StringBuilder content = new StringBuilder();
    private final Rectangle2D bounds;
    private final Optional<FontSubset> font;

    private double width = 1;

    /** Without a font, letters are drawn as outlines. */
    Pen(Rectangle2D least, Optional<FontSubset> font) {
        bounds = least.getBounds2D();
        this.font = font;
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

    void line(double newWidth, List<Double> dashes) {
        width = newWidth;
        write("w", newWidth);
        content.append('[');
        write("] 0 d", dashes.stream().mapToDouble(length -> length).toArray());
    }

    void stroke(Shape shape) {
        paint(shape, true, false);
    }

    void fill(Shape shape) {
        paint(shape, false, true);
    }

    void paint(Shape shape, boolean stroked, boolean filled) {
        boolean visible = stroked && width > 0;
        if (!(visible || filled) || shape.getPathIterator(null).isDone()) {
            return;
        }
        trace(shape);
        write(filled ? (visible ? "B" : "f") : "S");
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

    void fill(Letters letters) {
        Rectangle2D taken = letters.outline().getBounds2D();
        if (!taken.isEmpty()) {
            bounds.add(taken);
            fillWithin(letters, bounds);
        }
    }

    void fillWithin(Letters letters, Shape frame) {
        if (font.isEmpty() || letters.all().isEmpty()) {
            fillWithin(letters.outline(), frame);
            return;
        }

        double[] matrix = new double[6];
        letters.place().getMatrix(matrix);
        write("q");
        trace(frame);
        write("W n");
        write("cm", matrix);
        write("BT");
        show(letters.all(), font.get());
        write("ET Q");
    }

    /** Letters that follow each other on a line go into one array, so that readers see words. */
    private void show(List<Letters.Letter> letters, FontSubset subset) {
        for (int at = 0; at < letters.size(); ) {
            Letters.Letter first = letters.get(at);
            content.append("/" + FontSubset.RESOURCE + " ");
            write("Tf", first.size());
            write("Tm", 1, 0, 0, 1, first.x(), first.y());
            content.append('[');
            double x = first.x();
            for (;
                    at < letters.size()
                            && letters.get(at).y() == first.y()
                            && letters.get(at).size() == first.size();
                    at++) {
                Glyph glyph = letters.get(at).glyph();
                long back = Math.round((x - letters.get(at).x()) * Glyph.EM / first.size());
                content.append(back == 0 ? "" : Long.toString(back))
                        .append(String.format(Locale.ROOT, "<%04x>", subset.codeOf(glyph)));
                x += (Math.rint(glyph.advance()) - back) * first.size() / Glyph.EM;
            }
            write("] TJ");
        }
    }

    static String textOf(double number) {
        return BigDecimal.valueOf(Math.round(number * 1000), 3)
                .stripTrailingZeros()
                .toPlainString();
    }

    private void trace(Shape shape) {
        Cubics.trace(
                shape,
                (step, points) -> write(
                        switch (step) {
                            case MOVE -> "m";
                            case LINE -> "l";
                            case CURVE -> "c";
                            case CLOSE -> "h";
                        },
                        points));
    }

    private void write(String operator, double... operands) {
        for (double operand : operands) {
            content.append(textOf(operand)).append(' ');
        }
        write(operator);
    }
}
