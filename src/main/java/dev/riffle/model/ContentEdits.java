package dev.riffle.model;

import java.util.Optional;

/**
 * The changes to what a page itself draws.
 *
 * @param words recognised words, to become its invisible text. They lie where they did before any tilt.
 * @param losesStamps whether the stamps go that Riffle gave it in an earlier save
 * @param tilt the degrees by which its content is rotated clockwise, to straighten it
 */
public record ContentEdits(
        Optional<Words> words,
        Optional<PageStamp> stamp,
        Optional<IndexSheet> index,
        boolean losesStamps,
        double tilt) {
    public static final ContentEdits NONE = tilting(0);
    public static final ContentEdits LOSING_STAMPS =
            new ContentEdits(Optional.empty(), Optional.empty(), Optional.empty(), true, 0);

    public static ContentEdits adding(Words words) {
        return new ContentEdits(Optional.of(words), Optional.empty(), Optional.empty(), false, 0);
    }

    public static ContentEdits stamping(PageStamp stamp) {
        return new ContentEdits(Optional.empty(), Optional.of(stamp), Optional.empty(), false, 0);
    }

    public static ContentEdits listing(IndexSheet index) {
        return new ContentEdits(Optional.empty(), Optional.empty(), Optional.of(index), false, 0);
    }

    public static ContentEdits tilting(double degrees) {
        return new ContentEdits(Optional.empty(), Optional.empty(), Optional.empty(), false, degrees);
    }

    public boolean isEmpty() {
        return words.isEmpty() && stamp.isEmpty() && index.isEmpty() && !losesStamps && tilt == 0;
    }

    /** Without the words and the stamp, which the window adds itself. */
    ContentEdits forTheScreen() {
        return new ContentEdits(Optional.empty(), Optional.empty(), index, losesStamps, tilt);
    }

    ContentEdits then(ContentEdits later) {
        return new ContentEdits(
                later.words.or(() -> words),
                later.stamp.or(() -> stamp),
                later.index.or(() -> index),
                losesStamps || later.losesStamps,
                later.tilt == 0 ? tilt : later.tilt);
    }
}
