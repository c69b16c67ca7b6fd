package dev.riffle.model.redact;

import dev.riffle.model.Sentences;

/** What a redacted copy lacks, besides what was marked. */
public enum Loss {
    LINK("link"),
    DRAWING("drawing"),
    NOTE("note"),
    STAMP("stamp"),
    FIELD("field"),
    ATTACHMENT("attachment"),
    SIGNATURE("signature"),
    /** The structure that screen readers follow, counted in pages. */
    TAGS("page");

    private final String noun;

    Loss(String noun) {
        this.noun = noun;
    }

    public String describe(int count) {
        return (this == TAGS ? "the tags of " : "") + Sentences.count(count, noun);
    }
}
