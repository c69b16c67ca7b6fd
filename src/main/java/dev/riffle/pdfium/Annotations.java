package dev.riffle.pdfium;

import static dev.riffle.pdfium.Binding.PDFIUM;

import com.sun.jna.Pointer;
import com.sun.jna.ptr.PointerByReference;
import dev.riffle.model.PageSpace;
import dev.riffle.model.Target;
import dev.riffle.model.text.PageDetails;
import dev.riffle.model.text.PageText;
import dev.riffle.model.text.RichText;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads a page's links, its notes and what its fields hold. */
final class Annotations {
    private static final int PUSH_BUTTON = 1;
    private static final int SIGNATURE = 7;
    private static final int COMBO_BOX = 4;
    private static final int LIST_BOX = 5;
    private static final int TEXT_FIELD = 6;

    private static final int PASSWORD = 1 << 13;

    private Annotations() {}

    static List<PageDetails.Link> links(
            Pointer document, Pointer page, PageSpace space, IntFunction<Target> otherAction) {
        List<PageDetails.Link> links = new ArrayList<>();
        int[] next = {0};
        PointerByReference found = new PointerByReference();
        float[] edges = new float[4];
        for (int seen = 0; seen < PageDetails.MOST_LINKS && PDFIUM.FPDFLink_Enumerate(page, next, found) != 0; seen++) {
            Pointer link = found.getValue();
            PDFIUM.FPDFLink_GetAnnotRect(link, edges);
            Targets.of(
                            document,
                            PDFIUM.FPDFLink_GetAction(link),
                            () -> PDFIUM.FPDFLink_GetDest(document, link),
                            () -> otherAction.apply(next[0] - 1))
                    .ifPresent(target -> links.add(new PageDetails.Link(space.between(edges), target)));
        }
        Annotation.forEach(page, subtype -> subtype == Annotation.FILE_ATTACHMENT, clip -> {
            if (clip.isOnScreen()) {
                links.add(new PageDetails.Link(clip.area(space), new Target.Attachments()));
            }
        });
        return links;
    }

    static List<PageDetails.Note> notes(Pointer page, PageSpace space) {
        List<PageDetails.Note> notes = new ArrayList<>();
        Annotation.forEach(page, Annotation::isMarkup, mark -> {
            String text = notes.size() < PageDetails.MOST_LINKS && mark.isOnScreen() ? textOf(mark) : "";
            if (!text.isBlank()) {
                notes.add(new PageDetails.Note(mark.area(space), mark.value("T"), text));
            }
        });
        return notes;
    }

    static boolean hasMarkup(Pointer page) {
        boolean[] found = {false};
        Annotation.forEach(page, Annotation::isMarkup, mark -> found[0] |= mark.isOnScreen());
        return found[0];
    }

    /** The texts of fields, text boxes and notes. The form is asked for only if the page has a field. */
    static List<PageText.Aside> asides(Pointer page, Supplier<Pointer> form, Supplier<PageSpace> space) {
        List<PageText.Aside> asides = new ArrayList<>();
        Annotation.forEach(page, subtype -> subtype == Annotation.WIDGET || Annotation.isMarkup(subtype), each -> {
            if (each.isOnScreen()) {
                String text = each.subtype() == Annotation.WIDGET ? valueOf(form.get(), each.handle()) : textOf(each);
                if (!text.isBlank()) {
                    asides.add(new PageText.Aside(each.area(space.get()), text));
                }
            }
        });
        return asides;
    }

    /** Whether a field is a push button or a signature, whose appearance may be any picture. */
    static boolean isPicture(Pointer form, Pointer widget) {
        return Set.of(PUSH_BUTTON, SIGNATURE).contains(PDFIUM.FPDFAnnot_GetFormFieldType(form, widget));
    }

    /** Some programs write only the rich form of a note. */
    private static String textOf(Annotation mark) {
        String plain = mark.value("Contents");
        return plain.isBlank() ? RichText.plain(mark.value("RC")) : plain;
    }

    /** A field's text as it is shown: the labels of chosen options, and nothing for a password. */
    private static String valueOf(Pointer form, Pointer widget) {
        int type = PDFIUM.FPDFAnnot_GetFormFieldType(form, widget);
        if (type == COMBO_BOX || type == LIST_BOX) {
            String chosen = IntStream.range(0, PDFIUM.FPDFAnnot_GetOptionCount(form, widget))
                    .filter(option -> PDFIUM.FPDFAnnot_IsOptionSelected(form, widget, option) != 0)
                    .mapToObj(option -> Strings.utf16(
                            (buffer, length) -> PDFIUM.FPDFAnnot_GetOptionLabel(form, widget, option, buffer, length)))
                    .collect(Collectors.joining("\n"));
            if (!chosen.isEmpty()) {
                return chosen;
            }
        } else if (type != TEXT_FIELD || (PDFIUM.FPDFAnnot_GetFormFieldFlags(form, widget) & PASSWORD) != 0) {
            return "";
        }
        return Strings.utf16((buffer, length) -> PDFIUM.FPDFAnnot_GetFormFieldValue(form, widget, buffer, length));
    }
}
