package dev.riffle.model.reading;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The upright strips that some runs leave empty between them. They part the runs into columns. */
final class Gutters {
    private record Stretch(double left, double right) {}

    /** What the columns take up, from the left. */
    private final List<Stretch> columns;

    private final double narrowest;

    Gutters(double narrowest) {
        this(List.of(), narrowest);
    }

    private Gutters(List<Stretch> columns, double narrowest) {
        this.columns = columns;
        this.narrowest = narrowest;
    }

    /** Those that are left once some more runs are there. */
    Gutters with(List<Run> runs) {
        List<Stretch> all = new ArrayList<>(columns);
        // The number of a line may stand only a typewriter's space from its text.
        runs.forEach(run -> all.add(new Stretch(
                run.left, run.isNumber() ? Math.max(run.left, run.right - 0.3 * run.height()) : run.right)));
        all.sort((one, other) -> Double.compare(one.left(), other.left()));
        List<Stretch> merged = new ArrayList<>();
        for (Stretch next : all) {
            Stretch last = merged.isEmpty() ? null : merged.get(merged.size() - 1);
            if (last != null && next.left() - last.right() < narrowest) {
                merged.set(merged.size() - 1, new Stretch(last.left(), Math.max(last.right(), next.right())));
            } else {
                merged.add(next);
            }
        }
        return new Gutters(merged, narrowest);
    }

    int count() {
        return columns.size() - 1;
    }

    /** How many of some earlier gutters are still open, however much narrower. */
    int keptOf(Gutters earlier) {
        int kept = 0;
        for (int gutter = 0, own = 0; gutter < earlier.count(); gutter++) {
            while (own < count()
                    && columns.get(own + 1).left()
                            <= earlier.columns.get(gutter).right()) {
                own++;
            }
            kept += own < count()
                            && columns.get(own).right()
                                    < earlier.columns.get(gutter + 1).left()
                    ? 1
                    : 0;
        }
        return kept;
    }

    double widest() {
        return IntStream.range(0, count())
                .mapToDouble(at -> columns.get(at + 1).left() - columns.get(at).right())
                .max()
                .orElse(0);
    }

    int columnOf(Run run) {
        int column = 0;
        while (column < count() && run.left >= columns.get(column + 1).left()) {
            column++;
        }
        return column;
    }

    double widthOf(int column) {
        return columns.get(column).right() - columns.get(column).left();
    }

    /** The runs of each column, some of which may have none. */
    List<List<Run>> part(List<Run> runs) {
        List<List<Run>> parts = new ArrayList<>();
        columns.forEach(column -> parts.add(new ArrayList<>()));
        runs.forEach(run -> parts.get(columnOf(run)).add(run));
        return parts;
    }
}
