package dev.riffle.engine.child.save;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.riffle.engine.child.marks.MarkAppearance;
import dev.riffle.engine.child.objects.Cos;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;

/** The look of the annotations and fields that are meant for paper. Printers differ on which those are. */
final class PrintedMarks {
    private static final int HIDDEN = 1 << 1;
    private static final int PRINT = 1 << 2;

    private PrintedMarks() {}

    static Optional<Drawing.Placed> of(COSDictionary mark, COSDictionary form) throws IOException {
        if ((mark.getInt(COSName.F, 0) & (HIDDEN | PRINT)) != PRINT
                || COSName.POPUP.equals(mark.getCOSName(COSName.SUBTYPE))) {
            return Optional.empty();
        }
        return hasAppearance(mark, form) ? own(mark, form) : madeUp(mark, form);
    }

    /** A form can say that the appearances of its text are out of date. */
    private static boolean hasAppearance(COSDictionary mark, COSDictionary form) {
        COSBase normal = Cos.dictionary(mark, COSName.AP).getDictionaryObject(COSName.N);
        return normal != null
                && !(normal instanceof COSStream
                        && form.getBoolean(COSName.NEED_APPEARANCES, false)
                        && COSName.WIDGET.equals(mark.getCOSName(COSName.SUBTYPE))
                        && Stream.of(mark, Cos.dictionary(mark, COSName.PARENT))
                                .anyMatch(field -> field.getDictionaryObject(COSName.V) instanceof COSString));
    }

    /** An appearance is stretched over its annotation's rectangle. */
    private static Optional<Drawing.Placed> own(COSDictionary mark, COSDictionary form) {
        COSDictionary normal = Cos.dictionary(Cos.dictionary(mark, COSName.AP), COSName.N);
        COSStream look = normal instanceof COSStream only ? only : normal.getCOSStream(stateOf(mark, normal));
        if (look == null) {
            return Optional.empty();
        }
        look.setItem(COSName.SUBTYPE, COSName.FORM);
        if (!look.containsKey(COSName.RESOURCES)) {
            look.setItem(COSName.RESOURCES, form.getItem(COSName.DR));
        }
        double[] matrix = Cos.numbers(look.getDictionaryObject(COSName.MATRIX));
        return Drawing.boxOf(look, COSName.BBOX)
                .map(box -> matrix.length == 6
                        ? new AffineTransform(matrix)
                                .createTransformedShape(box)
                                .getBounds2D()
                        : box)
                .filter(from -> !from.isEmpty())
                .flatMap(from -> Drawing.boxOf(mark, COSName.RECT).map(to -> {
                    AffineTransform place = AffineTransform.getTranslateInstance(to.getX(), to.getY());
                    place.scale(to.getWidth() / from.getWidth(), to.getHeight() / from.getHeight());
                    place.translate(-from.getX(), -from.getY());
                    return new Drawing.Placed(look, place);
                }));
    }

    /** A box that does not say how it looks goes by its value. */
    private static COSName stateOf(COSDictionary mark, COSDictionary looks) {
        COSName value =
                mark.getCOSName(COSName.V, Cos.dictionary(mark, COSName.PARENT).getCOSName(COSName.V, COSName.Off));
        return mark.getCOSName(COSName.AS, looks.containsKey(value) ? value : COSName.Off);
    }

    private static Optional<Drawing.Placed> madeUp(COSDictionary mark, COSDictionary form) throws IOException {
        Optional<MarkAppearance> appearance = MarkAppearance.of(mark, form);
        if (appearance.isEmpty()) {
            return Optional.empty();
        }
        COSDictionary resources = new COSDictionary();
        COSDictionary state =
                Cos.ensure(Cos.ensure(resources, COSName.EXT_G_STATE), COSName.getPDFName(MarkAppearance.STATE));
        List.of(COSName.CA, COSName.CA_NS).forEach(key -> state.setFloat(key, mark.getFloat(COSName.CA, 1)));
        state.setItem(COSName.BM, MarkAppearance.isHighlight(mark) ? COSName.MULTIPLY : COSName.NORMAL);
        COSStream look = Drawing.form(appearance.get().bounds(), resources);
        try (OutputStream out = look.createOutputStream(COSName.FLATE_DECODE)) {
            out.write(appearance.get().content().getBytes(ISO_8859_1));
            out.write(unseenWords(appearance.get(), resources).getBytes(ISO_8859_1));
        }
        return Optional.of(new Drawing.Placed(look, new AffineTransform()));
    }

    /** Its letters are outlines, so this is what lets them be found and copied, as far as they are Latin. */
    private static String unseenWords(MarkAppearance look, COSDictionary resources) {
        List<String> lines = look.words().lines().toList();
        if (lines.isEmpty()) {
            return "";
        }
        COSDictionary font = Cos.ensure(Cos.ensure(resources, COSName.FONT), COSName.F);
        font.setItem(COSName.TYPE, COSName.FONT);
        font.setItem(COSName.SUBTYPE, COSName.TYPE1);
        font.setName(COSName.BASE_FONT, "Helvetica");
        font.setItem(COSName.ENCODING, COSName.WIN_ANSI_ENCODING);
        Rectangle2D box = look.bounds();
        // No letter is wider than its size.
        double size = Math.min(
                0.8 * box.getHeight() / lines.size(),
                box.getWidth()
                        / Math.max(
                                1, lines.stream().mapToInt(String::length).max().orElse(1)));
        return String.format(
                Locale.ROOT,
                "BT 3 Tr /F %.3f Tf %1$.3f TL %.3f %.3f Td %s ET",
                size,
                box.getX(),
                box.getMaxY(),
                lines.stream()
                        .map(line ->
                                "<" + HexFormat.of().formatHex(line.getBytes(Charset.forName("windows-1252"))) + ">'")
                        .collect(Collectors.joining(" ")));
    }
}
