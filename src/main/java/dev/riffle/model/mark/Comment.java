package dev.riffle.model.mark;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What a mark says, and who said it when.
 *
 * @param parent the mark on the same page that this one replies to. A reply is not drawn.
 * @param resolves present for a reply that sets the state of a review: whether to "Completed"
 */
public record Comment(
        String text, String author, Optional<Instant> time, OptionalLong parent, Optional<Boolean> resolves) {
    public static final Comment NONE = new Comment("", "", Optional.empty(), OptionalLong.empty());
    public static final int LONGEST = 32_000;
    public static final int LONGEST_AUTHOR = 200;

    public Comment(String text, String author, Optional<Instant> time, OptionalLong parent) {
        this(text, author, time, parent, Optional.empty());
    }

    public static Comment by(String author) {
        return new Comment("", author, now(), OptionalLong.empty());
    }

    public Comment saying(String other) {
        return other.equals(text) ? this : new Comment(other, author, now(), parent, resolves);
    }

    public Comment inReplyTo(Mark mark) {
        return new Comment(text, author, time, OptionalLong.of(mark.id()), resolves);
    }

    /** Its text is for readers that know no states. */
    public Comment resolving(boolean isResolved) {
        return new Comment(isResolved ? "Resolved" : "Reopened", author, now(), parent, Optional.of(isResolved));
    }

    /** A PDF keeps no fractions of a second. */
    private static Optional<Instant> now() {
        return Optional.of(Instant.now().truncatedTo(ChronoUnit.SECONDS));
    }
}
