package dev.riffle.pdf.edit;

import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.MarkKind;
import dev.riffle.model.mark.PngFile;
import dev.riffle.pdf.marks.MarkAppearance;
import dev.riffle.pdf.marks.MarkProperties;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.Widgets;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** Gives annotations their normal appearance, so that every reader shows them alike. */
final class Appearances {
    /** These kinds fill their rectangle, so enlarging that would move them. Only a border effect or a callout reaches beyond it. */
    private static final Set<String> FILLING = Set.of("Square", "Circle", "FreeText", "Widget", "Caret", "Text");

    private final Map<PngFile, COSStream> pictures = new HashMap<>();

    /** Draws the appearance anew from the annotation's properties. A kind that Riffle cannot draw keeps what it has. */
    void renew(COSDictionary annotation, COSDictionary form) throws IOException {
        Optional<COSStream> look = draw(annotation, form);
        look.ifPresent(normal -> set(annotation, normal));
    }

    /** Draws a field with the text that a script has made of its value. */
    void renewWithText(COSDictionary widget, COSDictionary form, String text) throws IOException {
        COSDictionary plain = Widgets.inherited(widget, new COSDictionary());
        List.of(COSName.PARENT, COSName.AA, COSName.OPT).forEach(plain::removeItem);
        plain.setString(COSName.V, text);
        set(widget, draw(plain, form).orElseThrow());
    }

    /** Draws both states of a check box or radio button that has no appearance of its own. */
    void renewStates(COSDictionary widget, COSDictionary form, COSName ticked) throws IOException {
        COSDictionary states = new COSDictionary();
        for (COSName state : List.of(ticked, COSName.Off)) {
            widget.setItem(COSName.AS, state);
            states.setItem(state, draw(widget, form).orElseThrow());
        }
        set(widget, states);
    }

    /** Some readers would draw a reply's icon over the mark that it replies to. */
    void leaveBlank(COSDictionary annotation) throws IOException {
        set(
                annotation,
                MarkAppearance.formOf(
                        "", Cos.rectangle(annotation.getDictionaryObject(COSName.RECT)), new COSDictionary()));
    }

    /** The picture fills the rectangle, turned so far against the clock. */
    void showPicture(COSDictionary annotation, PngFile picture, Rotation turn) throws IOException {
        if (!pictures.containsKey(picture)) {
            pictures.put(picture, imageOf(picture));
        }
        Rectangle2D box = Cos.rectangle(annotation.getDictionaryObject(COSName.RECT));
        AffineTransform place = AffineTransform.getScaleInstance(box.getWidth(), box.getHeight());
        place.quadrantRotate(turn.quarterTurns(), 0.5, 0.5);
        double[] matrix = new double[6];
        place.getMatrix(matrix);
        COSDictionary resources = new COSDictionary();
        Cos.ensure(resources, COSName.XOBJECT).setItem("Picture", pictures.get(picture));
        String content = Arrays.stream(matrix)
                .mapToObj(part -> String.format(Locale.ROOT, "%.4f ", part))
                .collect(Collectors.joining());
        set(annotation, MarkAppearance.formOf(content + "cm /Picture Do", box, resources));
    }

    /** Says how far its rectangle reaches beyond the box that it is drawn in. */
    static void setMargins(COSDictionary annotation, Rectangle2D box) {
        Rectangle2D whole = Cos.rectangle(annotation.getDictionaryObject(COSName.RECT));
        annotation.setItem(
                COSName.RD,
                Cos.arrayOf(
                        box.getMinX() - whole.getMinX(),
                        box.getMinY() - whole.getMinY(),
                        whole.getMaxX() - box.getMaxX(),
                        whole.getMaxY() - box.getMaxY()));
    }

    private Optional<COSStream> draw(COSDictionary annotation, COSDictionary form) throws IOException {
        boolean fills = FILLING.contains(annotation.getNameAsString(COSName.SUBTYPE, ""))
                || MarkProperties.kindOf(annotation).form() == MarkKind.Form.STAMP;
        boolean mayGrow = !fills || annotation.containsKey(COSName.BE) || annotation.containsKey(COSName.CL);
        Rectangle2D box = MarkProperties.boxOf(annotation);
        Optional<MarkAppearance.Embedded> look = MarkAppearance.embedded(annotation, form, mayGrow);
        if (mayGrow && look.isPresent()) {
            annotation.setItem(COSName.RECT, Cos.arrayOf(look.get().box()));
            if (fills) {
                setMargins(annotation, box);
            }
        }
        return look.map(MarkAppearance.Embedded::form);
    }

    /** The appearances for hovering and pressing are removed, since they would still show the old content. */
    private static void set(COSDictionary annotation, COSDictionary normal) {
        COSDictionary looks = new COSDictionary();
        looks.setItem(COSName.N, normal);
        annotation.setItem(COSName.AP, looks);
    }

    private static COSStream imageOf(PngFile picture) throws IOException {
        // Without a cache in memory, ImageIO wants a temporary file.
        BufferedImage image = ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(picture.bytes())));
        if (image == null) {
            throw new IOException("the picture of a mark is damaged");
        }
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        ByteBuffer colours = ByteBuffer.allocate(3 * pixels.length);
        ByteBuffer opacities = ByteBuffer.allocate(pixels.length);
        for (int pixel : pixels) {
            colours.put((byte) (pixel >> 16)).putShort((short) pixel);
            opacities.put((byte) (pixel >> 24));
        }
        COSStream stream = planeOf(colours.array(), image, COSName.DEVICERGB);
        stream.setItem(COSName.SMASK, planeOf(opacities.array(), image, COSName.DEVICEGRAY));
        return stream;
    }

    private static COSStream planeOf(byte[] samples, BufferedImage image, COSName space) throws IOException {
        COSStream stream = Cos.stream(samples);
        Cos.describeImage(stream, image.getWidth(), image.getHeight(), space);
        return stream;
    }
}
