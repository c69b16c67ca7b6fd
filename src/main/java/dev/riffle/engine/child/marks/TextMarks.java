package dev.riffle.engine.child.marks;

import dev.riffle.engine.child.objects.Cos;
import dev.riffle.model.text.RichText;
import java.awt.Font;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/** The annotations that are mostly words: text boxes, stamps and fields. */
final class TextMarks {
    private static final String NUMBER = "(?:[\\d.]+\\s+)";
    private static final Pattern FONT = Pattern.compile("/(\\S+)\\s+(\\d{1,3}(?:\\.\\d*)?)\\s+Tf");
    private static final Pattern COLOUR =
            Pattern.compile("(" + NUMBER + "{4}(?=k)|" + NUMBER + "{3}(?=rg)|" + NUMBER + "(?=g))");
    private static final double USUAL_SIZE = 12;
    private static final double PADDING = 2;
    private static final int MULTILINE = 1 << 12;
    private static final int PASSWORD = 1 << 13;
    private static final int PUSH_BUTTON = 1 << 16;
    private static final int COMBO = 1 << 17;
    private static final int COMB = 1 << 24;
    private static final int DEEPEST_FIELD = 64;

    private final COSDictionary mark;
    private final Pen pen;

    TextMarks(COSDictionary mark, Pen pen) {
        this.mark = mark;
        this.pen = pen;
    }

    /** Its own colour is its background, and its border has that of its text. */
    void textBox(Rectangle2D box, double border) {
        String style = mark.getString(COSName.DA, "");
        pen.colour(colourIn(style), true);
        pen.paint(
                MarkAppearance.inset(box, border / 2),
                true,
                pen.colour(Cos.numbers(mark.getDictionaryObject(COSName.C)), false));
        double[] callout = Cos.numbers(mark.getDictionaryObject(COSName.CL));
        if (callout.length >= 4) {
            pen.line(Math.max(1, border));
            pen.stroke(Pen.through(callout));
            LineEnds.draw(pen, mark.getNameAsString(COSName.LE, ""), callout, 0, 2, Math.max(1, border), false);
        }
        String plain = mark.getString(COSName.CONTENTS, "");
        String text = plain.isBlank() ? RichText.plain(textOf(mark.getDictionaryObject(COSName.RC))) : plain;
        pen.setWords(text);
        pen.colour(colourIn(style), false);
        write(
                MarkAppearance.inset(box, border + PADDING),
                mark.getInt(COSName.ROTATE, 0),
                room -> Lettering.paragraphs(text, fontIn(style, USUAL_SIZE, text), room, mark.getInt(COSName.Q, 0)));
    }

    /** "NotApproved" says NOT APPROVED. */
    void stamp(Rectangle2D box) {
        double side = Math.min(box.getWidth(), box.getHeight());
        Rectangle2D frame = MarkAppearance.inset(box, side / 20);
        pen.line(side / 16);
        pen.stroke(new RoundRectangle2D.Double(
                frame.getX(), frame.getY(), frame.getWidth(), frame.getHeight(), side / 4, side / 4));
        String words = mark.getNameAsString(COSName.NAME, "Draft")
                .replaceFirst("^(SB|SH|#D)(?=\\p{Lu})", "")
                .replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ")
                .toUpperCase(Locale.ROOT);
        pen.fill(Lettering.line(words, Lettering.font("HeBo", side * 0.6, words), frame, 1));
    }

