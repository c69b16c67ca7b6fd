package dev.riffle.model.form;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Acrobat's {@code AFSimple_Calculate}. A name also stands for all the fields beneath it. */
record Calculation(Operation operation, List<String> names) {
    enum Operation {
        SUM,
        PRD,
        AVG,
        MIN,
        MAX
    }

    /** As precise as the doubles that Acrobat works in, without their 0.30000000000000004. */
    private static final MathContext PRECISION = MathContext.DECIMAL64;

    static Optional<Calculation> of(String script) {
        return StandardCall.in(script)
                .filter(call -> call.function().equals("AFSimple_Calculate"))
                .flatMap(call -> Arrays.stream(Operation.values())
                        .filter(operation -> operation.name().equals(call.text(0)))
                        .findAny()
                        .map(operation -> new Calculation(operation, namesIn(call))));
    }

    /** The names come in an array, or in one string with commas. */
    private static List<String> namesIn(StandardCall call) {
        return call.arguments().size() == 2
                ? Stream.concat(
                                Stream.of(call.text(1)),
                                Stream.of(call.text(1).split(",", -1)).map(String::strip))
                        .distinct()
                        .toList()
                : call.arguments().subList(1, call.arguments().size());
    }

    /** A value that is no number counts as zero. Empty if the result is too large for anybody's form. */
    Optional<String> resultOf(List<String> values) {
        Stream<BigDecimal> numbers =
                values.stream().map(value -> Numbers.of(value).orElse(BigDecimal.ZERO));
        BigDecimal result = numbers.reduce((one, other) -> switch (operation) {
                    case SUM, AVG -> one.add(other);
                    case PRD -> one.multiply(other, PRECISION);
                    case MIN -> one.min(other);
                    case MAX -> one.max(other);
                })
                .orElse(BigDecimal.ZERO);
        BigDecimal whole = operation == Operation.AVG
                ? result.divide(BigDecimal.valueOf(Math.max(1, values.size())), PRECISION)
                : result;
        return Math.abs(whole.scale()) > 60 ? Optional.empty() : Optional.of(Numbers.stored(whole));
    }
}
