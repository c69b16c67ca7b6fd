package dev.riffle.pdf.marks;

import dev.riffle.model.form.Field;
import dev.riffle.model.form.Format;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.Widgets;
import java.awt.Font;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** The annotations that are mostly words: text boxes, stamps and fields. */
final class TextMarks {
    private static final double USUAL_SIZE = 12;
    private static final double PADDING = 2;
    private static final double[] RED = {1, 0, 0};

    private final COSDictionary mark;
    private final Pen pen;

    TextMarks(COSDictionary mark, Pen pen) {
        this.mark = mark;
        this.pen = pen;
    }

    /** A text box's /C is its background. Its border has the colour of its text. */
    void textBox(Rectangle2D box, double border) {
        TextStyle style = TextStyle.of(mark);
        pen.colour(style.components(), true);
        pen.paint(
                Pen.inset(box, border / 2), true, pen.colour(Cos.numbers(mark.getDictionaryObject(COSName.C)), false));
        double[] callout = Cos.numbers(mark.getDictionaryObject(COSName.CL));
        if (callout.length >= 4) {
            pen.line(Math.max(1, border));
            pen.stroke(Pen.through(callout));
            LineEnds.draw(pen, mark.getNameAsString(COSName.LE, ""), callout, 0, 2, Math.max(1, border), false);
        }
        pen.colour(style.components(), false);
        write(
                Pen.inset(box, border),
                mark.getInt(COSName.ROTATE, 0),
                room -> Lettering.paragraphs(
                        MarkProperties.wordsOf(mark),
                        style.fontOr(USUAL_SIZE),
                        Pen.inset(room, PADDING),
                        TextStyle.alignmentOf(mark)));
    }

    /** "NotApproved" says NOT APPROVED. */
    void stamp(Rectangle2D box) {
        double side = Math.min(box.getWidth(), box.getHeight());
        Rectangle2D frame = Pen.inset(box, side / 20);
        pen.line(side / 16);
        pen.stroke(new RoundRectangle2D.Double(
                frame.getX(), frame.getY(), frame.getWidth(), frame.getHeight(), side / 4, side / 4));
        String words = mark.getNameAsString(COSName.NAME, "Draft")
                .replaceFirst("^(SB|SH|#D)(?=\\p{Lu})", "")
                .replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ")
                .toUpperCase(Locale.ROOT);
        pen.fill(Lettering.line(words, Lettering.font("HeBo", side * 0.6), frame, 1));
    }

    /** The form supplies the style for a field that has none. */
    void field(Rectangle2D box, double border, COSDictionary form) {
        COSDictionary looks = Cos.dictionary(mark, COSName.MK);
        Rectangle2D frame = Pen.inset(box, border / 2);
        boolean framed = pen.colour(Cos.numbers(looks.getDictionaryObject(COSName.BC)), true);
        boolean underlined = COSName.U.equals(Cos.dictionary(mark, COSName.BS).getCOSName(COSName.S));
        pen.paint(frame, framed && !underlined, pen.colour(Cos.numbers(looks.getDictionaryObject(COSName.BG)), false));
        if (framed && underlined) {
            pen.stroke(Pen.through(frame.getMinX(), frame.getMinY(), frame.getMaxX(), frame.getMinY()));
        }
        COSDictionary field = Widgets.inherited(mark, form);
        pen.colour(TextStyle.of(field).components(), false);
        if (COSName.BTN.equals(field.getCOSName(COSName.FT)) && !Widgets.has(field, Widgets.PUSH_BUTTON)) {
            tick(field, box);
            return;
        }
        // Other programs replace just this part when the value changes.
        pen.write("/Tx BMC");
        if (COSName.CH.equals(field.getCOSName(COSName.FT)) && !Widgets.has(field, Widgets.COMBO)) {
            list(field, Pen.inset(box, border));
        } else {
            value(field, box, framed ? border : 0, looks);
        }
        pen.write("EMC");
    }

