package dev.riffle.pdfium;

import static dev.riffle.pdfium.Binding.PDFIUM;

import com.sun.jna.Pointer;
import dev.riffle.model.PageSpace;
import dev.riffle.model.geometry.Area;
import java.util.function.Consumer;
import java.util.function.IntPredicate;

/** An annotation of a page, valid only during {@link #forEach}. The index is its place in the page's list. */
record Annotation(Pointer handle, int index, int subtype) {
    static final int LINK = 2;
    static final int POPUP = 16;
    static final int FILE_ATTACHMENT = 17;
    static final int WIDGET = 20;
    static final int WATERMARK = 24;

    static final int REDACT = 28;
    static final int HIDDEN = 2;
    private static final int PRINTED = 4;
    private static final int NOT_ON_SCREEN = 32;

    /**
     * Visits the annotations of the wanted subtypes. Skipping one is kept cheap, since a page of a manual has hundreds
     * of links.
     */
    static void forEach(Pointer page, IntPredicate subtypes, Consumer<Annotation> visit) {
        long address = Pointer.nativeValue(page);
        for (int at = 0, count = Direct.FPDFPage_GetAnnotCount(address); at < count; at++) {
            long annotation = Direct.FPDFPage_GetAnnot(address, at);
            if (annotation != 0) {
                try {
                    int subtype = Direct.FPDFAnnot_GetSubtype(annotation);
                    if (subtypes.test(subtype)) {
                        visit.accept(new Annotation(new Pointer(annotation), at, subtype));
                    }
                } finally {
                    Direct.FPDFPage_CloseAnnot(annotation);
                }
            }
        }
    }

    /** What a reader would call an annotation: a highlight, a note, ink, a stamp. A pop-up only repeats its parent's text. */
    static boolean isMarkup(int subtype) {
        return subtype != LINK && subtype != POPUP && subtype != WIDGET;
    }

    /** A watermark is meant for paper, whoever prints it. */
    static boolean isComment(int subtype) {
        return isMarkup(subtype) && subtype != WATERMARK;
    }

    int flags() {
        return PDFIUM.FPDFAnnot_GetFlags(handle);
    }

    boolean isOnScreen() {
        return (flags() & (HIDDEN | NOT_ON_SCREEN)) == 0;
    }

    /** Flags that make it show on screen exactly if it would be printed. */
    int flagsAsOnPaper() {
        return (flags() & PRINTED) != 0 ? flags() & ~NOT_ON_SCREEN : flags() | HIDDEN;
    }

    String value(String key) {
        return Strings.utf16((buffer, length) -> PDFIUM.FPDFAnnot_GetStringValue(handle, key, buffer, length));
    }

    Area area(PageSpace space) {
        float[] edges = new float[4];
        PDFIUM.FPDFAnnot_GetRect(handle, edges);
        return space.between(edges);
    }
}
