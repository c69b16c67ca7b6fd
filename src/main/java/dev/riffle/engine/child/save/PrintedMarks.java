package dev.riffle.engine.child.save;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.riffle.engine.child.marks.MarkAppearance;
import dev.riffle.engine.child.objects.Cos;
import java.awt.geom.AffineTransform;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;

/** Draws into a sheet the annotations and fields that are meant for paper. Printers differ on which those are. */
final class PrintedMarks {
    private static final int HIDDEN = 1 << 1;
    private static final int PRINT = 1 << 2;

    private PrintedMarks() {}

    static void add(COSDictionary mark, COSDictionary form, Drawing sheet) throws IOException {
        if ((mark.getInt(COSName.F, 0) & (HIDDEN | PRINT)) != PRINT
                || COSName.POPUP.equals(mark.getCOSName(COSName.SUBTYPE))) {
            return;
        }
        Optional<Runnable> draw = hasAppearance(mark, form) ? own(mark, form, sheet) : madeUp(mark, form, sheet);
        COSDictionary layer = mark.getCOSDictionary(COSName.OC);
        draw.ifPresent(layer == null ? Runnable::run : adding -> sheet.within(layer, adding));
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
    private static Optional<Runnable> own(COSDictionary mark, COSDictionary form, Drawing sheet) {
        COSDictionary normal = Cos.dictionary(Cos.dictionary(mark, COSName.AP), COSName.N);
        COSStream look =
                normal instanceof COSStream only ? only : normal.getCOSStream(mark.getCOSName(COSName.AS, COSName.Off));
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
                    return () -> sheet.add(look, place);
                }));
    }

    private static Optional<Runnable> madeUp(COSDictionary mark, COSDictionary form, Drawing sheet) throws IOException {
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
        }
        return Optional.of(() -> sheet.add(look, new AffineTransform()));
    }
}
