package dev.riffle.model.mark;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What a mark says, and who said it when.
 *
 * @param parent the mark on the same page that this one replies to. A reply is not drawn.
 */
public record Comment(String text, String author, Optional<Instant> time, OptionalLong parent) {
    public static final Comment NONE = new Comment("", "", Optional.empty(), OptionalLong.empty());
    public static final int LONGEST = 32_000;
    public static final int LONGEST_AUTHOR = 200;

    public static Comment by(String author) {
        return new Comment("", author, now(), OptionalLong.empty());
    }

    public Comment saying(String other) {
        return other.equals(text) ? this : new Comment(other, author, now(), parent);
    }

    public Comment inReplyTo(Mark mark) {
        return new Comment(text, author, time, OptionalLong.of(mark.id()));
    }

    /** A PDF keeps no fractions of a second. */
    private static Optional<Instant> now() {
        return Optional.of(Instant.now().truncatedTo(ChronoUnit.SECONDS));
    }
}
