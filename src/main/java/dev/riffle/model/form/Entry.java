package dev.riffle.model.form;

import dev.riffle.model.FieldValue;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One thing that the user does to a form.
 *
 * @param name that of the field that it is done to. It is empty for a reset that no button asked for.
 * @param widget which of that field's widgets
 * @param typed the text as it was typed, if any was
 * @param values what it gives before any script has run
 */
public record Entry(Stage stage, String name, int widget, Optional<String> typed, List<FieldValue> values) {
    public enum Stage {
        /** The user is still in the field. Totals follow, but nothing is checked or said. */
        UNFINISHED,
        FINISHED,
        PRESSED,
        /** Pressed once more, with Yes as the answer to what its script asked. */
        CONFIRMED
    }

    /** Text that the field's format refuses is kept as it is, since it may be only half typed. */
    public static Entry typing(Field field, int widget, String typed) {
        FieldValue value;
        try {
            value = field.reading(typed);
        } catch (IllegalArgumentException refused) {
            value = field.holding(typed);
        }
        return new Entry(Stage.UNFINISHED, field.name(), widget, Optional.of(typed), List.of(value));
    }

    public static Entry choosing(Field field, int widget, Collection<Integer> indexes) {
        return new Entry(Stage.UNFINISHED, field.name(), widget, Optional.empty(), List.of(field.choosing(indexes)));
    }

    /** A check box that is ticked is cleared, but a radio button stays. */
    public static Entry pressing(FormFields form, Field field, int widget) {
        Field.Widget pressed = field.widgets().get(widget);
        boolean clears =
                field.kind() == Field.Kind.CHECK_BOX && field.value().text().equals(pressed.state());
        return new Entry(
                Stage.PRESSED,
                field.name(),
                widget,
                Optional.empty(),
                Stream.concat(
                                Stream.of(field)
                                        .filter(Field::isBox)
                                        .map(box -> box.holding(clears ? "" : pressed.state())),
                                resetOf(pressed.actions().resets().stream().flatMap(name -> form.find(name).stream()))
                                        .stream())
                        .toList());
    }

    public static Entry resetting(FormFields form) {
        return new Entry(Stage.FINISHED, "", 0, Optional.empty(), resetOf(form.all().stream()));
    }

    public Entry at(Stage other) {
        return new Entry(other, name, widget, typed, values);
    }

    public boolean isPress() {
        return stage == Stage.PRESSED || stage == Stage.CONFIRMED;
    }

    /** Why the field's format refuses what was typed, if it does. */
    public Optional<String> refusalBy(FormFields form) {
        try {
            typed.ifPresent(text -> form.find(name).ifPresent(field -> field.reading(text)));
            return Optional.empty();
        } catch (IllegalArgumentException refused) {
            return Optional.ofNullable(refused.getMessage());
        }
    }

    /** What the user could not have changed stays. */
    private static List<FieldValue> resetOf(Stream<Field> fields) {
        return fields.filter(field -> field.holdsAValue() && field.isOpenToUser())
                .map(field -> field.holding(field.usual()))
                .toList();
    }
}
