package dev.riffle.pdfium;

import dev.riffle.model.Rect;
import dev.riffle.model.Target;
import java.util.Arrays;
import java.util.Optional;

/** Answers what PDFium has no call for, by reading the file another way. It is asked only where a file needs it. */
public interface DictionaryReader {
    /** A content stream in the page's coordinates, and the rectangle that it fills. */
    record Appearance(String content, double left, double bottom, double right, double top) {}

    /**
     * How a picture's data is to be shown.
     *
     * @param isBilevel whether it has one bit for each pixel, and not eight for each component
     * @param isInverted whether a bit of 1 is black, or in CMYK an ink of 0 is full. A fax's black runs count as 1.
     * @param profile its ICC profile, which is empty if its colours are the screen's
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Samples(int components, boolean isBilevel, boolean isInverted, byte[] profile) {
        /** Not {@code equals}, which would compare the arrays' addresses. */
        public boolean areLike(Samples other) {
            return components == other.components
                    && isBilevel == other.isBilevel
                    && isInverted == other.isInverted
                    && Arrays.equals(profile, other.profile);
        }
    }

    /** Of the page's pictures of one size and length, if those are opaque, and are JPEGs, faxes of Group 4 or deflated bits. */
    Optional<Samples> samplesOfPlainPicture(int page, Rect size, long storedBytes);

    Optional<Appearance> appearanceOf(int page, int annotation);

    /** PDFium draws an annotation whatever its layer. */
    boolean isHiddenByLayer(int page, int annotation, boolean onPaper);

    /** For a link whose action is neither a place in the file nor an address. */
    Target targetOfLink(int page, int annotation);

    /** The same for a bookmark. Bookmarks count from 0, in reading order. */
    Target targetOfBookmark(int ordinal);
}
