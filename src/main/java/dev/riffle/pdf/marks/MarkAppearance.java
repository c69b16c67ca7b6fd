package dev.riffle.pdf.marks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.MarkInPoints;
import dev.riffle.model.mark.MarkKind;
import dev.riffle.model.mark.MarkPart;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.Drawing;
import dev.riffle.pdf.objects.PageFrame;
import dev.riffle.pdf.objects.Widgets;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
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

    /** Black words and lines that are no annotation, in the points of a page as it is shown. The form's box is at least the given one. */
    public static Drawing.Placed of(List<MarkPart> parts, Rectangle2D box, PageFrame frame) throws IOException {
        FontSubset font = new FontSubset();
        Pen pen = new Pen(box, Optional.of(font));
        COSDictionary plain = new COSDictionary();
        parts.forEach(new PartPainter(pen, plain)::paint);
        AffineTransform place = frame.onto(Area.WHOLE, Rotation.NONE);
        place.scale(1 / frame.size().widthPoints(), 1 / frame.size().heightPoints());
        place.translate(pen.bounds().getX(), pen.bounds().getY());
        return new Drawing.Placed(
                new MarkAppearance(pen.content(), pen.bounds()).asForm(plain, pen.bounds(), font), place);
    }

    private static Optional<MarkAppearance> of(COSDictionary mark, COSDictionary form, Optional<FontSubset> font) {
        Rectangle2D rectangle = Cos.rectangle(mark.getDictionaryObject(COSName.RECT));
        Pen pen = new Pen(rectangle, font);
        MarkKind kind = MarkProperties.kindOf(mark);
        if (mark.getFloat(COSName.CA, 1) < 1 || kind.multiplies()) {
            pen.write("/" + STATE + " gs");
        }
        MarkInPoints drawn = MarkProperties.inPoints(mark, kind);
        if (Widgets.isWidget(mark)) {
            pen.line(drawn.size(), drawn.style().dashes());
            new FieldPainter(mark, pen).field(drawn.box(), drawn.size(), form);
        } else {
            List<MarkPart> parts = new ArrayList<>(kind.draw(
                    kind.isLine() && !kind.hasIntent() && !drawn.paths().isEmpty()
                            ? ForeignMarks.dimension(mark, drawn, pen)
                            : drawn));
            if (!kind.hasIntent()) {
                parts.addAll(ForeignMarks.partsOf(mark, drawn));
            }
            if (parts.stream().allMatch(MarkPart.Picture.class::isInstance)) {
                return Optional.empty();
            }
            parts.forEach(new PartPainter(pen, mark)::paint);
        }
        return Optional.of(new MarkAppearance(pen.content(), pen.bounds()));
    }

    private COSStream asForm(COSDictionary mark, Rectangle2D box, FontSubset font) throws IOException {
        COSDictionary resources = new COSDictionary();
        if (content.startsWith("/" + STATE)) {
            COSDictionary state = Cos.ensure(Cos.ensure(resources, COSName.EXT_G_STATE), COSName.getPDFName(STATE));
            List.of(COSName.CA, COSName.CA_NS).forEach(key -> state.setFloat(key, mark.getFloat(COSName.CA, 1)));
            state.setItem(COSName.BM, MarkProperties.kindOf(mark).multiplies() ? COSName.MULTIPLY : COSName.NORMAL);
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
}
