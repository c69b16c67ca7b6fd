package dev.riffle.model;

import java.util.List;
import java.util.Optional;

/**
 * What all fields of one name hold.
 *
 * @param items one text, the name of a box's state, or the export values of the chosen options. An empty field has none.
 * @param chosen the indexes of those options. It may be empty, and then each item stands for the first option that has it.
 * @param shown the text that a script has made of the value, or has put on a button
 * @param properties empty while they are as the file has them
 */
public record FieldValue(
        String name,
        List<String> items,
        List<Integer> chosen,
        Optional<String> shown,
        Optional<FieldProperties> properties,
        Status status) {
    public static final int LONGEST = 100_000;

    public enum Status {
        USUAL,
        /** A password, which is written nowhere. */
        SECRET,
        /** A script should have worked it out, and did not. The user may type it. */
        UNCALCULATED
    }

    public FieldValue {
        items = List.copyOf(items);
        chosen = List.copyOf(chosen);
    }

    public FieldValue(String name, List<String> items) {
        this(name, items, List.of(), Optional.empty(), Optional.empty(), Status.USUAL);
    }

    /** Its only item, or nothing. */
    public String text() {
        return items.isEmpty() ? "" : items.get(0);
    }

    public boolean holdsTheSameAs(FieldValue other) {
        return items.equals(other.items) && chosen.equals(other.chosen);
    }

    /** What a script made of the old value goes with it. */
    public FieldValue holding(List<String> otherItems, List<Integer> otherChosen) {
        return items.equals(otherItems) && chosen.equals(otherChosen)
                ? this
                : new FieldValue(name, otherItems, otherChosen, Optional.empty(), properties, status);
    }

    public FieldValue shownAs(Optional<String> other) {
        return new FieldValue(name, items, chosen, other, properties, status);
    }

    public FieldValue with(Optional<FieldProperties> other) {
        return new FieldValue(name, items, chosen, shown, other, status);
    }

    public FieldValue with(Status other) {
        return new FieldValue(name, items, chosen, shown, properties, other);
    }
}
