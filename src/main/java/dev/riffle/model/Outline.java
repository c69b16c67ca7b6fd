package dev.riffle.model;

import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;

/** A document's table of contents, flattened in reading order. */
public record Outline(List<Entry> entries) {
    public static final Outline NONE = new Outline(List.of());
    public static final int MOST_ENTRIES = 100_000;
    public static final int DEEPEST = 64;

    /** The depth counts from 0. An open entry is one whose children the file wants shown. */
    public record Entry(int depth, String title, boolean open, Optional<Target> target) {
        /** Empty if the entry leads to none of these pages. */
        public OptionalInt positionIn(Pages pages) {
            return target.orElse(null) instanceof Target.Destination place
                    ? pages.positionOf(place.page())
                    : OptionalInt.empty();
        }
    }

    /** The titles of the highest level that has more than one entry, by the position where each starts. */
    public NavigableMap<Integer, String> chapters(Pages pages) {
        int depth = entries.stream().filter(entry -> entry.depth() == 0).count() == 1 ? 1 : 0;
        NavigableMap<Integer, String> chapters = new TreeMap<>();
        entries.stream()
                .filter(entry -> entry.depth() <= depth)
                .forEach(entry -> entry.positionIn(pages).ifPresent(start -> chapters.put(start, entry.title())));
        return chapters;
    }

    /** The index of the entry that a page belongs to: the last of those that start nearest before it, or on it. */
    public OptionalInt entryAt(int position, Pages pages) {
        int best = -1;
        int bestStart = 0;
        for (int at = 0; at < entries.size(); at++) {
            int start = entries.get(at).positionIn(pages).orElse(-1);
            if (start >= bestStart && start <= position) {
                best = at;
                bestStart = start;
            }
        }
        return best < 0 ? OptionalInt.empty() : OptionalInt.of(best);
    }
}
