package dev.riffle.pdfium;

import dev.riffle.model.Target;
import java.util.Optional;

/** What PDFium has no call for, and its user must find out another way. It is asked only where a file needs it. */
public interface BeyondPdfium {
    /** A content stream in the page's coordinates, and the rectangle that it fills. */
    record Appearance(String content, double left, double bottom, double right, double top) {}

    Optional<Appearance> appearanceOf(int page, int annotation);

    /** For an action that is neither a place in the file nor an address. */
    /** PDFium draws an annotation whatever its layer. */
    boolean isHiddenByLayer(int page, int annotation, boolean onPaper);

    Target targetOfLink(int page, int annotation);

    /** Likewise. Bookmarks count from 0, in reading order. */
    Target targetOfBookmark(int ordinal);
}
