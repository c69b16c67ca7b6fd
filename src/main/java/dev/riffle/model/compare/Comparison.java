package dev.riffle.model.compare;

import dev.riffle.model.Page;
import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import dev.riffle.model.Sentences;
import dev.riffle.model.layout.Anchor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** How a document's pages stand to those of another version. */
public final class Comparison {
    public enum Mark {
        CHANGED,
        /** Known to have moved as a whole, and to have no other change. */
        SHIFTED,
        ADDED,
        REMOVED
    }

    /** A page that is marked, and the position in the document that it has or would come before. */
    public record Stop(PageId page, Mark mark, int position) {}

    public static final Comparison NONE = new Comparison(Pages.NONE, Pages.NONE);

    private final Map<PageId, Mark> marks = new HashMap<>();

    /** For each page that both versions have, its counterpart in the other version. */
    private final Map<PageId, Page> counterparts = new HashMap<>();

    /** For a page that only one version has, the position in the other that it would come before. */
    private final Map<PageId, Integer> gaps = new HashMap<>();

    private final Pages before;
    private final Pages after;

    /** Removed pages, by the page that they came before. */
    private final Map<PageId, List<Page>> removedBefore = new LinkedHashMap<>();

    private List<Page> removedAtEnd = List.of();

    private Comparison(Pages before, Pages after) {
        this.before = before;
        this.after = after;
    }

    public static Comparison of(
            Pages before, List<Fingerprint> beforePrints, Pages after, List<Fingerprint> afterPrints) {
        Comparison result = new Comparison(before, after);
        int nextBefore = 0;
        int nextAfter = 0;
        List<Page> removed = new ArrayList<>();
        for (Alignment.Pair pair : Alignment.of(beforePrints, afterPrints)) {
            nextBefore = Math.max(nextBefore, pair.before() + 1);
            nextAfter = Math.max(nextAfter, pair.after() + 1);
            if (pair.after() < 0) {
                result.gaps.put(before.get(pair.before()).id(), nextAfter);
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
                result.gaps.put(page, nextBefore);
                continue;
            }
            result.counterparts.put(page, before.get(pair.before()));
            result.counterparts.put(before.get(pair.before()).id(), after.get(pair.after()));
            if (beforePrints.get(pair.before()).exact()
                    != afterPrints.get(pair.after()).exact()) {
                result.marks.put(page, Mark.CHANGED);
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

    /** The same, once some changed pages are known to have only shifted. */
    public Optional<Mark> markOf(PageId page, Set<PageId> shifted) {
        return shifted.contains(page) ? Optional.of(Mark.SHIFTED) : markOf(page);
    }

    public boolean isChanged(PageId page) {
        return marks.get(page) == Mark.CHANGED;
    }

    /** The pages of the earlier version. */
    public Pages before() {
        return before;
    }

    /** The document's pages, as they were compared. */
    public Pages after() {
        return after;
    }

    /** The page in the other version that corresponds to this one. */
    public Optional<Page> counterpartOf(PageId page) {
        return Optional.ofNullable(counterparts.get(page));
    }

    /**
     * Carries a spot on a page of one version to the other version's pages. If they lack that page, the spot goes to
     * the gap where it would be.
     */
    public Optional<Anchor> carried(PageId page, Anchor spot, Pages to) {
        Integer gap = gaps.get(page);
        if (gap == null) {
            return counterpartOf(page)
                    .flatMap(other -> to.positionOf(other.id()).stream()
                            .mapToObj(spot::onPageAt)
                            .findAny());
        }
        Pages other = marks.get(page) == Mark.ADDED ? before : after;
        return to.positionOf(other.get(other.clamp(gap)).id()).stream()
                .mapToObj(at -> new Anchor(at, spot.across(), gap == other.count() ? 1 : 0, 0, 0))
                .findAny();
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

    /** In the order of the document's pages as they now are. */
    public List<Stop> stopsAmong(Pages pages) {
        Map<Integer, List<Page>> removed = removedAmong(pages);
        List<Stop> stops = new ArrayList<>();
        IntStream.rangeClosed(0, pages.count()).forEach(at -> {
            removed.getOrDefault(at, List.of())
                    .forEach(page -> stops.add(new Stop(page.id(), Mark.REMOVED, pages.clamp(at))));
            if (at < pages.count()) {
                markOf(pages.get(at).id())
                        .ifPresent(mark -> stops.add(new Stop(pages.get(at).id(), mark, at)));
            }
        });
        return stops;
    }

    /** A removed page has the name that it had in the earlier version. */
    public String nameOf(Stop stop, Pages pages) {
        Pages own = stop.mark() == Mark.REMOVED ? before : pages;
        return own.nameAt(own.positionOf(stop.page()).orElse(0));
    }

    /** "2 pages changed, 1 added". */
    public String describe(Set<PageId> shifted) {
        List<String> parts = new ArrayList<>();
        for (Mark mark : Mark.values()) {
            long count = marks.keySet().stream()
                    .filter(page -> markOf(page, shifted).orElseThrow() == mark)
                    .count();
            if (count > 0) {
                parts.add((parts.isEmpty() ? Sentences.count(count, "page") : Long.toString(count)) + " "
                        + mark.name().toLowerCase(Locale.ROOT));
            }
        }
        return parts.isEmpty() ? "No differences" : String.join(", ", parts);
    }
}
