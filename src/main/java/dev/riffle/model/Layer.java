package dev.riffle.model;

import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * One row of a file's list of layers.
 *
 * @param id empty for a mere heading
 * @param on as the file has it
 * @param rivalries the numbers of the radio groups that it is in. Only one layer of a group is on at a time.
 */
public record Layer(Optional<Id> id, String name, int depth, boolean on, List<Integer> rivalries) {
    public static final int MOST = 10_000;
    public static final int DEEPEST = 32;
    public static final int MOST_RIVALRIES = 16;

    /** Its object in the file. */
    public record Id(int number, int generation) {}

    public boolean isRivalOf(Layer other) {
        return !Collections.disjoint(rivalries, other.rivalries);
    }
}
