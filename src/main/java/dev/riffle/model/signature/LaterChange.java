package dev.riffle.model.signature;

import java.util.Optional;

/** One kind of change that was appended to a file after a signature. */
public enum LaterChange {
    /** A timestamp, or certificates and revocation data. */
    EVIDENCE("data for checking signatures was added", Allowed.NOTHING),
    SIGNED("it was signed again", Allowed.VALUES),
    FILLED("empty fields were filled in", Allowed.VALUES),
    /** A field that had a value got another, or was shown, hidden or drawn anew. */
    REFILLED("fields were changed", Allowed.VALUES),
    /** A field or a signature hides writing on its page, or something shows differently for no reason that was found. */
    COVERED("a part of a page was covered", Allowed.VALUES),
    MARKED("comments were added or changed", Allowed.MARKS),
    LOCKED_FIELD("a locked field was changed"),
    PAGES("pages were changed"),
    OTHER("other parts of the file were changed");

    final String text;

    @SuppressWarnings("ImmutableEnumChecker") // An optional of an enum.
    private final Optional<Allowed> least;

    LaterChange(String text, Allowed least) {
        this.text = text;
        this.least = Optional.of(least);
    }

    LaterChange(String text) {
        this.text = text;
        least = Optional.empty();
    }

    boolean isWithin(Allowed allowed) {
        return least.filter(needed -> needed.compareTo(allowed) <= 0).isPresent();
    }
}
