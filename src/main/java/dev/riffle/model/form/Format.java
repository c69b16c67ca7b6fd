package dev.riffle.model.form;

/** How a field shows its value, and reads what is typed into it. */
public sealed interface Format permits Format.Plain, NumberStyle, DateStyle {
    /** A script that Riffle does not know leaves the value as it is. */
    static Format of(String script) {
        return StandardCall.in(script)
                .flatMap(call -> NumberStyle.of(call).or(() -> DateStyle.of(call)))
                .orElse(new Plain());
    }

    /** The value to store. Throws {@link IllegalArgumentException}, with a reason for people, if it has none. */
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

    record Plain() implements Format {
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
