package dev.riffle.engine.child.marks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.riffle.engine.child.objects.Cos;
import dev.riffle.engine.child.objects.Drawing;
import dev.riffle.model.text.RichText;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSStream;

/**
 * How an annotation looks.
 *
 * @param content where the annotation is see-through, it starts by setting the graphics state {@link #STATE}
 * @param bounds its rectangle, or more if it reaches beyond that
 *
 */
public record MarkAppearance(String content, Rectangle2D bounds) {
    /** PDFium gives an appearance a state of this name, with the annotation's opacity. */
    public static final String STATE = "GS";

    private static final double[] BLACK = {0};
    private static final double[] RED = {0.8, 0.1, 0.1};
    private static final double[] BLUE = {0.1, 0.3, 0.8};
    private static final double[] YELLOW = {1, 0.9, 0.2};

    /** A form whose box is the given part of the page, moved to the origin. */
    public record Embedded(COSStream form, Rectangle2D box) {
        /** Back in its part of the page. */
        public Drawing.Placed placed() {
            return new Drawing.Placed(form, AffineTransform.getTranslateInstance(box.getX(), box.getY()));
        }
    }

    /** Empty for a kind that has no look of its own, such as a link. Its letters are outlines. */
    public static Optional<MarkAppearance> of(COSDictionary mark) {
        return of(mark, new COSDictionary(), Optional.empty());
    }

    /** The same for a file, with a font for its letters. If it may not grow, its box is the annotation's rectangle. */
    public static Optional<Embedded> embedded(COSDictionary mark, COSDictionary form, boolean mayGrow)
            throws IOException {
        FontSubset font = new FontSubset();
        Optional<MarkAppearance> look = of(mark, form, Optional.of(font));
        if (look.isEmpty()) {
            return Optional.empty();
        }
        Rectangle2D box = mayGrow ? look.get().bounds() : Cos.rectangle(mark.getDictionaryObject(COSName.RECT));
        return Optional.of(new Embedded(look.get().asForm(mark, box, font), box));
    }

    private static Optional<MarkAppearance> of(COSDictionary mark, COSDictionary form, Optional<FontSubset> font) {
        Rectangle2D rectangle = Cos.rectangle(mark.getDictionaryObject(COSName.RECT));
        Pen pen = new Pen(rectangle, font);
        if (mark.getFloat(COSName.CA, 1) < 1 || isHighlight(mark)) {
            pen.write("/" + STATE + " gs");
        }
        double width = setLine(mark, pen);
        Rectangle2D box = boxOf(mark);
        String kind = mark.getNameAsString(COSName.SUBTYPE, "");
        double[] colour = colourOf(mark);
        pen.colour(colour, true);
        pen.colour(colour, false);
        switch (kind) {
            case "Line", "PolyLine", "Polygon", "Square", "Circle", "Ink" ->
                figure(mark, kind, pen, box, width, colour);
            case "Highlight", "Underline", "StrikeOut", "Squiggly", "Redact" ->
                quads(mark, rectangle).forEach(quad -> overText(kind, pen, quad));
            case "Caret" -> pen.fill(fitted(Pen.around(0, 0, 0.5, 1, 1, 0, 0.5, 0.3), box));
            case "Text", "FileAttachment", "Sound" -> icon(kind, pen, rectangle);
            case "FreeText" -> new TextMarks(mark, pen).textBox(box, width);
            case "Stamp" -> new TextMarks(mark, pen).stamp(box);
            case "Widget" -> new TextMarks(mark, pen).field(box, width, form);
            default -> {
                return Optional.empty();
            }
        }
        return Optional.of(new MarkAppearance(pen.content(), pen.bounds()));
    }

    private COSStream asForm(COSDictionary mark, Rectangle2D box, FontSubset font) throws IOException {
        COSDictionary resources = new COSDictionary();
        if (content.startsWith("/" + STATE)) {
            COSDictionary state = Cos.ensure(Cos.ensure(resources, COSName.EXT_G_STATE), COSName.getPDFName(STATE));
            List.of(COSName.CA, COSName.CA_NS).forEach(key -> state.setFloat(key, mark.getFloat(COSName.CA, 1)));
            state.setItem(COSName.BM, isHighlight(mark) ? COSName.MULTIPLY : COSName.NORMAL);
        }
        if (!font.isEmpty()) {
            Cos.ensure(resources, COSName.FONT).setItem(FontSubset.RESOURCE, font.dictionary());
        }
        return formOf(
                String.format(Locale.ROOT, "1 0 0 1 %.3f %.3f cm\n", -box.getX(), -box.getY()) + content,
                box,
                resources);
    }

    /** Its box starts at the origin, and has the size of the given one. */
    public static COSStream formOf(String content, Rectangle2D box, COSDictionary resources) throws IOException {
        COSStream form = Cos.stream(content.getBytes(ISO_8859_1));
        form.setItem(COSName.TYPE, COSName.XOBJECT);
        form.setItem(COSName.SUBTYPE, COSName.FORM);
        form.setItem(COSName.BBOX, Cos.arrayOf(0, 0, box.getWidth(), box.getHeight()));
        form.setItem(COSName.RESOURCES, resources);
        return form;
    }

