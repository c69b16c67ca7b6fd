package dev.riffle.model.mark;

import dev.riffle.model.measure.Scale;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * How another program has styled a mark, beyond its colour and size. Riffle draws that, and leaves it as it is.
 *
 * @param fill as 0xRRGGBB
 * @param dashes the lengths of dashes and gaps, in points
 * @param ends the names of the shapes at a line's two ends
 * @param border the width of a text box's frame, in points
 * @param alignment of a text box's lines: 0 for left, 1 for centred and 2 for right
 * @param name that of a stamp
 * @param scale that of a measurement, which Riffle gives its own too
 */
public record Style(
        double opacity,
        OptionalInt fill,
        List<Double> dashes,
        List<String> ends,
        double border,
        int alignment,
        String name,
        Optional<Scale> scale) {
    public static final Style PLAIN =
            new Style(1, OptionalInt.empty(), List.of(), List.of(), 0, 0, "", Optional.empty());
    public static final int MOST_DASHES = 16;
    public static final int LONGEST_NAME = 200;

    public Style {
        opacity = Math.max(0, Math.min(opacity, 1));
        boolean canBeDrawn = dashes.stream().allMatch(length -> length >= 0)
                && dashes.stream().anyMatch(length -> length >= 0.1);
        dashes = canBeDrawn ? dashes.stream().limit(MOST_DASHES).toList() : List.of();
        ends = ends.size() == 2 ? List.copyOf(ends) : List.of();
    }

    public Style with(Optional<Scale> other) {
        return new Style(opacity, fill, dashes, ends, border, alignment, name, other);
    }
}
