package dev.riffle.model.overview;

import dev.riffle.model.Page;
import dev.riffle.model.Pages;
import dev.riffle.model.compare.Comparison;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The pages that an overview shows: some or all of a document's, and among them those that a comparison found removed.
 * A <em>cell</em> is a place in this list. Every page has its name in the document as its label.
 */
public final class OverviewTable {
    public static final OverviewTable EMPTY = of(Pages.NONE, position -> true, Comparison.NONE, false, Map.of());

    private final Pages cells;

    /** For a removed page, the position that it would come before. */
    private final int[] positions;

    private final BitSet removed;
    private final Map<Integer, String> titles;

    private OverviewTable(Pages cells, int[] positions, BitSet removed, Map<Integer, String> titles) {
        this.cells = cells;
        this.positions = positions;
        this.removed = removed;
        this.titles = titles;
    }

    public static OverviewTable of(
            Pages pages,
            IntPredicate wanted,
            Comparison comparison,
            boolean withRemoved,
            Map<Integer, String> chapters) {
        List<Page> cells = new ArrayList<>();
        IntStream.Builder positions = IntStream.builder();
        BitSet removed = new BitSet();
        Map<Integer, String> titles = new HashMap<>();
        Map<Integer, List<Page>> lost = withRemoved ? comparison.removedAmong(pages) : Map.of();
        String unshownTitle = null;
        for (int position = 0; position <= pages.count(); position++) {
            boolean exists = position < pages.count();
            for (Page page : lost.getOrDefault(position, List.of())) {
                removed.set(cells.size());
                cells.add(page.named("was "
                        + (page.label().isEmpty() ? Pages.numberAt(page.id().index()) : page.label())));
                positions.add(position);
            }
            unshownTitle = chapters.getOrDefault(position, unshownTitle);
            if (exists && wanted.test(position)) {
                if (unshownTitle != null) {
                    titles.put(cells.size(), unshownTitle);
                    unshownTitle = null;
                }
                cells.add(pages.get(position).named(pages.captionAt(position)));
                positions.add(position);
            }
        }
        return new OverviewTable(new Pages(cells), positions.build().toArray(), removed, titles);
    }

    /** A cell for each page, and nothing else. */
    public static OverviewTable whole(Pages pages) {
        return new OverviewTable(pages, IntStream.range(0, pages.count()).toArray(), new BitSet(), Map.of());
    }

    public Pages cells() {
        return cells;
    }

    /** Empty for a removed page. */
    public OptionalInt positionOf(int cell) {
        return removed.get(cell) ? OptionalInt.empty() : OptionalInt.of(positions[cell]);
    }

    /** The position that a page would get if it were put just before, or just after, a cell. */
    public int gapBeside(int cell, boolean after) {
        return positions[cell] + (after && !removed.get(cell) ? 1 : 0);
    }

    /** The cell of the page at a position, or the nearest after it, or the last. */
    public int cellNear(int position) {
        return IntStream.range(0, positions.length)
                .filter(cell -> positions[cell] >= position && !removed.get(cell))
                .findFirst()
                .orElse(cells.clamp(positions.length));
    }

    /** The cell after the last of the section that has a cell. */
    public int endOfSection(int cell) {
        return titles.keySet().stream()
                .filter(start -> start > cell)
                .min(Integer::compare)
                .orElse(cells.count());
    }

    /** Present if a section starts at the cell. */
    public Optional<String> titleAt(int cell) {
        return Optional.ofNullable(titles.get(cell));
    }
}
