package dev.riffle.document.print;

import dev.riffle.model.PageRanges;

/** What to print, and how. A page that is not fitted to the paper is printed at its true size, in the middle. */
public record PrintSettings(
        PrintTarget target, PageRanges pages, Paper paper, boolean fitToPaper, boolean bothSides, int copies) {
    private static final int MOST_COPIES = 999;

    public PrintSettings {
        if (copies < 1 || copies > MOST_COPIES) {
            throw new IllegalArgumentException(copies + " copies is not between 1 and " + MOST_COPIES);
        }
    }
}