    private void tick(COSDictionary field, Rectangle2D box) {
        if (!mark.getNameAsString(COSName.AS, field.getNameAsString(COSName.V, "Off"))
                .equals("Off")) {
            pen.fill(Pen.fitted(
                    Widgets.has(field, Widgets.RADIO)
                            ? new Ellipse2D.Double(0.25, 0.25, 0.5, 0.5)
                            : Pen.around(0.15, 0.5, 0.4, 0.18, 0.87, 0.75, 0.78, 0.83, 0.4, 0.38, 0.25, 0.58),
                    box));
        }
    }

    private void value(COSDictionary field, Rectangle2D box, double border, COSDictionary looks) {
        TextStyle style = TextStyle.of(field);
        Format format = Format.of(Widgets.scriptOf(mark, COSName.F));
        String value = String.join("\n", chosenLabels(field));
        String text = Widgets.has(field, Widgets.PUSH_BUTTON)
                ? looks.getString(COSName.CA, "")
                : Widgets.has(field, Widgets.PASSWORD) ? "*".repeat(value.length()) : format.show(value);
        if (format.showsInRed(value)) {
            pen.colour(RED, false);
        }
        int cells = Widgets.has(field, Widgets.COMB) ? field.getInt(COSName.MAX_LEN, 0) : 0;
        int alignment = Widgets.has(field, Widgets.PUSH_BUTTON) ? 1 : TextStyle.alignmentOf(field);
        write(cells > 0 ? box : Pen.inset(box, border), looks.getInt(COSName.R, 0), room -> {
            Font oneLine = style.fontOr(Math.min(room.getHeight() * 0.8, Math.max(USUAL_SIZE, room.getHeight() / 2)));
            if (cells > 0) {
                return Lettering.comb(text, oneLine, room, cells, alignment);
            }
            return Widgets.has(field, Widgets.MULTI_LINE) || text.contains("\n")
                    ? Lettering.paragraphs(
                            text,
                            style.fontOr(Math.min(USUAL_SIZE, room.getHeight() * 0.7)),
                            Pen.inset(room, PADDING),
                            alignment)
                    : Lettering.line(text, oneLine, room, alignment);
        });
    }

    /** Its options from the first in view, with those that are chosen tinted. The first of those is always in view. */
    private void list(COSDictionary field, Rectangle2D box) {
        TextStyle style = TextStyle.of(field);
        Font font = style.fontOr(USUAL_SIZE);
        double height = 1.15 * font.getSize2D();
        int rows = (int) Math.max(1, box.getHeight() / height);
        List<String> chosen = chosenLabels(field);
        List<String> labels =
                Widgets.optionsOf(field).stream().map(Field.Option::label).toList();
        int top = Math.max(0, field.getInt(COSName.TI, 0));
        int wanted = chosen.stream()
                .mapToInt(labels::indexOf)
                .filter(at -> at >= 0)
                .min()
                .orElse(top);
        int first = wanted >= top && wanted < top + rows ? top : wanted;
        for (int at = first; at < Math.min(labels.size(), first + rows + 1); at++) {
            Rectangle2D row = new Rectangle2D.Double(
                    box.getX(), box.getMaxY() - (at - first + 1) * height, box.getWidth(), height);
            if (chosen.contains(labels.get(at))) {
                pen.colour(new double[] {0.6, 0.75, 0.85}, false);
                pen.fillWithin(row, box);
            }
            pen.colour(style.components(), false);
            pen.fillWithin(Lettering.line(labels.get(at), font, row, 0), box);
        }
    }

    /** The text is set in a box that is turned so many degrees against the clock. */
    private void write(Rectangle2D box, int degrees, Function<Rectangle2D, Letters> setting) {
        AffineTransform turn =
                AffineTransform.getQuadrantRotateInstance(degrees / 90, box.getCenterX(), box.getCenterY());
        if (!box.isEmpty()) {
            pen.fillWithin(
                    setting.apply(turn.createTransformedShape(box).getBounds2D())
                            .transformed(turn),
                    box);
        }
    }

    /** A choice is shown by its label. */
    private static List<String> chosenLabels(COSDictionary field) {
        List<Field.Option> options = Widgets.optionsOf(field);
        return Cos.items(field, COSName.V).stream()
                .map(Cos::textOf)
                .map(value -> Field.labelAmong(options, value))
                .toList();
    }
}
