package dev.riffle.model.form;

import dev.riffle.model.FieldValue;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What came of an {@link Entry}.
 *
 * @param values those that have changed
 * @param refusal why the entry was not taken, as a sentence. Nothing has changed then.
 * @param messages what the form's scripts said, and what they were not allowed to do
 * @param asks whether a script asked a question, which was answered with No
 * @param failures why a script failed, by the name of its field
 */
public record Filled(
        List<FieldValue> values,
        Optional<String> refusal,
        List<String> messages,
        boolean asks,
        Map<String, String> failures) {
    public static final int MOST_MESSAGES = 5;
    public static final int LONGEST_MESSAGE = 600;

    public static Filled with(List<FieldValue> values) {
        return new Filled(values, Optional.empty(), List.of(), false, Map.of());
    }

    public static Filled refusing(String reason) {
        return new Filled(List.of(), Optional.of(reason), List.of(), false, Map.of());
    }
}
