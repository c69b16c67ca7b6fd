package dev.riffle.model.compare;

import static java.util.Objects.requireNonNull;

import dev.riffle.model.PageId;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** All that a comparison found, page by page in the order of the later version. */
public record ChangeList(String summary, List<Entry> entries) {
    /**
     * A page that differs.
     *
     * @param name in its own version, which for a removed page is the earlier one
     * @param changes present for a page that both versions have
     */
    public record Entry(PageId page, String name, Comparison.Mark mark, Optional<PageChanges> changes) {
        /** "Page 3: 2 changes". */
        public String describe() {
            return "Page " + name + (mark == Comparison.Mark.REMOVED ? " of the earlier version: " : ": ")
                    + changes.map(PageChanges::describe).orElse(mark.name().toLowerCase(Locale.ROOT));
        }

        public List<PageChanges.Change> steps() {
            return changes.map(PageChanges::changes).orElse(List.of());
        }

        /** Text that has only been pushed along is not. */
        public boolean isWorthSeeing() {
            return changes.map(
                            found -> !found.changes().isEmpty() || found.shift().isPresent())
                    .orElse(true);
        }
    }

    /** The map has the changes of every changed page. */
    public static ChangeList of(Comparison comparison, Map<PageId, PageChanges> found) {
        Set<PageId> shifted = found.keySet().stream()
                .filter(page -> requireNonNull(found.get(page)).isOnlyShifted())
                .collect(Collectors.toSet());
        return new ChangeList(
                comparison.describe(shifted),
                comparison.stopsAmong(comparison.after()).stream()
                        .map(stop -> new Entry(
                                stop.page(),
                                comparison.nameOf(stop, comparison.after()),
                                comparison.markOf(stop.page(), shifted).orElseThrow(),
                                Optional.ofNullable(found.get(stop.page()))))
                        .toList());
    }
}
