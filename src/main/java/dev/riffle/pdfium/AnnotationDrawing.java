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

/** Changes a page's annotations in PDFium's memory, so that it draws them as they should look. */
final class AnnotationDrawing {
    /**
     * The subtypes that PDFium draws even without an appearance: notes, squares, circles, ink and the marks on text.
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
                    && !DRAWN_ANYWAY.contains(mark.subtype())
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
        if (indexes.isEmpty()) {
            return () -> {};
        }
        Map<Integer, Integer> flags = new HashMap<>();
        Annotation.forEach(page, subtype -> true, each -> {
            if (indexes.contains(each.index())) {
                flags.put(each.index(), each.flags());
                PDFIUM.FPDFAnnot_SetFlags(each.handle(), Annotation.HIDDEN);
            }
        });
        return () -> Annotation.forEach(
                page,
                subtype -> true,
                each -> Optional.ofNullable(flags.get(each.index()))
                        .ifPresent(own -> PDFIUM.FPDFAnnot_SetFlags(each.handle(), own)));
    }

    /** PDFium draws fields as they are on screen even when it prints, so their flags are changed meanwhile. */
    static void withFieldsAsOnPaper(Pointer page, Runnable draw) {
        Map<Integer, Integer> flags = new HashMap<>();
        Annotation.forEach(page, subtype -> subtype == Annotation.WIDGET, field -> {
            flags.put(field.index(), field.flags());
            PDFIUM.FPDFAnnot_SetFlags(field.handle(), field.flagsAsOnPaper());
        });
        draw.run();
        Annotation.forEach(
                page,
                subtype -> subtype == Annotation.WIDGET,
                field -> PDFIUM.FPDFAnnot_SetFlags(field.handle(), flags.getOrDefault(field.index(), 0)));
    }
}
