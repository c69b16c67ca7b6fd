package dev.riffle.pdf.marks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.Drawing;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/**
 * How an annotation looks.
 *
 * @param content where the annotation is see-through, it starts by setting the graphics state {@code GS}
 * @param bounds its rectangle, or more if it reaches beyond that
 *
 */
public record MarkAppearance(String content, Rectangle2D bounds) {
    /** PDFium gives an appearance a state of this name, with the annotation's opacity. */
    private static final String STATE = "GS";

    /** A form whose box is the given part of the page, moved to the origin. */
    public record Embedded(COSStream form, Rectangle2D box) {
        /** Back in its part of the page. */
        public Drawing.Placed placed() {
            return new Drawing.Placed(form, AffineTransform.getTranslateInstance(box.getX(), box.getY()));
        }
    }

    /** The appearance for the screen, with letters as outlines. Empty for a kind that draws nothing, such as a link. */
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
        Rectangle2D box = MarkProperties.boxOf(mark);
        String kind = mark.getNameAsString(COSName.SUBTYPE, "");
        double[] colour = MarkProperties.colourOf(mark);
        pen.colour(colour, true);
        pen.colour(colour, false);
        switch (kind) {
            case "Line", "PolyLine", "Polygon", "Square", "Circle", "Ink" ->
                ShapeMarks.figure(mark, kind, pen, box, width, colour);
            case "Highlight", "Underline", "StrikeOut", "Squiggly", "Redact" ->
                ShapeMarks.quads(mark, rectangle).forEach(quad -> ShapeMarks.overText(kind, pen, quad));
            case "Caret" -> pen.fill(Pen.fitted(Pen.around(0, 0, 0.5, 1, 1, 0, 0.5, 0.3), box));
            case "Text", "FileAttachment", "Sound" -> ShapeMarks.icon(kind, pen, rectangle);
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

    /** Its colour multiplies with the page's, so that the text stays black. */
    private static boolean isHighlight(COSDictionary mark) {
        return mark.getNameAsString(COSName.SUBTYPE, "").equals("Highlight");
    }

    private static double setLine(COSDictionary mark, Pen pen) {
        COSDictionary style = Cos.dictionary(mark, COSName.BS);
        List<COSBase> border = Cos.items(mark, COSName.BORDER);
        double width = MarkProperties.widthOf(mark);
        double[] dashes = Cos.numbers(border.size() > 3 ? border.get(3) : null);
        if (COSName.D.equals(style.getCOSName(COSName.S))) {
            dashes =
                    style.containsKey(COSName.D) ? Cos.numbers(style.getDictionaryObject(COSName.D)) : new double[] {3};
        }
        pen.line(width, dashes);
        return width;
    }
}
