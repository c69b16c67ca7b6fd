package dev.riffle.model.compare;

import dev.riffle.model.Page;
import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import dev.riffle.model.Sentences;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** How a document's pages stand to those of another version. */
public final class Comparison {
    public enum Mark {
        CHANGED,
        ADDED,
        REMOVED
    }

    public static final Comparison NONE = new Comparison();

    private final Map<PageId, Mark> marks = new HashMap<>();
    private final Map<PageId, Page> earlier = new HashMap<>();

    /** Removed pages, by the page that they came before. */
    private final Map<PageId, List<Page>> removedBefore = new LinkedHashMap<>();

    private List<Page> removedAtEnd = List.of();

    private Comparison() {}

    public static Comparison of(
            Pages before, List<Fingerprint> beforePrints, Pages after, List<Fingerprint> afterPrints) {
        Comparison result = new Comparison();
        List<Page> removed = new ArrayList<>();
        for (Alignment.Pair pair : Alignment.of(beforePrints, afterPrints)) {
            if (pair.after() < 0) {
                removed.add(before.get(pair.before()));
                result.marks.put(before.get(pair.before()).id(), Mark.REMOVED);
                continue;
            }
            PageId page = after.get(pair.after()).id();
            if (!removed.isEmpty()) {
                result.removedBefore.put(page, List.copyOf(removed));
                removed.clear();
            }
            if (pair.before() < 0) {
                result.marks.put(page, Mark.ADDED);
            } else if (beforePrints.get(pair.before()).exact()
                    != afterPrints.get(pair.after()).exact()) {
                result.marks.put(page, Mark.CHANGED);
                result.earlier.put(page, before.get(pair.before()));
            }
        }
        result.removedAtEnd = List.copyOf(removed);
        return result;
    }

    public boolean isEmpty() {
        return marks.isEmpty();
    }

    public Optional<Mark> markOf(PageId page) {
        return Optional.ofNullable(marks.get(page));
    }

    /** The other version of a changed page. */
    public Optional<Page> earlier(PageId page) {
        return Optional.ofNullable(earlier.get(page));
    }

    /**
     * The removed pages, by the position that they come before. They go with the page that followed them or, if that has
     * been deleted since, to the end.
     */
    public Map<Integer, List<Page>> removedAmong(Pages pages) {
        Map<Integer, List<Page>> removed = new HashMap<>();
        removedBefore.forEach((next, lost) -> removed.computeIfAbsent(
                        pages.positionOf(next).orElse(pages.count()), gap -> new ArrayList<>())
                .addAll(lost));
        if (!removedAtEnd.isEmpty()) {
            removed.computeIfAbsent(pages.count(), gap -> new ArrayList<>()).addAll(removedAtEnd);
        }
        return removed;
    }

    /** "2 pages changed, 1 added". */
    public String describe() {
        List<String> parts = new ArrayList<>();
        for (Mark mark : Mark.values()) {
            long count = marks.values().stream().filter(mark::equals).count();
            if (count > 0) {
                parts.add((parts.isEmpty() ? Sentences.count(count, "page") : Long.toString(count)) + " "
                        + mark.name().toLowerCase(Locale.ROOT));
            }
        }
        return parts.isEmpty() ? "No differences" : String.join(", ", parts);
    }
}
