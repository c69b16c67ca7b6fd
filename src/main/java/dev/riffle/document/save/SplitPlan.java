package dev.riffle.document.save;

import java.nio.file.Path;

/**
 * How a document is to be written in parts.
 *
 * @param folder it is made if need be
 * @param stem what the names of the parts begin with
 * @param replaces whether files of those names are replaced. Otherwise the stem gets "~2" or the like.
 */
public record SplitPlan(Rule rule, Path folder, String stem, boolean replaces) {
    /** Where the parts begin. */
    public sealed interface Rule {}

    public record Every(int pages) implements Rule {
        /** Throws {@link IllegalArgumentException}, with a reason for people. */
        public Every {
            if (pages < 1) {
                throw new IllegalArgumentException("a part has at least one page");
            }
        }
    }

    /** At each of the {@linkplain Outline#chapters chapters}. */
    public record AtBookmarks() implements Rule {}

    public record AtMost(long bytes) implements Rule {}
}
