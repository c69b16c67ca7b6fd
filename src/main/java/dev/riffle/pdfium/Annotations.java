package dev.riffle.pdfium;

import static dev.riffle.pdfium.Binding.PDFIUM;

import com.sun.jna.Pointer;
import com.sun.jna.ptr.PointerByReference;
import dev.riffle.model.Area;
import dev.riffle.model.PageSpace;
import dev.riffle.model.text.PageDetails;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Reads a page's links and notes. */
final class Annotations {
    private static final int HIDDEN = 2;

    /** Links, pop-ups, which repeat their parent's text, and form widgets. */
    private static final Set<Integer> NOT_NOTES = Set.of(2, 16, 20);

    private Annotations() {}

    static List<PageDetails.Link> links(Pointer document, Pointer page, PageSpace space) {
        List<PageDetails.Link> links = new ArrayList<>();
        int[] next = {0};
        PointerByReference found = new PointerByReference();
        float[] edges = new float[4];
        for (int seen = 0; seen < PageDetails.MOST_LINKS && PDFIUM.FPDFLink_Enumerate(page, next, found) != 0; seen++) {
            Pointer link = found.getValue();
            PDFIUM.FPDFLink_GetAnnotRect(link, edges);
            Targets.of(document, PDFIUM.FPDFLink_GetAction(link), () -> PDFIUM.FPDFLink_GetDest(document, link))
                    .ifPresent(target -> links.add(new PageDetails.Link(area(edges, space), target)));
        }
        return links;
    }

    static List<PageDetails.Note> notes(Pointer page, PageSpace space) {
        List<PageDetails.Note> notes = new ArrayList<>();
        float[] edges = new float[4];
        forEachMarkup(page, annotation -> {
            String text = value(annotation, "Contents");
            if (!text.isBlank() && PDFIUM.FPDFAnnot_GetRect(annotation, edges) != 0) {
                notes.add(new PageDetails.Note(area(edges, space), value(annotation, "T"), text));
            }
        });
        return notes;
    }

    /** Visits what a reader would call annotations: highlights, notes, ink, stamps and the like. */
    static void forEachMarkup(Pointer page, Consumer<Pointer> request) {
        int count = PDFIUM.FPDFPage_GetAnnotCount(page);
        for (int at = 0, visited = 0; at < count && visited < PageDetails.MOST_LINKS; at++) {
            Pointer annotation = PDFIUM.FPDFPage_GetAnnot(page, at);
            if (annotation != null) {
                if (!NOT_NOTES.contains(PDFIUM.FPDFAnnot_GetSubtype(annotation))
                        && (PDFIUM.FPDFAnnot_GetFlags(annotation) & HIDDEN) == 0) {
                    request.accept(annotation);
                    visited++;
                }
                PDFIUM.FPDFPage_CloseAnnot(annotation);
            }
        }
    }

    private static String value(Pointer annotation, String key) {
        return Strings.utf16((buffer, length) -> PDFIUM.FPDFAnnot_GetStringValue(annotation, key, buffer, length));
    }

    private static Area area(float[] edges, PageSpace space) {
        return space.between(edges[0], edges[1], edges[2], edges[3]);
    }
}
