package dev.riffle.pdf.marks;

import dev.riffle.model.mark.MarkPart;
import dev.riffle.model.mark.Paths;
import org.apache.pdfbox.cos.COSDictionary;

/** Writes the parts of a mark as content. */
final class PartPainter {
    private static final double[] WHITE = {1};

    private final Pen pen;
    private final COSDictionary mark;

    /** The annotation gives the colours, and the font. */
    PartPainter(Pen pen, COSDictionary mark) {
        this.pen = pen;
        this.mark = mark;
    }

    /** A picture is no content of this kind: see {@code Appearances}. */
    void paint(MarkPart part) {
        if (part instanceof MarkPart.Stroke line) {
            pen.colour(colourOf(line.paint()), true);
            pen.line(line.width(), line.dashes());
            pen.write(line.round() ? "1 J 1 j" : "0 J 0 j");
            pen.stroke(line.shape());
        } else if (part instanceof MarkPart.Fill fill) {
            pen.colour(colourOf(fill.paint()), false);
            pen.fill(fill.shape());
        } else if (part instanceof MarkPart.Text words && !words.box().isEmpty()) {
            Letters letters = Letters.turned(
                    words.box(),
                    words.turn(),
                    room -> Lettering.paragraphs(
                            words.text(),
                            Lettering.font(TextStyle.of(mark).font(), words.size()),
                            Paths.inset(room, MarkPart.PADDING),
                            words.alignment()));
            if (words.backed()) {
                pen.colour(WHITE, false);
                pen.fill(Paths.inset(letters.outline().getBounds2D(), -MarkPart.PADDING));
            }
            pen.colour(colourOf(MarkPart.Paint.OWN), false);
            pen.fillWithin(letters, words.box());
        } else if (part instanceof MarkPart.Label label) {
            pen.colour(colourOf(MarkPart.Paint.OWN), false);
            pen.fill(Letters.turned(
                    label.box(),
                    label.turn(),
                    room -> Lettering.line(label.text(), Lettering.font("HeBo", label.size()), room, 1)));
        }
    }

    private double[] colourOf(MarkPart.Paint paint) {
        return switch (paint) {
            case OWN -> MarkProperties.colourOf(mark);
            case FILL -> MarkProperties.fillOf(mark);
            case BLACK -> MarkProperties.BLACK;
        };
    }
}
