package dev.riffle.pdf.write;

import dev.riffle.model.geometry.Rotation;
import dev.riffle.pdf.edit.MarkReader;
import dev.riffle.pdf.marks.MarkAppearance;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.Drawing;
import dev.riffle.pdf.objects.MarkFlags;
import dev.riffle.pdf.objects.Widgets;
import java.awt.geom.AffineTransform;
import java.io.IOException;
import java.util.Optional;
import java.util.Set;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** The looks of annotations and fields as forms, to be drawn into their page. */
final class MarkLooks {

    private MarkLooks() {}

    /** The rotation is the page's own together with any that the user has added. */
    static Optional<Drawing.Placed> of(COSDictionary mark, COSDictionary form, Rotation rotation) throws IOException {
        if (COSName.POPUP.equals(mark.getCOSName(COSName.SUBTYPE))) {
            return Optional.empty();
        }
        Optional<Drawing.Placed> look = hasAppearance(mark, form) ? own(mark, form) : madeUp(mark, form);
        if (!MarkFlags.turnsWithItsPage(mark)) {
            look.ifPresent(placed -> placed.place()
                    .preConcatenate(
                            MarkReader.unrotated(rotation, Cos.rectangle(mark.getDictionaryObject(COSName.RECT)))));
        }
        return look;
    }

    /** A form can say that the appearances of its text are out of date. */
    private static boolean hasAppearance(COSDictionary mark, COSDictionary form) {
        COSBase normal = Cos.dictionary(mark, COSName.AP).getDictionaryObject(COSName.N);
        return normal != null
                && !(normal instanceof COSStream
                        && form.getBoolean(COSName.NEED_APPEARANCES, false)
                        && Widgets.isWidget(mark)
                        && Set.of("Tx", "Ch")
                                .contains(Widgets.inherited(mark, form).getNameAsString(COSName.FT, "")));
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

    /** A check box without /AS is shown in the state that its value names. */
    private static COSName stateOf(COSDictionary mark, COSDictionary looks) {
        COSName value =
                mark.getCOSName(COSName.V, Cos.dictionary(mark, COSName.PARENT).getCOSName(COSName.V, COSName.Off));
        return mark.getCOSName(COSName.AS, looks.containsKey(value) ? value : COSName.Off);
    }

    private static Optional<Drawing.Placed> madeUp(COSDictionary mark, COSDictionary form) throws IOException {
        return MarkAppearance.embedded(mark, form, true).map(MarkAppearance.Embedded::placed);
    }
}
