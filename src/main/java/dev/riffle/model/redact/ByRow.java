package dev.riffle.model.redact;

import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Quad;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Things on a page, sorted into rows by where they lie, so that those near a place are found without trying them all. */
final class ByRow<T> {
    private static final int ROWS = 256;

    private record Entry<T>(Area area, T thing) {}

    private final Map<Integer, List<Entry<T>>> rows = new HashMap<>();

    static ByRow<Quad> of(List<Quad> quads) {
        ByRow<Quad> all = new ByRow<>();
        quads.forEach(quad -> all.add(quad.bounds(), quad));
        return all;
    }

    void add(Area area, T thing) {
        rowsOf(area)
                .forEach(row ->
                        rows.computeIfAbsent(row, first -> new ArrayList<>()).add(new Entry<>(area, thing)));
    }

    /** Those that touch an area. One may come several times. */
    Stream<T> near(Area area) {
        return rowsOf(area)
                .boxed()
                .flatMap(row -> rows.getOrDefault(row, List.of()).stream())
                .filter(entry -> entry.area().touches(area))
                .map(Entry::thing);
    }

    private static IntStream rowsOf(Area area) {
        return IntStream.rangeClosed(rowAt(area.top()), rowAt(area.bottom()));
    }

    private static int rowAt(double y) {
        return (int) Math.max(-1, Math.min(y * ROWS, ROWS));
    }
}
