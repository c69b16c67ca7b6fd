package dev.riffle.pdf.marks;

import dev.riffle.pdf.objects.Cos;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Draws the annotations that are mostly shapes: figures, lines, marks over text, and icons. */
final class ShapeMarks {
    private ShapeMarks() {}

    static void figure(COSDictionary mark, String kind, Pen pen, Rectangle2D box, double width, double[] colour) {
        boolean filled = pen.colour(Cos.numbers(mark.getDictionaryObject(COSName.IC)), false);
        Rectangle2D inner = Pen.inset(box, width / 2);
        double[] points = Cos.numbers(mark.getDictionaryObject(kind.equals("Line") ? COSName.L : COSName.VERTICES));
        switch (kind) {
            case "Square" -> pen.paint(inner, true, filled);
            case "Circle" ->
                pen.paint(
                        new Ellipse2D.Double(inner.getX(), inner.getY(), inner.getWidth(), inner.getHeight()),
                        true,
                        filled);
            case "Polygon" -> pen.paint(Pen.around(points), true, filled);
            case "Ink" -> {
                pen.write("1 J 1 j");
                Cos.items(mark, COSName.INKLIST).forEach(stroke -> pen.stroke(Pen.through(Cos.numbers(stroke))));
            }
            default -> {
                if (points.length >= 4) {
                    line(mark, pen, withLeaders(mark, pen, points), width, filled, colour);
                }
            }
        }
    }

    /** A dimension lies beside what it measures, joined to it by two leaders. */
    private static double[] withLeaders(COSDictionary mark, Pen pen, double[] ends) {
        double offset = mark.getFloat(COSName.LL, 0);
        double length = Math.hypot(ends[2] - ends[0], ends[3] - ends[1]);
        if (offset == 0 || length == 0) {
            return ends;
        }
        double acrossX = (ends[1] - ends[3]) / length;
        double acrossY = (ends[2] - ends[0]) / length;
        double reach = offset + Math.signum(offset) * mark.getFloat(COSName.LLE, 0);
        for (int at = 0; at < 4; at += 2) {
            pen.stroke(Pen.through(ends[at], ends[at + 1], ends[at] + acrossX * reach, ends[at + 1] + acrossY * reach));
        }
        return new double[] {
            ends[0] + acrossX * offset,
            ends[1] + acrossY * offset,
            ends[2] + acrossX * offset,
            ends[3] + acrossY * offset
        };
    }

    private static void line(
            COSDictionary mark, Pen pen, double[] points, double width, boolean filled, double[] colour) {
        pen.stroke(Pen.through(points));
        pen.line(width);
        List<String> ends = Cos.items(mark, COSName.LE).stream().map(Cos::keyOf).toList();
        int last = points.length / 2 * 2 - 2;
        if (ends.size() == 2) {
            LineEnds.draw(pen, ends.get(0), points, 0, 2, width, filled);
            LineEnds.draw(pen, ends.get(1), points, last, last - 2, width, filled);
        }
        String caption = mark.getString(COSName.CONTENTS, "");
        if (mark.getBoolean(COSName.CAP, false) && !caption.isBlank()) {
            double length = Math.hypot(points[2] - points[0], points[3] - points[1]);
            AffineTransform along = AffineTransform.getTranslateInstance(points[0], points[1]);
            along.rotate(points[2] - points[0], points[3] - points[1]);
            pen.colour(colour, false);
            pen.fill(Lettering.line(caption, Lettering.font("", 9), new Rectangle2D.Double(0, width, length, 11), 1)
                    .transformed(along));
        }
    }

    /**
     * For each piece of marked text, the transform of the unit square onto it. A file gives the corners in the order of
     * a Z, or else anticlockwise.
     */
    static List<AffineTransform> quads(COSDictionary mark, Rectangle2D rectangle) {
        double[] all = Cos.numbers(mark.getDictionaryObject(COSName.QUADPOINTS));
        return all.length < 8
                ? List.of(new AffineTransform(
                        rectangle.getWidth(), 0, 0, rectangle.getHeight(), rectangle.getX(), rectangle.getY()))
                : IntStream.range(0, all.length / 8)
                        .map(quad -> 8 * quad)
                        .mapToObj(at -> quad(Arrays.copyOfRange(all, at, at + 8)))
                        .toList();
    }

