package dev.riffle.pdf.marks;

import dev.riffle.model.geometry.Point;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.MarkInPoints;
import dev.riffle.model.mark.MarkKind;
import dev.riffle.model.mark.MarkKinds;
import dev.riffle.model.mark.Style;
import dev.riffle.model.measure.Measurement;
import dev.riffle.model.text.RichText;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.Viewports;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;

/** What an annotation says about its box, words, line and colour, with defaults for what it leaves out. */
public final class MarkProperties {
    static final double[] BLACK = {0};
    private static final double USUAL_FONT_SIZE = 12;
    private static final double[] RED = {0.8, 0.1, 0.1};
    private static final double[] BLUE = {0.1, 0.3, 0.8};
    private static final double[] YELLOW = {1, 0.9, 0.2};

    private MarkProperties() {}

    public static MarkKind kindOf(COSDictionary mark) {
        return MarkKinds.of(keys -> {
            COSBase value = mark;
            for (String key : keys) {
                value = value instanceof COSDictionary holder ? holder.getDictionaryObject(key) : null;
            }
            return value instanceof COSArray items
                    ? items.toList().stream().map(Cos::textOf).collect(Collectors.joining(" "))
                    : value instanceof COSNumber number
                            ? Float.toString(number.floatValue())
                            : value instanceof COSDictionary ? "<<>>" : Cos.textOf(value);
        });
    }

    /** In the page's own coordinates. */
    public static MarkInPoints inPoints(COSDictionary mark, MarkKind kind) {
        double fontSize = TextStyle.of(mark).size();
        return new MarkInPoints(
                boxOf(mark),
                pathsOf(mark, kind),
                !isTextBox(mark) ? widthOf(mark) : fontSize > 0 ? fontSize : USUAL_FONT_SIZE,
                Rotation.of(mark.getInt(COSName.ROTATE, 0) / 90),
                styleOf(mark),
                wordsOf(mark));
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

    /** The width of its lines. */
    public static double widthOf(COSDictionary mark) {
        List<COSBase> border = Cos.items(mark, COSName.BORDER);
        float otherwise = border.size() > 2 && border.get(2) instanceof COSNumber old ? old.floatValue() : 1;
        return Math.max(0, Cos.dictionary(mark, COSName.BS).getFloat(COSName.W, otherwise));
    }

    /** Grey, RGB or CMYK. That of a text box is that of its letters. */
    public static double[] colourOf(COSDictionary mark) {
        String kind = mark.getNameAsString(COSName.SUBTYPE, "");
        double[] own =
                isTextBox(mark) ? TextStyle.of(mark).components() : Cos.numbers(mark.getDictionaryObject(COSName.C));
        return own.length > 0
                ? own
                : switch (kind) {
                    case "Stamp", "Redact" -> RED;
                    case "Caret", "FileAttachment", "Sound" -> BLUE;
                    case "Text", "Highlight" -> YELLOW;
                    default -> BLACK;
                };
    }

    /** It is empty if there is none. A text box has it where other marks have their colour. */
    static double[] fillOf(COSDictionary mark) {
        return Cos.numbers(mark.getDictionaryObject(isTextBox(mark) ? COSName.C : COSName.IC));
    }

    /** As 0xRRGGBB. */
    public static int rgb(double[] colour) {
        int rgb = 0;
        for (int at = 0; at < 3; at++) {
            double part = colour.length == 4 ? (1 - colour[at]) * (1 - colour[3]) : colour[colour.length == 3 ? at : 0];
            rgb = rgb << 8 | (int) Math.round(255 * Math.max(0, Math.min(part, 1)));
        }
        return rgb;
    }

    private static List<List<Point>> pathsOf(COSDictionary mark, MarkKind kind) {
        List<Point> corners = Cos.points(mark.getDictionaryObject(COSName.QUADPOINTS));
        return switch (kind.form()) {
            case CORNERS ->
                Stream.of(Cos.points(mark.getDictionaryObject(COSName.VERTICES)))
                        .filter(points ->
                                points.size() > 1 && (!kind.hasIntent() || points.size() <= Measurement.MOST_POINTS))
                        .toList();
            case TEXT ->
                Cos.points(mark.getDictionaryObject(COSName.CL)).stream()
                        .limit(kind.hasIntent() ? 1 : 0)
                        .map(List::of)
                        .toList();
            case ON_TEXT ->
                IntStream.range(0, corners.size() / 4)
                        .mapToObj(line -> corners.subList(4 * line, 4 * line + 4))
                        .toList();
            case LINE ->
                Stream.of(Cos.points(mark.getDictionaryObject(COSName.L)))
                        .filter(ends -> ends.size() == 2)
                        .toList();
            case STROKES ->
                Cos.items(mark, COSName.INKLIST).stream()
                        .map(Cos::points)
                        .filter(stroke -> !stroke.isEmpty())
                        .toList();
            default -> List.of();
        };
    }

    private static Style styleOf(COSDictionary mark) {
        COSDictionary line = Cos.dictionary(mark, COSName.BS);
        List<COSBase> border = Cos.items(mark, COSName.BORDER);
        double[] dashes = !COSName.D.equals(line.getCOSName(COSName.S))
                ? Cos.numbers(border.size() > 3 ? border.get(3) : null)
                : line.containsKey(COSName.D) ? Cos.numbers(line.getDictionaryObject(COSName.D)) : new double[] {3};
        double[] fill = fillOf(mark);
        return new Style(
                mark.getFloat(COSName.CA, 1),
                Set.of(1, 3, 4).contains(fill.length) ? OptionalInt.of(rgb(fill)) : OptionalInt.empty(),
                Arrays.stream(dashes).boxed().toList(),
                Cos.items(mark, COSName.LE).stream().map(Cos::keyOf).toList(),
                isTextBox(mark) ? widthOf(mark) : 0,
                TextStyle.alignmentOf(mark),
                mark.getNameAsString(COSName.NAME, ""),
                Viewports.scaleOf(mark, 1));
    }

    private static boolean isTextBox(COSDictionary mark) {
        return mark.getNameAsString(COSName.SUBTYPE, "").equals("FreeText");
    }
}
