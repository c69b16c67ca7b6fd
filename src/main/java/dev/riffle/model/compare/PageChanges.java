package dev.riffle.model.compare;

import dev.riffle.model.Sentences;
import dev.riffle.model.geometry.Area;
import java.util.List;
import java.util.Optional;

/**
 * How one page differs from its earlier version. Areas are those of each page as its file shows it.
 *
 * @param changes what to step through, from the top. None if it has only shifted, or its text has only been pushed along by an earlier page.
 * @param shift present if the two were aligned first
 */
public record PageChanges(Side before, Side after, List<Change> changes, Optional<Shift> shift) {
    /** For a page that is known to differ, but not where. */
    public static final PageChanges SOMEWHERE = new PageChanges(
            Side.NONE, Side.NONE, List.of(new Change(Area.WHOLE, Area.WHOLE, "", "")), Optional.empty());

    /** The words that only this version has, and the places where anything else looks different. */
    public record Side(List<Area> words, List<Area> drawing) {
        static final Side NONE = new Side(List.of(), List.of());
    }

    /** Where one version has nothing, its area is the point at which the other's words would go. A change to a drawing has no words. */
    public record Change(Area before, Area after, String removed, String added) {
        private static final int LONGEST_QUOTE = 120;

        public boolean hasWords() {
            return !removed.isEmpty() || !added.isEmpty();
        }

        public String describe() {
            if (removed.isEmpty()) {
                return added.isEmpty() ? "Graphics changed" : "Added " + quoted(added);
            }
            return added.isEmpty()
                    ? "Removed " + quoted(removed)
                    : "Replaced " + quoted(removed) + " with " + quoted(added);
        }

        private static String quoted(String words) {
            return "“" + Sentences.start(words, LONGEST_QUOTE) + (words.length() > LONGEST_QUOTE ? "…”" : "”");
        }
    }

    /** Without the areas that views tint, which take the most memory. */
    public PageChanges inBrief() {
        return new PageChanges(Side.NONE, Side.NONE, changes, shift);
    }

    public boolean isOnlyShifted() {
        return changes.isEmpty() && shift.filter(Shift::hasMoved).isPresent();
    }

    /** "2 changes, shifted by 3.0 mm". */
    public String describe() {
        String count = Sentences.count(changes.size(), "change");
        return shift.map(how -> changes.isEmpty()
                        ? how.describe() + (how.isScan() ? ", and no change was found" : ", with no other change")
                        : count + ", " + how.describe())
                .orElse(changes.isEmpty() ? "text has moved between pages" : count);
    }
}
