package dev.riffle.model.reading;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Lines that follow each other and leave a gutter open. They are those from one index of {@code all} up to another. */
record Section(List<List<Run>> all, int from, int to, int start, Gutters gutters) {
    /** In heights of a line: the blank that sets a running head or foot apart from columns. */
    private static final double APART = 1.2;

    /** In heights of a line. No column of prose is narrower. */
    private static final double NARROWEST_PROSE = 7;

    /** No table has this many rows that are numbered one by one beside a single column. */
    private static final int MANY_NUMBERS = 20;

    /** With no more lines than this, the first and the last are rows like the others. */
    private static final int FEW_LINES = 8;

    /** The section whose first line with a gutter is at {@code start}, if there is one. It begins no sooner than {@code free}. */
    static Optional<Section> startingAt(List<List<Run>> all, int start, int free) {
        if (all.get(start).size() < 2 && !isBesideTheNext(all, start)) {
            return Optional.empty();
        }
        double height = Run.heightOf(all.get(start));
        Gutters gutters = new Gutters(Run.GUTTER * height).with(all.get(start));
        int to = start + 1;
        if (gutters.count() == 0 && isBesideTheNext(all, start)) {
            gutters = gutters.with(all.get(to++));
        }
        for (; to < all.size() && gutters.count() > 0; to++) {
            Gutters next = gutters.with(all.get(to));
            boolean marginal = all.size() > FEW_LINES && (to == 1 || to == all.size() - 1) && isApart(all, to, height);
            if (next.keptOf(gutters) == 0 || marginal) {
                break;
            }
            gutters = next;
        }
        int from = start;
        // A later column may begin higher than the first, or a heading stand over it.
        for (; from > free && !(from == 1 && isApart(all, from, height)); from--) {
            Gutters higher = gutters.with(all.get(from - 1));
            if (higher.keptOf(gutters) != gutters.count() || higher.count() != gutters.count()) {
                break;
            }
            gutters = higher;
        }
        Section section = new Section(all, from, to, start, gutters);
        return section.isMoreThanChance(height) ? Optional.of(section) : Optional.empty();
    }

    /** The parts that are read one after another, or none if this is a table. */
    List<List<Run>> columns() {
        List<List<Run>> parts = gutters.part(runs());
        int last = parts.size() - 1;
        if (areLineNumbers(parts.get(0), parts.subList(1, last + 1))) {
            return List.of(parts.get(0), joined(parts.subList(1, last + 1)));
        }
        if (areLineNumbers(parts.get(last), parts.subList(0, last))) {
            return List.of(parts.get(last), joined(parts.subList(0, last)));
        }
        List<List<Run>> columns = new ArrayList<>();
        int first = 0;
        for (int gutter = 0; gutter <= last; gutter++) {
            if (gutter == last || partsColumns(parts, first, gutter)) {
                columns.add(joined(parts.subList(first, gutter + 1)));
                first = gutter + 1;
            }
        }
        if (2 * runs().stream().filter(run -> run.isLeftwards()).count() > runs().size()) {
            Collections.reverse(columns);
        }
        return columns.size() > 1 ? columns : List.of();
    }

    /** Without what stands above and below the table, such as a caption, which would close some of its gutters. */
    Section asTable() {
        Gutters own = new Gutters(Run.GUTTER * Run.heightOf(all.get(start))).with(all.get(start));
        int end = start + 1;
        Gutters atEnd = own;
        for (int at = end; at < to; at++) {
            Gutters next = own.with(all.get(at));
            if (at > start + 2 && next.keptOf(own) < own.count()) {
                break;
            }
            own = next;
            Run first = all.get(at).get(0);
            boolean isRow = all.get(at).size() > 1
                    || own.columnOf(first) > 0
                    || (end == at && first.startsSmall() && !isApart(all, at, first.height() / 3));
            end = isRow ? at + 1 : end;
            atEnd = isRow ? own : atEnd;
        }
        return new Section(all, start, end, start, atEnd);
    }

    List<List<Run>> lines() {
        return all.subList(from, to);
    }

    private List<Run> runs() {
        return joined(lines());
    }

    /** The lines of two columns need not be level with each other. */
    private static boolean isBesideTheNext(List<List<Run>> all, int at) {
        return at + 1 < all.size()
                && all.get(at + 1).get(0).top < all.get(at).get(0).bottom
                && (all.get(at + 1).get(0).left > all.get(at).get(0).right
                        || all.get(at + 1).get(0).right < all.get(at).get(0).left);
    }

    /** Whether there is more blank above a line than there is between the lines around it. */
    private static boolean isApart(List<List<Run>> all, int at, double height) {
        double around = at == 1 ? (all.size() > 2 ? blankAbove(all, 2) : height) : blankAbove(all, at - 1);
        return blankAbove(all, at) > APART * height
                && (blankAbove(all, at) > 1.5 * around || around > 3 * height)
                && all.size() > 2;
    }

    private static double blankAbove(List<List<Run>> all, int at) {
        return all.get(at).get(0).top - all.get(at - 1).get(0).bottom;
    }

