package dev.riffle.pdf.objects;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** Content that only places forms: all of a new page, or what goes over an old one. */
public final class Drawing {
    public record Placed(COSStream form, AffineTransform place) {}

    private final StringBuilder content = new StringBuilder();
    private final COSDictionary resources;
    private int names;

    /** For a page that has these resources, which are left as they are. */
    public Drawing(COSDictionary others) {
        resources = new COSDictionary(others);
        resources.setItem(COSName.XOBJECT, new COSDictionary(Cos.dictionary(others, COSName.XOBJECT)));
    }

    /** Adds parts in the coordinates that the transform takes, cut off at the box. */
    public void addWithin(AffineTransform place, Rectangle2D box, List<Placed> parts) {
        content.append("q\n").append(textOf(place));
        write("re W n", box.getX(), box.getY(), box.getWidth(), box.getHeight());
        parts.forEach(this::add);
        write("Q");
    }

    /** Empty unless it has an area. */
    public static Optional<Rectangle2D> boxOf(COSDictionary holder, COSName key) {
        return Optional.of(Cos.rectangle(holder.getDictionaryObject(key))).filter(known -> !known.isEmpty());
    }

    /** A new form XObject, without content. */
    public static COSStream form(Rectangle2D box, COSDictionary resources) {
        COSStream form = new COSStream();
        form.setItem(COSName.SUBTYPE, COSName.FORM);
        form.setItem(COSName.BBOX, Cos.arrayOf(box));
        form.setItem(COSName.RESOURCES, resources);
        return form;
    }

    public void add(Placed part) {
        String name;
        do {
            name = "F" + names++;
        } while (Cos.dictionary(resources, COSName.XOBJECT).containsKey(name));
        Cos.ensure(resources, COSName.XOBJECT).setItem(name, part.form());
        write("q");
        content.append(textOf(part.place()));
        write("/" + name + " Do Q");
    }

    public COSDictionary asPage() throws IOException {
        COSStream stream = new COSStream();
        try (OutputStream out = stream.createOutputStream()) {
            out.write(content.toString().getBytes(ISO_8859_1));
        }
        COSDictionary page = new COSDictionary();
        page.setItem(COSName.TYPE, COSName.PAGE);
        page.setItem(COSName.RESOURCES, resources);
        page.setItem(COSName.CONTENTS, stream);
        return page;
    }

    public void drawOver(COSDictionary page) throws IOException {
        drawOver(page, new AffineTransform());
    }

    /**
     * The page's own content is wrapped in q and Q, since it may end with any transform or colour. Its own need not pair up.
     *
     * @param beneath moves that content
     */
    public void drawOver(COSDictionary page, AffineTransform beneath) throws IOException {
        int depth = 0;
        int lowest = 0;
        for (Object token : Cos.tokensOf(Cos.contentOf(page))) {
            String operator = token instanceof Operator known ? known.getName() : "";
            depth += operator.equals("q") ? 1 : operator.equals("Q") ? -1 : 0;
            lowest = Math.min(lowest, depth);
        }
        List<COSBase> parts = Cos.items(page, COSName.CONTENTS);
        parts.add(
                0,
                Cos.stream(("q\n" + (beneath.isIdentity() ? "" : textOf(beneath)) + "q\n".repeat(-lowest))
                        .getBytes(ISO_8859_1)));
        parts.add(Cos.stream(("\n" + "Q\n".repeat(1 - lowest + depth) + content).getBytes(ISO_8859_1)));
        page.setItem(COSName.CONTENTS, Cos.array(parts));
        page.setItem(COSName.RESOURCES, resources);
    }

    private static String textOf(AffineTransform place) {
        double[] matrix = new double[6];
        place.getMatrix(matrix);
        return textOf("cm", matrix);
    }

    private void write(String operator, double... operands) {
        content.append(textOf(operator, operands));
    }

    private static String textOf(String operator, double... operands) {
        return Arrays.stream(operands)
                .mapToObj(operand -> String.format(Locale.ROOT, "%.6f ", operand))
                .collect(Collectors.joining("", "", operator + "\n"));
    }
}
