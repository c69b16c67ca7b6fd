package dev.riffle.pdf.marks;

import dev.riffle.model.text.RichText;
import dev.riffle.pdf.objects.Cos;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;

/** What an annotation says about its box, words, line and colour, with defaults for what it leaves out. */
public final class MarkProperties {
    static final double[] BLACK = {0};
    private static final double[] RED = {0.8, 0.1, 0.1};
    private static final double[] BLUE = {0.1, 0.3, 0.8};
    private static final double[] YELLOW = {1, 0.9, 0.2};

    private MarkProperties() {}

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
}
