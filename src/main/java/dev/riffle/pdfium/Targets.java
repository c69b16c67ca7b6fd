package dev.riffle.pdfium;

import static dev.riffle.pdfium.Binding.PDFIUM;
import static java.util.Objects.requireNonNull;

import com.sun.jna.Pointer;
import com.sun.jna.ptr.NativeLongByReference;
import dev.riffle.model.Outline;
import dev.riffle.model.PageId;
import dev.riffle.model.Target;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads where links and bookmarks lead. Pages are named by their index alone, with a version of 0. */
final class Targets {
    private static final int GO_TO = 1;
    private static final int ADDRESS = 3;

    private static final int POINT = 1;
    private static final int FIT_WIDTH = 3;
    private static final int FIT_RECTANGLE = 5;
    private static final int FIT_CONTENT_WIDTH = 7;

    private Targets() {}

    /**
     * The action's type is checked first, since PDFium would otherwise take a place in another file for one in this
     * file.
     */
    static Optional<Target> of(
            Pointer document,
            @Nullable Pointer action,
            Supplier<@Nullable Pointer> destination,
            Supplier<Target> otherAction) {
        return switch (action == null
                ? GO_TO
                : PDFIUM.FPDFAction_GetType(action).intValue()) {
            case GO_TO -> {
                Pointer place = destination.get();
                yield place == null && action == null
                        ? Optional.empty()
                        : Optional.ofNullable(place)
                                .flatMap(found -> destination(document, found))
                                .or(() -> Optional.of(
                                        new Target.Refused("the place that it leads to is not in the file")));
            }
            case ADDRESS ->
                Optional.of(Target.ofAddress(Strings.utf8((buffer, length) ->
                        PDFIUM.FPDFAction_GetURIPath(document, requireNonNull(action), buffer, length))));
            default -> Optional.of(otherAction.get());
        };
    }

    /** Outlines can loop, so no bookmark is visited twice. */
    static Outline outline(Pointer document, DictionaryReader beyond) {
        List<Outline.Entry> entries = new ArrayList<>();
        addChildren(document, beyond, null, 0, new HashSet<>(), entries);
        return new Outline(entries);
    }

    private static void addChildren(
            Pointer document,
            DictionaryReader beyond,
            @Nullable Pointer parent,
            int depth,
            Set<Pointer> seen,
            List<Outline.Entry> entries) {
        Pointer next = depth < Outline.DEEPEST ? PDFIUM.FPDFBookmark_GetFirstChild(document, parent) : null;
        while (next != null && entries.size() < Outline.MOST_ENTRIES && seen.add(next)) {
            Pointer bookmark = next;
            entries.add(new Outline.Entry(
                    depth,
                    Strings.utf16((buffer, length) -> PDFIUM.FPDFBookmark_GetTitle(bookmark, buffer, length)),
                    PDFIUM.FPDFBookmark_GetCount(bookmark) > 0,
                    of(
                            document,
                            PDFIUM.FPDFBookmark_GetAction(bookmark),
                            () -> PDFIUM.FPDFBookmark_GetDest(document, bookmark),
                            () -> beyond.targetOfBookmark(entries.size()))));
            addChildren(document, beyond, bookmark, depth + 1, seen, entries);
            next = PDFIUM.FPDFBookmark_GetNextSibling(document, bookmark);
        }
    }

    private static Optional<Target> destination(Pointer document, Pointer place) {
        int index = PDFIUM.FPDFDest_GetDestPageIndex(document, place);
        if (index < 0 || index >= PDFIUM.FPDF_GetPageCount(document)) {
            return Optional.empty();
        }
        PageId page = new PageId(0, index);
        int[][] has = new int[3][1];
        float[][] at = new float[3][1];
        if (PDFIUM.FPDFDest_GetLocationInPage(place, has[0], has[1], has[2], at[0], at[1], at[2]) != 0) {
            return Optional.of(
                    new Target.Destination(page, when(has[0][0] != 0, at[0][0]), when(has[1][0] != 0, at[1][0])));
        }
        float[] view = new float[4];
        OptionalDouble none = OptionalDouble.empty();
        return Optional.of(
                switch (PDFIUM.FPDFDest_GetView(place, new NativeLongByReference(), view)
                        .intValue()) {
                    // A point without a zoom, which the call above refuses.
                    case POINT ->
                        new Target.Destination(page, when(view[0] != 0, view[0]), when(view[1] != 0, view[1]));
                    // PDFium reads a missing top as 0, which would be the very bottom.
                    case FIT_WIDTH, FIT_CONTENT_WIDTH ->
                        new Target.Destination(page, none, when(view[0] != 0, view[0]));
                    case FIT_RECTANGLE ->
                        new Target.Destination(page, when(true, view[0]), when(true, Math.max(view[1], view[3])));
                    default -> new Target.Destination(page, none, none);
                });
    }

    private static OptionalDouble when(boolean given, float value) {
        return given && Float.isFinite(value) ? OptionalDouble.of(value) : OptionalDouble.empty();
    }
}
