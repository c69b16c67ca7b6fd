package dev.riffle.pdfium;

import dev.riffle.model.Target;
import java.util.Optional;

/** Answers what PDFium has no call for, by reading the file another way. It is asked only where a file needs it. */
public interface BeyondPdfium {
    /** A content stream in the page's coordinates, and the rectangle that it fills. */
    record Appearance(String content, double left, double bottom, double right, double top) {}

    Optional<Appearance> appearanceOf(int page, int annotation);

    /** PDFium draws an annotation whatever its layer. */
    boolean isHiddenByLayer(int page, int annotation, boolean onPaper);

    /** For a link whose action is neither a place in the file nor an address. */
    Target targetOfLink(int page, int annotation);

    /** The same for a bookmark. Bookmarks count from 0, in reading order. */
    Target targetOfBookmark(int ordinal);
}
