package dev.riffle.pdf.marks;

import dev.riffle.model.FieldProperties;
import dev.riffle.model.form.Choices;
import dev.riffle.model.form.Format;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.MarkPart;
import dev.riffle.model.mark.Paths;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.Widgets;
import java.awt.Font;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.Function;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Draws a form's field. */
final class FieldPainter {
    private static final double USUAL_SIZE = 12;

    private static final int MOST_DIVIDERS = 500;
    private static final double[] RED = {1, 0, 0};

    private final COSDictionary mark;
    private final Pen pen;

    FieldPainter(COSDictionary mark, Pen pen) {
        this.mark = mark;
        this.pen = pen;
    }

    /** The form supplies the style for a field that has none. */
    void field(Rectangle2D box, double border, COSDictionary form) {
        COSDictionary looks = Cos.dictionary(mark, COSName.MK);
        Rectangle2D frame = Paths.inset(box, border / 2);
        boolean framed = pen.colour(Cos.numbers(looks.getDictionaryObject(COSName.BC)), true);
        boolean underlined = COSName.U.equals(Cos.dictionary(mark, COSName.BS).getCOSName(COSName.S));
        pen.paint(frame, framed && !underlined, pen.colour(Cos.numbers(looks.getDictionaryObject(COSName.BG)), false));
        if (framed && underlined) {
            pen.stroke(Paths.through(frame.getMinX(), frame.getMinY(), frame.getMaxX(), frame.getMinY()));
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
            list(field, Paths.inset(box, border));
        } else {
            value(field, box, framed ? border : 0, looks);
        }
        pen.write("EMC");
    }

    private void tick(COSDictionary field, Rectangle2D box) {
        if (!mark.getNameAsString(COSName.AS, field.getNameAsString(COSName.V, "Off"))
                .equals("Off")) {
            pen.fill(Paths.fitted(
                    Widgets.has(field, Widgets.RADIO)
                            ? new Ellipse2D.Double(0.25, 0.25, 0.5, 0.5)
                            : Paths.around(0.15, 0.5, 0.4, 0.18, 0.87, 0.75, 0.78, 0.83, 0.4, 0.38, 0.25, 0.58),
                    box));
        }
    }

    private void value(COSDictionary field, Rectangle2D box, double border, COSDictionary looks) {
        TextStyle style = TextStyle.of(field);
        Format format = Format.of(Widgets.scriptOf(mark, COSName.F), Widgets.scriptOf(mark, COSName.K));
        String value = String.join(
                "\n",
                Choices.labelsOf(
                        Widgets.optionsOf(field), Widgets.itemsOf(field, COSName.V), Widgets.listedIndexesOf(field)));
        String text = Widgets.has(field, Widgets.PUSH_BUTTON)
                ? looks.getString(COSName.CA, "")
                : Widgets.has(field, Widgets.PASSWORD) ? "*".repeat(value.length()) : format.show(value);
        if (format.showsInRed(value)) {
            pen.colour(RED, false);
        }
        int cells = Widgets.has(field, Widgets.COMB) ? field.getInt(COSName.MAX_LEN, 0) : 0;
        for (int cell = 1;
                cell < Math.min(cells, MOST_DIVIDERS) && border > 0 && looks.getInt(COSName.R, 0) % 180 == 0;
                cell++) {
            double x = box.getX() + cell * box.getWidth() / cells;
            pen.stroke(Paths.through(x, box.getMinY(), x, box.getMaxY()));
        }
        int alignment = Widgets.has(field, Widgets.PUSH_BUTTON) ? 1 : TextStyle.alignmentOf(field);
        write(cells > 0 ? box : Paths.inset(box, border), Rotation.of(looks.getInt(COSName.R, 0) / 90), room -> {
            Font oneLine = style.fontOr(Math.min(room.getHeight() * 0.8, Math.max(USUAL_SIZE, room.getHeight() / 2)));
            if (cells > 0) {
                return Lettering.comb(text, oneLine, room, cells, alignment);
            }
            return Widgets.has(field, Widgets.MULTI_LINE) || text.contains("\n")
                    ? Lettering.paragraphs(
                            text,
                            style.fontOr(Math.min(USUAL_SIZE, room.getHeight() * 0.7)),
                            Paths.inset(room, MarkPart.PADDING),
                            alignment)
                    : Lettering.line(text, oneLine, room, alignment);
        });
    }

    /** Its options from the first in view, with those that are chosen tinted. The first of those is always in view. */
    private void list(COSDictionary field, Rectangle2D box) {
        TextStyle style = TextStyle.of(field);
        Font font = style.fontOr(USUAL_SIZE);
        double height = Choices.ROW_HEIGHT * font.getSize2D();
        int rows = (int) Math.max(1, box.getHeight() / height);
        List<Integer> chosen = Choices.indexesOf(
                Widgets.optionsOf(field), Widgets.itemsOf(field, COSName.V), Widgets.listedIndexesOf(field));
        List<String> labels = Widgets.optionsOf(field).stream()
                .map(FieldProperties.Option::label)
                .toList();
        int first = Choices.firstInView(Math.max(0, field.getInt(COSName.TI, 0)), rows, chosen);
        for (int at = first; at < Math.min(labels.size(), first + rows + 1); at++) {
            Rectangle2D row = new Rectangle2D.Double(
                    box.getX(), box.getMaxY() - (at - first + 1) * height, box.getWidth(), height);
            if (chosen.contains(at)) {
                pen.colour(new double[] {0.6, 0.75, 0.85}, false);
                pen.fillWithin(row, box);
            }
            pen.colour(style.components(), false);
            pen.fillWithin(Lettering.line(labels.get(at), font, row, 0), box);
        }
    }

    private void write(Rectangle2D box, Rotation turn, Function<Rectangle2D, Letters> setting) {
        if (!box.isEmpty()) {
            pen.fillWithin(Letters.turned(box, turn, setting), box);
        }
    }
}
