package dev.riffle.model.edit;

import dev.riffle.model.Pages;
import dev.riffle.model.Rotation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Which pages a document has, in what order and how they are turned. An edit gives a new plan and touches no file. A
 * plan is kept as runs of neighbouring pages, so that a long history of them is small.
 */
public record PagePlan(List<Run> runs) {
    /** Pages that follow each other in their file, and are turned alike. */
    public record Run(Pages file, int from, int count, Rotation turn) {}

    public PagePlan {
        runs = List.copyOf(runs);
    }

    public static PagePlan of(Pages file) {
        return new PagePlan(List.of(new Run(file, 0, file.count(), Rotation.NONE)));
    }

    public Pages pages() {
        if (runs.size() == 1 && equals(of(runs.get(0).file()))) {
            return runs.get(0).file();
        }
        return new Pages(singles().stream()
                .map(page -> page.file().get(page.from()).turned(page.turn()))
                .toList());
    }

    /** Throws {@link IllegalArgumentException} if no page would be left. */
    public PagePlan without(BitSet positions) {
        return joined(pick(singles(), position -> !positions.get(position)));
    }

    public PagePlan only(BitSet positions) {
        return joined(pick(singles(), positions::get));
    }

    public PagePlan turned(BitSet positions, Rotation by) {
        List<Run> pages = singles();
        positions.stream().filter(position -> position < pages.size()).forEach(position -> {
            Run page = pages.get(position);
            pages.set(position, new Run(page.file(), page.from(), 1, page.turn().plus(by)));
        });
        return joined(pages);
    }

    /** Gathers pages, in their present order, into the gap before a position. */
    public PagePlan moved(BitSet positions, int gap) {
        List<Run> pages = singles();
        List<Run> order = new ArrayList<>(pick(pages, position -> position < gap && !positions.get(position)));
        order.addAll(pick(pages, positions::get));
        order.addAll(pick(pages, position -> position >= gap && !positions.get(position)));
        return joined(order);
    }

    /** Puts all of a file's pages into the gap before a position. */
    public PagePlan with(Pages file, int gap) {
        List<Run> pages = singles();
        pages.addAll(Math.min(gap, pages.size()), of(file).runs());
        return joined(pages);
    }

    private List<Run> singles() {
        List<Run> pages = new ArrayList<>();
        runs.forEach(run -> IntStream.range(run.from(), run.from() + run.count())
                .forEach(index -> pages.add(new Run(run.file(), index, 1, run.turn()))));
        return pages;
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
            if (next.file().equals(open.file())
                    && next.turn() == open.turn()
                    && next.from() == open.from() + open.count()) {
                open = new Run(open.file(), open.from(), open.count() + next.count(), open.turn());
            } else {
                runs.add(open);
                open = next;
            }
        }
        runs.add(open);
        return new PagePlan(runs);
    }
}