    private static AffineTransform quad(double[] at) {
        boolean round = (at[2] - at[0]) * (at[6] - at[4]) + (at[3] - at[1]) * (at[7] - at[5]) < 0;
        return round
                ? new AffineTransform(at[2] - at[0], at[3] - at[1], at[6] - at[0], at[7] - at[1], at[0], at[1])
                : new AffineTransform(at[2] - at[0], at[3] - at[1], at[0] - at[4], at[1] - at[5], at[4], at[5]);
    }

    /** A redaction that has not been applied is only framed, since the text is still there. */
    static void overText(String kind, Pen pen, AffineTransform quad) {
        double height = Math.hypot(quad.getShearX(), quad.getScaleY());
        int waves = (int) Math.min(2000, Math.max(2, 6 * Math.hypot(quad.getScaleX(), quad.getShearY()) / height));
        Shape shape = switch (kind) {
            case "Underline" -> Pen.through(0, 0.08, 1, 0.08);
            case "StrikeOut" -> Pen.through(0, 0.45, 1, 0.45);
            case "Squiggly" ->
                Pen.through(IntStream.rangeClosed(0, waves)
                        .boxed()
                        .flatMapToDouble(at -> DoubleStream.of((double) at / waves, at % 2 * 0.14))
                        .toArray());
            default -> new Rectangle2D.Double(0, 0, 1, 1);
        };
        pen.line(kind.equals("Redact") ? 1 : Math.max(0.5, height / 14));
        pen.paint(quad.createTransformedShape(shape), !kind.equals("Highlight"), kind.equals("Highlight"));
    }

    static void icon(String kind, Pen pen, Rectangle2D rectangle) {
        // A note is as PDFium draws one on screen.
        boolean note = kind.equals("Text");
        double side = note ? 20 : Math.max(12, Math.min(rectangle.getWidth(), rectangle.getHeight()));
        Rectangle2D box = new Rectangle2D.Double(
                note ? rectangle.getX() : rectangle.getCenterX() - side / 2,
                note ? rectangle.getY() : rectangle.getCenterY() - side / 2,
                side,
                side);
        Path2D lines = new Path2D.Double();
        if (kind.equals("FileAttachment")) {
            lines.append(Pen.through(0.58, 0.7, 0.58, 0.3), false);
            lines.curveTo(0.58, 0.18, 0.42, 0.18, 0.42, 0.3);
            lines.lineTo(0.42, 0.78);
            lines.curveTo(0.42, 1, 0.73, 1, 0.73, 0.78);
            lines.lineTo(0.73, 0.27);
            lines.curveTo(0.73, -0.03, 0.27, -0.03, 0.27, 0.27);
            lines.lineTo(0.27, 0.72);
        } else if (kind.equals("Sound")) {
            pen.fill(Pen.fitted(Pen.around(0.1, 0.35, 0.3, 0.35, 0.55, 0.12, 0.55, 0.88, 0.3, 0.65, 0.1, 0.65), box));
            lines.moveTo(0.7, 0.25);
            lines.quadTo(0.95, 0.5, 0.7, 0.75);
        } else {
            pen.fill(Pen.fitted(
                    Pen.around(0.05, 0.95, 0.95, 0.95, 0.95, 0.25, 0.5, 0.25, 0.25, 0.03, 0.25, 0.25, 0.05, 0.25),
                    box));
            pen.colour(MarkProperties.BLACK, true);
            DoubleStream.of(0.48, 0.72).forEach(y -> lines.append(Pen.through(0.22, y, 0.78, y), false));
        }
        pen.line(side / 14);
        pen.write("1 J");
        pen.stroke(Pen.fitted(lines, box));
    }
}
