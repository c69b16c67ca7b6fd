package dev.riffle.document.print;

import dev.riffle.document.state.WorkingCopy;
import dev.riffle.model.PageRanges;
import dev.riffle.model.Paper;
import dev.riffle.model.PrintLayout;
import dev.riffle.model.PrintOptions;
import java.util.List;

/** What to print, and how. Copies are collated. */
public record PrintSettings(
        PrintTarget target,
        PageRanges pages,
        Paper paper,
        boolean fitToPaper,
        Sides sides,
        int copies,
        PrintOptions options) {
    private static final int MOST_COPIES = 999;

    public enum Sides {
        ONE_SIDED("One-sided"),
        TWO_SIDED_LONG_EDGE("Two-sided, long edge"),
        TWO_SIDED_SHORT_EDGE("Two-sided, short edge");

        private final String title;

        Sides(String title) {
            this.title = title;
        }

        @Override
        public String toString() {
            return title;
        }
    }

    public PrintSettings {
        if (copies < 1 || copies > MOST_COPIES) {
            throw new IllegalArgumentException(copies + " copies is not between 1 and " + MOST_COPIES);
        }
    }

    /** The positions of the pages that are printed, among so many. */
    public List<Integer> positions(int pageCount) {
        return pages.positions(pageCount).stream().filter(options.subset()::has).toList();
    }

    public PrintLayout layoutFor(WorkingCopy document) {
        return new PrintLayout(
                paper.size(), fitToPaper, options, document.original().hints().rightToLeft());
    }
}
