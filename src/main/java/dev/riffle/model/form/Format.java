package dev.riffle.model.form;

import java.math.BigDecimal;
import java.util.Optional;

/** How a field shows its value, and reads what is typed into it. These are Acrobat's helpers, whether a script calls them or Riffle does. */
public sealed interface Format permits Format.Plain, NumberStyle, DateStyle, Mask {

    /** That of a field with these two scripts. */
    static Format of(String format, String keystroke) {
        return of(format).or(() -> of(keystroke)).orElse(Plain.TEXT);
    }

    /** Empty unless the script is one call of a helper. */
    static Optional<Format> of(String script) {
        return StandardCall.in(script).flatMap(Format::of);
    }

    static Optional<Format> of(StandardCall call) {
        return NumberStyle.of(call).or(() -> DateStyle.of(call)).or(() -> Mask.of(call));
    }

    /** The value to store. Throws {@link IllegalArgumentException}, with a sentence for the user, if it has none. */
    String read(String typed);

    /** A value that makes no sense is shown as it is. */
    String show(String value);

    /** The text to edit when the field gets the focus again. It reads back as the same value. */
    default String forTyping(String value) {
        return value;
    }

    default boolean showsInRed(String value) {
        return false;
    }

    /** Empty for a value that is no number. Throws {@link IllegalArgumentException} if it could be either of two. */
    default Optional<BigDecimal> numberIn(String value) {
        Optional<BigDecimal> number = Numbers.ofValue(value, '.');
        if (!number.equals(Numbers.ofValue(value, ','))) {
            throw new IllegalArgumentException("the comma in " + value + " could mark thousands or decimals");
        }
        return number;
    }

    enum Plain implements Format {
        TEXT;

        @Override
        public String read(String typed) {
            return typed;
        }

        @Override
        public String show(String value) {
            return value;
        }
    }
}