    /** Stretched spaces in two lines of a paragraph sometimes lie above each other. */
    private boolean isMoreThanChance(double height) {
        if (gutters.count() == 0 || to - from < 2) {
            return false;
        }
        int[] sizes =
                gutters.part(runs()).stream().mapToInt(List::size).sorted().toArray();
        int second = sizes[sizes.length - 2];
        return second > 2
                || (second == 2 && gutters.widest() > 1.2 * height)
                || (gutters.widest() > 1.2 * height && wrapsBesideOneLine());
    }

    /** A table of one row, or a term beside its description. */
    private boolean wrapsBesideOneLine() {
        return start + 1 < to
                && all.get(start + 1).get(0).startsSmall()
                && !isApart(all, start + 1, all.get(start).get(0).height() / 3);
    }

    /** Numbers that count lines, and not rows or items: the text beside them runs on from one to the next. */
    private static boolean areLineNumbers(List<Run> margin, List<List<Run>> others) {
        if (margin.size() < 2 || !margin.stream().allMatch(Run::isNumber)) {
            return false;
        }
        int[] numbers = margin.stream()
                .mapToInt(run -> Integer.parseInt(run.firstWord()))
                .toArray();
        int step = numbers[1] - numbers[0];
        if (!(step == 1 || step == 5 || step == 10)
                || IntStream.range(1, numbers.length).anyMatch(at -> numbers[at] - numbers[at - 1] != step)) {
            return false;
        }
        List<Run> runs = joined(others);
        List<Run> lines = Run.linesOf(runs);
        long ended = lines.stream().filter(Run::endsSentence).count();
        boolean wordy = lines.stream().mapToInt(Run::words).sum() >= 3 * lines.size();
        boolean runsOn = (ended > 0 && ended < lines.size()) || lines.stream().anyMatch(Run::startsSmall);
        boolean oneColumn = others.size() == 1 || runs.size() < 1.7 * lines.size();
        return (oneColumn && wordy && (runsOn || numbers.length >= MANY_NUMBERS))
                || (!oneColumn && others.stream().allMatch(column -> isProse(Run.linesOf(column))));
    }

    /** Whether a gutter parts two columns of text, and not two columns of a table. */
    private boolean partsColumns(List<List<Run>> parts, int first, int gutter) {
        List<Run> before = joined(parts.subList(first, gutter + 1));
        List<Run> after = joined(parts.subList(gutter + 1, parts.size()));
        List<Run> linesBefore = Run.linesOf(before);
        List<Run> linesAfter = Run.linesOf(after);
        int fewer = Math.min(linesBefore.size(), linesAfter.size());
        List<Run> both = joined(List.of(before, after));
        both.sort(Comparator.comparingInt(Run::drawn));
        long crossings = IntStream.range(1, both.size())
                .filter(at -> gutters.columnOf(both.get(at)) > gutter != gutters.columnOf(both.get(at - 1)) > gutter)
                .count();
        if (crossings <= 1 + fewer / 8) {
            // One side was drawn before the other. So are a form's labels and its values, but those are level.
            int level =
                    linesBefore.size() + linesAfter.size() - Run.levelled(both).size();
            return fewer > 1 && (level < 0.8 * fewer || (isWide(before) && isWide(after) && !isFigures(linesAfter)));
        }
        List<Run> left = Run.linesOf(parts.get(gutter));
        List<Run> right = Run.linesOf(parts.get(gutter + 1));
        boolean cellByCell = crossings < 0.7 * fewer;
        return !cellByCell && isProse(left) && isProse(right) && (fewer > 2 || (runsOn(left) && runsOn(right)));
    }

    private static boolean isWide(List<Run> runs) {
        double left = Collections.min(runs, Run.FROM_THE_LEFT).left;
        return runs.stream().anyMatch(run -> run.right - left > NARROWEST_PROSE * run.height());
    }

    private static boolean isFigures(List<Run> lines) {
        return 2
                        * lines.stream()
                                .filter(line -> line.words() < 5
                                        && Character.isDigit(line.lastChar())
                                        && !Character.isLetter(line.firstChar()))
                                .count()
                > lines.size();
    }

    private static boolean runsOn(List<Run> lines) {
        return !lines.get(0).endsSentence();
    }

    /** Lines of several words, most of which fill their column, and some of which go on with a sentence. */
    private static boolean isProse(List<Run> lines) {
        double width = lines.stream().mapToDouble(Run::width).max().orElse(0);
        return lines.size() > 1
                && width > NARROWEST_PROSE * Run.heightOf(lines)
                && lines.stream()
                                .filter(line -> line.words() >= 3 && line.width() > 0.6 * width)
                                .count()
                        >= 0.5 * lines.size()
                && lines.stream().skip(1).filter(Run::startsSmall).count() >= 0.3 * (lines.size() - 1);
    }

    private static List<Run> joined(List<List<Run>> parts) {
        List<Run> all = new ArrayList<>();
        parts.forEach(all::addAll);
        return all;
    }
}
