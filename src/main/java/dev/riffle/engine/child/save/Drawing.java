package dev.riffle.engine.child.save;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.riffle.engine.child.objects.Cos;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSFloat;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** The content of a new page that only places forms. */
final class Drawing {
    record Placed(COSStream form, AffineTransform place) {}

    private final StringBuilder content = new StringBuilder();
    private final COSDictionary resources = new COSDictionary();
    private int names;

    /** All that is added is in the coordinates that the transform takes, and is cut off at the box. */
    Drawing(AffineTransform place, Rectangle2D box) {
        transform(place);
        write("re W n", box.getX(), box.getY(), box.getWidth(), box.getHeight());
    }

    /** Empty unless it has an area. */
    static Optional<Rectangle2D> boxOf(COSDictionary holder, COSName key) {
        double[] edges = Arrays.copyOf(Cos.numbers(holder.getDictionaryObject(key)), 4);
        Rectangle2D box = new Rectangle2D.Double();
        box.setFrameFromDiagonal(edges[0], edges[1], edges[2], edges[3]);
        return Optional.of(box).filter(known -> !known.isEmpty());
    }

    static COSArray arrayOf(Rectangle2D box) {
        return Cos.array(DoubleStream.of(box.getMinX(), box.getMinY(), box.getMaxX(), box.getMaxY())
                .mapToObj(edge -> new COSFloat((float) edge))
                .toList());
    }

    /** It has no content yet. */
    static COSStream form(Rectangle2D box, COSDictionary resources) {
        COSStream form = new COSStream();
        form.setItem(COSName.SUBTYPE, COSName.FORM);
        form.setItem(COSName.BBOX, arrayOf(box));
        form.setItem(COSName.RESOURCES, resources);
        return form;
    }

    void add(Placed part) {
        String name = "F" + names++;
        Cos.ensure(resources, COSName.XOBJECT).setItem(name, part.form());
        write("q");
        transform(part.place());
        write("/" + name + " Do Q");
    }

    COSDictionary asPage() throws IOException {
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

    private void transform(AffineTransform place) {
        double[] matrix = new double[6];
        place.getMatrix(matrix);
        write("cm", matrix);
    }

    private void write(String operator, double... operands) {
        Arrays.stream(operands).forEach(operand -> content.append(String.format(Locale.ROOT, "%.6f ", operand)));
        content.append(operator).append('\n');
    }
}