    /** The form has the style of fields that have none. */
    void field(Rectangle2D box, double border, COSDictionary form) {
        COSDictionary looks = Cos.dictionary(mark, COSName.MK);
        Rectangle2D frame = MarkAppearance.inset(box, border / 2);
        boolean framed = pen.colour(Cos.numbers(looks.getDictionaryObject(COSName.BC)), true);
        boolean underlined = COSName.U.equals(Cos.dictionary(mark, COSName.BS).getCOSName(COSName.S));
        pen.paint(frame, framed && !underlined, pen.colour(Cos.numbers(looks.getDictionaryObject(COSName.BG)), false));
        if (framed && underlined) {
            pen.stroke(Pen.through(frame.getMinX(), frame.getMinY(), frame.getMaxX(), frame.getMinY()));
        }
        COSDictionary field = inherited(form);
        String style = field.getString(COSName.DA, "");
        int flags = field.getInt(COSName.FF, 0);
        pen.colour(colourIn(style), false);
        if (COSName.BTN.equals(field.getCOSName(COSName.FT)) && (flags & PUSH_BUTTON) == 0) {
            if (!mark.getNameAsString(COSName.AS, field.getNameAsString(COSName.V, "Off"))
                    .equals("Off")) {
                pen.fill(MarkAppearance.fitted(
                        Pen.around(0.15, 0.5, 0.4, 0.18, 0.87, 0.75, 0.78, 0.83, 0.4, 0.38, 0.25, 0.58), box));
            }
            return;
        }
        String text = (flags & PUSH_BUTTON) != 0
                ? looks.getString(COSName.CA, "")
                : (flags & PASSWORD) != 0 ? "*".repeat(valueOf(field).length()) : valueOf(field);
        pen.setWords(text);
        if (COSName.CH.equals(field.getCOSName(COSName.FT)) && (flags & COMBO) == 0) {
            list(field, style, MarkAppearance.inset(box, border));
            return;
        }
        int cells = (flags & COMB) == 0 ? 0 : field.getInt(COSName.MAX_LEN, 0);
        if (cells > 0) {
            write(
                    box,
                    looks.getInt(COSName.R, 0),
                    room -> Lettering.comb(text, fontIn(style, room.getHeight() * 0.8, text), room, cells));
            return;
        }
        int alignment = (flags & PUSH_BUTTON) != 0 ? 1 : field.getInt(COSName.Q, 0);
        write(
                MarkAppearance.inset(box, border),
                looks.getInt(COSName.R, 0),
                room -> (flags & MULTILINE) != 0 || text.contains("\n")
                        ? Lettering.paragraphs(
                                text, fontIn(style, USUAL_SIZE, text), MarkAppearance.inset(room, PADDING), alignment)
                        : Lettering.line(text, fontIn(style, room.getHeight() * 0.8, text), room, alignment));
    }

    /** Its options from the first in view, with those that are chosen tinted. */
    private void list(COSDictionary field, String style, Rectangle2D box) {
        List<String> chosen = valueOf(field).lines().toList();
        double top = box.getMaxY();
        for (COSBase option : Cos.items(field, COSName.OPT).stream()
                .skip(Math.max(0, field.getInt(COSName.TI, 0)))
                .toList()) {
            String label = option instanceof COSArray pair && pair.size() > 1 ? pair.getString(1, "") : textOf(option);
            Font font = fontIn(style, USUAL_SIZE, label);
            double height = 1.15 * font.getSize2D();
            Rectangle2D row = new Rectangle2D.Double(box.getX(), top - height, box.getWidth(), height);
            if (top > box.getMinY()) {
                if (chosen.contains(label)) {
                    pen.colour(new double[] {0.6, 0.75, 0.85}, false);
                    pen.fillWithin(row, box);
                }
                pen.colour(colourIn(style), false);
                pen.fillWithin(Lettering.line(label, font, row, 0), box);
            }
            top -= height;
        }
    }

    /** The text is set in a box that is turned so many degrees against the clock. */
    private void write(Rectangle2D box, int degrees, Function<Rectangle2D, Shape> setting) {
        AffineTransform turn =
                AffineTransform.getQuadrantRotateInstance(degrees / 90, box.getCenterX(), box.getCenterY());
        pen.fillWithin(
                turn.createTransformedShape(
                        setting.apply(turn.createTransformedShape(box).getBounds2D())),
                box);
    }

    private COSDictionary inherited(COSDictionary form) {
        COSDictionary all = new COSDictionary();
        Stream.concat(
                        Stream.iterate(mark, Objects::nonNull, field -> field.getCOSDictionary(COSName.PARENT))
                                .limit(DEEPEST_FIELD),
                        Stream.of(form))
                .forEach(field -> field.forEach(
                        (key, value) -> all.setItem(key, all.containsKey(key) ? all.getItem(key) : value)));
        return all;
    }

    /** A choice is shown by its label. */
    private static String valueOf(COSDictionary field) {
        Map<String, String> labels = new HashMap<>();
        for (COSBase option : Cos.items(field, COSName.OPT)) {
            if (option instanceof COSArray pair && pair.size() > 1) {
                labels.put(pair.getString(0), pair.getString(1, ""));
            }
        }
        return Cos.items(field, COSName.V).stream()
                .map(TextMarks::textOf)
                .map(value -> labels.getOrDefault(value, value))
                .collect(Collectors.joining("\n"));
    }

    private static String textOf(@Nullable COSBase value) {
        return value instanceof COSString text
                ? text.getString()
                : value instanceof COSStream stream ? stream.toTextString() : "";
    }

    private static Font fontIn(String style, double usualSize, String text) {
        Matcher font = FONT.matcher(style);
        double size = font.find() ? Double.parseDouble(font.group(2)) : 0;
        return Lettering.font(font.find(0) ? font.group(1) : "", size > 0 ? size : usualSize, text);
    }

    private static double[] colourIn(String style) {
        Matcher colour = COLOUR.matcher(style);
        return colour.find()
                ? Arrays.stream(colour.group(1).strip().split("\\s+", -1))
                        .mapToDouble(Double::parseDouble)
                        .toArray()
                : new double[] {0};
    }
}
