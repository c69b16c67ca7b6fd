package dev.riffle.model;

import java.util.List;
import java.util.Optional;

/**
 * One row of a file's list of layers.
 *
 * @param id empty for a mere heading
 * @param on as the file has it
 * @param rivals the layers that go off when this one comes on
 */
public record Layer(Optional<Id> id, String name, int depth, boolean on, List<Id> rivals) {
    public static final int MOST = 10_000;
    public static final int DEEPEST = 32;

    /** Its object in the file. */
    public record Id(int number, int generation) {}
}
