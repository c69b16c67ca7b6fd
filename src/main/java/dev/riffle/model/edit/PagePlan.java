package dev.riffle.model.edit;

import dev.riffle.model.PageKey;
import dev.riffle.model.geometry.Rotation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Which pages a document has, in what order and how they are turned. It names pages and knows nothing of their sizes.
 * It is kept as runs of neighbouring pages, so that a long history of plans is small.
 */
public record PagePlan(List<Run> runs) {
    /**
     * Pages that follow each other in their file, and are turned alike.
     *
     * @param file 0 for the document's own, and then each that was inserted
     * @param labelPrefix unless it is empty, the pages are labelled by it and their number in the file
     */
    public record Run(int file, int from, int count, Rotation turn, String labelPrefix) {
        public static Run whole(int file, int count, String labelPrefix) {
            return new Run(file, 0, count, Rotation.NONE, labelPrefix);
        }

        public PageKey firstPage() {
            return new PageKey(file, from);
        }

        private Run part(int first, int length, Rotation newTurn) {
            return new Run(file, first, length, newTurn, labelPrefix);
        }
    }

    public PagePlan {
        runs = List.copyOf(runs);
    }

    /** The indexes of those pages of a file that are in it. */
    public BitSet pagesOf(int file) {
        BitSet pages = new BitSet();
        runs.stream().filter(run -> run.file() == file).forEach(run -> pages.set(run.from(), run.from() + run.count()));
        return pages;
    }

    /** Whether it is all of a file's pages and no others, in their order. They may be turned. */
    public boolean hasInOrder(int file, int count) {
        int next = 0;
        for (Run run : runs) {
            if (run.file() != file || run.from() != next) {
                return false;
            }
            next += run.count();
        }
        return next == count;
    }

    /** A run for each page. */
    public List<Run> singles() {
        List<Run> pages = new ArrayList<>();
        runs.forEach(run -> IntStream.range(run.from(), run.from() + run.count())
                .forEach(index -> pages.add(run.part(index, 1, run.turn()))));
        return pages;
    }

    /** Throws {@link IllegalArgumentException} if no page would be left. */
    PagePlan keeping(IntPredicate wanted) {
        return joined(pick(singles(), wanted));
    }

    /** The function gives the new turn of the page at each position. */
    PagePlan turned(BiFunction<Integer, Run, Rotation> turns) {
        List<Run> pages = singles();
        return joined(IntStream.range(0, pages.size())
                .mapToObj(at -> pages.get(at).part(pages.get(at).from(), 1, turns.apply(at, pages.get(at))))
                .toList());
    }

    PagePlan moved(Positions positions, int gap) {
        List<Run> pages = singles();
        List<Run> order = new ArrayList<>(pick(pages, position -> position < gap && !positions.contains(position)));
        order.addAll(pick(pages, positions::contains));
        order.addAll(pick(pages, position -> position >= gap && !positions.contains(position)));
        return joined(order);
    }

    /** The function gives, for each place among those pages, the place of the page that is to go there. */
    PagePlan reordered(Positions positions, IntUnaryOperator from) {
        List<Run> pages = singles();
        List<Run> picked = pick(pages, positions::contains);
        int[] places = positions.stream().toArray();
        IntStream.range(0, places.length)
                .forEach(place -> pages.set(places[place], picked.get(from.applyAsInt(place))));
        return joined(pages);
    }

    PagePlan with(Run inserted, int gap) {
        List<Run> pages = singles();
        pages.add(Math.min(gap, pages.size()), inserted);
        return joined(pages);
    }

    /** With just the first pages of a file that it has, in order and where the first of that file was. */
    PagePlan withFirstPagesOf(int file, int count) {
        if (pagesOf(file).cardinality() == count && pagesOf(file).length() == count) {
            return this;
        }
        List<Run> others = new ArrayList<>(runs);
        int place = IntStream.range(0, runs.size())
                .filter(at -> runs.get(at).file() == file)
                .findFirst()
                .orElseThrow();
        others.removeIf(run -> run.file() == file);
        others.add(place, Run.whole(file, count, runs.get(place).labelPrefix()));
        return joined(others);
    }

    private static List<Run> pick(List<Run> pages, IntPredicate wanted) {
        return IntStream.range(0, pages.size())
                .filter(wanted)
                .mapToObj(pages::get)
                .toList();
    }

    private static PagePlan joined(List<Run> parts) {
        if (parts.isEmpty()) {
            throw new IllegalArgumentException("a document needs at least one page");
        }
        List<Run> runs = new ArrayList<>();
        Run open = parts.get(0);
        for (Run next : parts.subList(1, parts.size())) {
            if (next.file() == open.file() && next.turn() == open.turn() && next.from() == open.from() + open.count()) {
                open = open.part(open.from(), open.count() + next.count(), open.turn());
            } else {
                runs.add(open);
                open = next;
            }
        }
        runs.add(open);
        return new PagePlan(runs);
    }
}
