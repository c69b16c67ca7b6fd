package dev.riffle.model;

import java.util.List;

/**
 * What a form's script may change about a field, besides its value.
 *
 * @param displays one for each of its widgets
 * @param textColour like the other two, grey, RGB or CMYK. An empty one is transparent.
 */
public record FieldProperties(
        List<Display> displays,
        boolean readOnly,
        boolean required,
        List<Double> textColour,
        List<Double> fillColour,
        List<Double> borderColour,
        List<Option> options) {
    /** Where a widget is shown, in the order of the numbers that scripts use. */
    public enum Display {
        VISIBLE,
        HIDDEN,
        NO_PRINT,
        NO_VIEW;

        public boolean isOnScreen() {
            return this == VISIBLE || this == NO_PRINT;
        }
    }

    /** Several options may have the same export value. */
    public record Option(String value, String label) {}

    public FieldProperties with(List<Display> other) {
        return new FieldProperties(other, readOnly, required, textColour, fillColour, borderColour, options);
    }

    public FieldProperties coloured(List<Double> text, List<Double> fill, List<Double> border) {
        return new FieldProperties(displays, readOnly, required, text, fill, border, options);
    }

    public FieldProperties offering(List<Option> others) {
        return new FieldProperties(
                displays, readOnly, required, textColour, fillColour, borderColour, List.copyOf(others));
    }
}
