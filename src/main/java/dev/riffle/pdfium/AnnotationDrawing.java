package dev.riffle.pdfium;

import static dev.riffle.pdfium.Binding.PDFIUM;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import com.sun.jna.Pointer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;

/** Changes a page's annotations in PDFium's memory, so that it draws them as they should look. */
final class AnnotationDrawing {
    /**
     * The subtypes that PDFium draws even without an appearance: notes, squares, circles, ink and the marks on text. It knows no border effect.
     */
    private static final Set<Integer> DRAWN_ANYWAY = Set.of(1, 5, 6, 9, 10, 11, 12, 15);

    private AnnotationDrawing() {}

    /**
     * Gives an appearance to each mark that lacks one, for as long as PDFium has the file open. It also returns the
     * indexes of the marks and fields that are on a layer, since a second pass over a page of links would slow its
     * thumbnail.
     */
    static List<Integer> prepare(Pointer page, IntFunction<Optional<DictionaryReader.Appearance>> byIndex) {
        List<Integer> layered = new ArrayList<>();
        Annotation.forEach(page, subtype -> subtype == Annotation.WIDGET || Annotation.isMarkup(subtype), mark -> {
            if (PDFIUM.FPDFAnnot_HasKey(mark.handle(), "OC") != 0) {
                layered.add(mark.index());
            }
            if (Annotation.isMarkup(mark.subtype())
                    && (!DRAWN_ANYWAY.contains(mark.subtype()) || PDFIUM.FPDFAnnot_HasKey(mark.handle(), "BE") != 0)
                    && PDFIUM.FPDFAnnot_HasKey(mark.handle(), "AP") == 0) {
                byIndex.apply(mark.index()).ifPresent(look -> {
                    PDFIUM.FPDFAnnot_SetRect(mark.handle(), new float[] {
                        (float) look.left(), (float) look.top(), (float) look.right(), (float) look.bottom()
                    });
                    PDFIUM.FPDFAnnot_SetAP(mark.handle(), 0, (look.content() + "\0").getBytes(UTF_16LE));
                });
            }
        });
        return layered;
    }

    /** Hides some annotations. Running the result shows them again. */
    static Runnable hide(Pointer page, Set<Integer> indexes) {
        return indexes.isEmpty()
                ? () -> {}
                : changeFlags(
                        page,
                        subtype -> true,
                        each -> indexes.contains(each.index()) ? Annotation.HIDDEN : each.flags());
    }

    /** Gives the annotations of some subtypes other flags. Running the result gives them back their own. */
    static Runnable changeFlags(Pointer page, IntPredicate subtypes, ToIntFunction<Annotation> next) {
        Map<Integer, Integer> own = new HashMap<>();
        Annotation.forEach(page, subtypes, each -> {
            int flags = next.applyAsInt(each);
            if (flags != each.flags()) {
                own.put(each.index(), each.flags());
                PDFIUM.FPDFAnnot_SetFlags(each.handle(), flags);
            }
        });
        return () -> Annotation.forEach(
                page,
                subtypes,
                each -> Optional.ofNullable(own.get(each.index()))
                        .ifPresent(flags -> PDFIUM.FPDFAnnot_SetFlags(each.handle(), flags)));
    }
}
