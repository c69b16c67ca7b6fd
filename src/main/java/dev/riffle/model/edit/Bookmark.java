package dev.riffle.model.edit;

import java.util.Optional;
import java.util.OptionalDouble;

/**
 * An entry of an outline that has been edited.
 *
 * @param title empty to keep the one that its file gives it
 */
public record Bookmark(int depth, Optional<String> title, boolean open, Origin origin) {
    public static final int LONGEST_TITLE = 300;

    /** Files go by their numbers in the draft. */
    public sealed interface Origin {
        int file();
    }

    /** An entry of a file's own outline, counted in reading order. It keeps its action and its style. */
    public record Own(int file, int ordinal) implements Origin {}

    /** A new one. The coordinates are the page's own. */
    public record Place(int file, int index, OptionalDouble x, OptionalDouble y) implements Origin {}

    /** A new one that leads to whichever of a file's pages comes first. */
    public record Start(int file) implements Origin {}

    public Bookmark at(int otherDepth) {
        return new Bookmark(otherDepth, title, open, origin);
    }

    public Bookmark called(String other) {
        return new Bookmark(depth, Optional.of(other), open, origin);
    }
}
