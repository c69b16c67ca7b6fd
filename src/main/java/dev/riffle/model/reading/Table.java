package dev.riffle.model.reading;

import dev.riffle.model.Gap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Reads a section row by row. A row may be several lines high, where its cells wrap. */
final class Table {
    private final List<List<Run>> lines;
    private final Gutters gutters;

    /** Whether it was drawn from the top, a cell or a line at a time. */
    private final boolean drawnInRows;

    /** The most that two lines are apart, which is how far the rows are if wrapped lines are closer. */
    private final double rowPitch;

    /** For each line, when the first of it and of those below was drawn. */
    private final int[] firstDrawnFrom;

    Table(Section section) {
        lines = section.lines();
        gutters = section.gutters();
        List<List<Run>> columns =
                gutters.part(lines.stream().flatMap(List::stream).toList());
        drawnInRows = columns.stream().allMatch(Table::isDrawnDownwards)
                && columns.get(0).get(columns.get(0).size() - 1).drawn()
                        > columns.get(columns.size() - 1).get(0).drawn();
        firstDrawnFrom = new int[lines.size()];
        for (int at = lines.size() - 1, first = Integer.MAX_VALUE; at >= 0; at--) {
            first = lines.get(at).stream().mapToInt(Run::drawn).reduce(first, Math::min);
            firstDrawnFrom[at] = first;
        }
        double[] pitches = IntStream.range(1, lines.size())
                .mapToDouble(this::pitchAbove)
                .sorted()
                .toArray();
        rowPitch = pitches.length == 0 ? 0 : pitches[pitches.length * 3 / 4];
    }

    /** The lines of each cell in turn. An empty cell is a second tab. */
    List<Run> cells() {
        List<Run> order = new ArrayList<>();
        rows().forEach(row -> addRow(row, order));
        Run last = order.get(order.size() - 1);
        last.gap = last.gap.replace(Gap.LINE, Gap.BLOCK);
        return order;
    }

    /** A cell may run on beside later rows, as the remarks in a form's margin do. */
    private List<List<Run>> rows() {
        List<List<Run>> rows = new ArrayList<>();
        Map<Integer, List<Run>> lastRowByColumn = new HashMap<>();
        Map<Integer, Run> lastByColumn = new HashMap<>();
        for (int at = 0; at < lines.size(); at++) {
            List<Run> fresh = new ArrayList<>();
            for (Run run : lines.get(at)) {
                Run above = lastByColumn.put(gutters.columnOf(run), run);
                (above != null && run.readsOnFrom(above)
                                ? lastRowByColumn.getOrDefault(gutters.columnOf(run), fresh)
                                : fresh)
                        .add(run);
            }
            if (!fresh.isEmpty() && (rows.isEmpty() || !continues(rows.get(rows.size() - 1), fresh, at))) {
                rows.add(new ArrayList<>());
            }
            List<Run> row = rows.get(rows.size() - 1);
            row.addAll(fresh);
            fresh.forEach(run -> lastRowByColumn.put(gutters.columnOf(run), row));
        }
        return rows;
    }

    private void addRow(List<Run> row, List<Run> order) {
        String before = "";
        for (List<Run> cell : gutters.part(row)) {
            if (!order.isEmpty()) {
                order.get(order.size() - 1).gap += before;
            }
            List<Run> wrapped = Run.linesOf(cell);
            for (int at = 0; at < wrapped.size(); at++) {
                wrapped.get(at).gap =
                        at + 1 < wrapped.size() ? Paragraphs.wrapBetween(wrapped.get(at), wrapped.get(at + 1)) : "";
            }
            order.addAll(wrapped);
            before = Gap.CELL;
        }
        order.get(order.size() - 1).gap += Gap.LINE;
    }

    private boolean continues(List<Run> row, List<Run> line, int at) {
        int lastDrawn = row.stream().mapToInt(Run::drawn).max().orElseThrow();
        if (drawnInRows && firstDrawnFrom[at] < lastDrawn) {
            return true;
        }
        List<List<Run>> above = gutters.part(row);
        List<List<Run>> below = gutters.part(line);
        if (line.stream().anyMatch(run -> above.get(gutters.columnOf(run)).isEmpty() && reachesInto(row, run))) {
            return true;
        }
        boolean goesOn = false;
        for (int column = 0; column < below.size(); column++) {
            if (!below.get(column).isEmpty()) {
                List<Run> cell = Run.linesOf(above.get(column));
                Run next = Run.linesOf(below.get(column)).get(0);
                if (cell.isEmpty() || !wraps(cell.get(cell.size() - 1), next, column)) {
                    return false;
                }
                goesOn |= next.startsSmall() && !cell.get(0).startsSmall();
            }
        }
        return goesOn
                || pitchAbove(at) < 0.88 * rowPitch
                || (below.get(0).isEmpty() && line.stream().anyMatch(run -> Character.isLetter(run.firstChar())));
    }

    /** A cell that is centred beside two lines begins before the first of them ends. */
    private static boolean reachesInto(List<Run> row, Run run) {
        return row.stream().anyMatch(other -> other.bottom - run.top > run.height() / 4);
    }

    private boolean wraps(Run above, Run below, int column) {
        return above.width() + below.firstWordWidth() > 0.9 * gutters.widthOf(column)
                && below.top - above.bottom < 0.7 * above.height()
                && (above.words() > 1 || Character.isLetter(above.firstChar()));
    }

    private double pitchAbove(int at) {
        return lines.get(at).get(0).middle() - lines.get(at - 1).get(0).middle();
    }

    private static boolean isDrawnDownwards(List<Run> column) {
        return !column.isEmpty()
                && IntStream.range(1, column.size())
                        .allMatch(at -> column.get(at).drawn()
                                        > column.get(at - 1).drawn()
                                || column.get(at).top < column.get(at - 1).middle());
    }
}
