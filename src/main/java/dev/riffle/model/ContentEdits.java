package dev.riffle.model;

import java.util.Optional;

/**
 * The changes to what a page itself draws.
 *
 * @param words recognised words, to become its invisible text. They lie where they did before any tilt.
 * @param tilt the degrees by which its content is rotated clockwise, to straighten it
 */
public record ContentEdits(Optional<Words> words, Optional<PageStamp> stamp, double tilt) {
    public static final ContentEdits NONE = new ContentEdits(Optional.empty(), Optional.empty(), 0);

    public static ContentEdits adding(Words words) {
        return new ContentEdits(Optional.of(words), Optional.empty(), 0);
    }

    public static ContentEdits stamping(PageStamp stamp) {
        return new ContentEdits(Optional.empty(), Optional.of(stamp), 0);
    }

    public static ContentEdits tilting(double degrees) {
        return new ContentEdits(Optional.empty(), Optional.empty(), degrees);
    }

    public boolean isEmpty() {
        return words.isEmpty() && stamp.isEmpty() && tilt == 0;
    }

    /** Without the words and the stamp, which the window adds itself. */
    ContentEdits forTheScreen() {
        return new ContentEdits(Optional.empty(), Optional.empty(), tilt);
    }

    ContentEdits then(ContentEdits later) {
        return new ContentEdits(
                later.words.or(() -> words), later.stamp.or(() -> stamp), later.tilt == 0 ? tilt : later.tilt);
    }
}