    /** Its rectangle, without the margins that it keeps for a border's effects or a callout. */
    public static Rectangle2D boxOf(COSDictionary mark) {
        Rectangle2D rectangle = Cos.rectangle(mark.getDictionaryObject(COSName.RECT));
        double[] margins = Arrays.copyOf(Cos.numbers(mark.getDictionaryObject(COSName.RD)), 4);
        return new Rectangle2D.Double(
                rectangle.getX() + margins[0],
                rectangle.getY() + margins[1],
                rectangle.getWidth() - margins[0] - margins[2],
                rectangle.getHeight() - margins[1] - margins[3]);
    }

    /** Some programs write only the rich form of a comment. */
    public static String wordsOf(COSDictionary mark) {
        String plain = mark.getString(COSName.CONTENTS, "");
        return plain.isBlank() ? RichText.plain(Cos.textOf(mark.getDictionaryObject(COSName.RC))) : plain;
    }

    /** Of its lines. */
    public static double widthOf(COSDictionary mark) {
        List<COSBase> border = Cos.items(mark, COSName.BORDER);
        float otherwise = border.size() > 2 && border.get(2) instanceof COSNumber old ? old.floatValue() : 1;
        return Math.max(0, Cos.dictionary(mark, COSName.BS).getFloat(COSName.W, otherwise));
    }

    /** Its colour multiplies with the page's, so that the text stays black. */
    private static boolean isHighlight(COSDictionary mark) {
        return mark.getNameAsString(COSName.SUBTYPE, "").equals("Highlight");
    }

    static Rectangle2D inset(Rectangle2D box, double by) {
        return new Rectangle2D.Double(
                box.getX() + by,
                box.getY() + by,
                Math.max(0, box.getWidth() - 2 * by),
                Math.max(0, box.getHeight() - 2 * by));
    }

    /** A shape that was drawn in the unit square, stretched over a box. */
    static Shape fitted(Shape shape, Rectangle2D box) {
        return new AffineTransform(box.getWidth(), 0, 0, box.getHeight(), box.getX(), box.getY())
                .createTransformedShape(shape);
    }

    /** Grey, RGB or CMYK. */
    public static double[] colourOf(COSDictionary mark) {
        String kind = mark.getNameAsString(COSName.SUBTYPE, "");
        double[] own = Cos.numbers(mark.getDictionaryObject(COSName.C));
        return own.length > 0
                ? own
                : switch (kind) {
                    case "Stamp", "Redact" -> RED;
                    case "Caret", "FileAttachment", "Sound" -> BLUE;
                    case "Text", "Highlight" -> YELLOW;
                    default -> BLACK;
                };
    }

    private static double setLine(COSDictionary mark, Pen pen) {
        COSDictionary style = Cos.dictionary(mark, COSName.BS);
        List<COSBase> border = Cos.items(mark, COSName.BORDER);
        double width = widthOf(mark);
        double[] dashes = Cos.numbers(border.size() > 3 ? border.get(3) : null);
        if (COSName.D.equals(style.getCOSName(COSName.S))) {
            dashes =
                    style.containsKey(COSName.D) ? Cos.numbers(style.getDictionaryObject(COSName.D)) : new double[] {3};
        }
        pen.line(width, dashes);
        return width;
    }

    private static void figure(
            COSDictionary mark, String kind, Pen pen, Rectangle2D box, double width, double[] colour) {
        boolean filled = pen.colour(Cos.numbers(mark.getDictionaryObject(COSName.IC)), false);
        Rectangle2D inner = inset(box, width / 2);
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

    /** Each maps the unit square onto a piece of text, whose corners come in the order of a Z, or else against the clock. */
    private static List<AffineTransform> quads(COSDictionary mark, Rectangle2D rectangle) {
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
    private static void overText(String kind, Pen pen, AffineTransform quad) {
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

    private static void icon(String kind, Pen pen, Rectangle2D rectangle) {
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
            pen.fill(fitted(Pen.around(0.1, 0.35, 0.3, 0.35, 0.55, 0.12, 0.55, 0.88, 0.3, 0.65, 0.1, 0.65), box));
            lines.moveTo(0.7, 0.25);
            lines.quadTo(0.95, 0.5, 0.7, 0.75);
        } else {
            pen.fill(fitted(
                    Pen.around(0.05, 0.95, 0.95, 0.95, 0.95, 0.25, 0.5, 0.25, 0.25, 0.03, 0.25, 0.25, 0.05, 0.25),
                    box));
            pen.colour(BLACK, true);
            DoubleStream.of(0.48, 0.72).forEach(y -> lines.append(Pen.through(0.22, y, 0.78, y), false));
        }
        pen.line(side / 14);
        pen.write("1 J");
        pen.stroke(fitted(lines, box));
    }
}
