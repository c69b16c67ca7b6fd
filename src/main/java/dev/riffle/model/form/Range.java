package dev.riffle.model.form;

import java.math.BigDecimal;
import java.util.Optional;

/** Acrobat's {@code AFRange_Validate}. Both limits are allowed. */
record Range(Optional<BigDecimal> least, Optional<BigDecimal> most) {
    static Optional<Range> of(String script) {
        return StandardCall.in(script)
                .filter(call -> call.function().equals("AFRange_Validate"))
                .map(call -> new Range(
                        Numbers.of(call.text(1)).filter(limit -> call.flag(0)),
                        Numbers.of(call.text(3)).filter(limit -> call.flag(2))));
    }

    /** Throws {@link IllegalArgumentException}, with a reason for people, if the value is outside. */
    void require(String value) {
        boolean inside = Numbers.of(value)
                .filter(number ->
                        least.map(limit -> number.compareTo(limit) >= 0).orElse(true))
                .filter(number ->
                        most.map(limit -> number.compareTo(limit) <= 0).orElse(true))
                .isPresent();
        if (!inside) {
            throw new IllegalArgumentException("it takes a number"
                    + least.map(limit -> " from " + Numbers.stored(limit)).orElse("")
                    + most.map(limit -> " up to " + Numbers.stored(limit)).orElse(""));
        }
    }
}
