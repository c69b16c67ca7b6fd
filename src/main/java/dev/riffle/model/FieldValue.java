package dev.riffle.model;

import java.util.List;

/**
 * What all fields of one name hold.
 *
 * @param items one text, the name of a box's state, or the chosen options. An empty field has none.
 */
public record FieldValue(String name, List<String> items) {
    public static final int LONGEST = 100_000;

    public FieldValue {
        items = List.copyOf(items);
    }
}
