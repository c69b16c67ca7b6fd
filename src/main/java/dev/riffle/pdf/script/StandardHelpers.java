package dev.riffle.pdf.script;

import dev.riffle.model.FieldProperties;
import dev.riffle.model.form.Field;
import dev.riffle.model.form.FormFields;
import dev.riffle.model.form.Format;
import dev.riffle.model.form.NumberStyle;
import dev.riffle.model.form.StandardCall;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The functions that Acrobat's dialogs write into forms. Those that format and read a value only pass it to its {@link Format}. */
record StandardHelpers(FormScope scope) {
    private static final List<String> FORMATS = List.of("AFNumber_", "AFPercent_", "AFDate_", "AFTime_", "AFSpecial_");
    private static final Pattern DIGITS = Pattern.compile("\\d+");

    static void define(Members global, FormScope scope) {
        StandardHelpers helpers = new StandardHelpers(scope);
        for (String family : FORMATS) {
            for (String variant : List.of("", "Ex")) {
                helpers.defineFormat(global, family + "Format" + variant, helpers::format);
                helpers.defineFormat(global, family + "Keystroke" + variant, helpers::keystroke);
            }
        }
        global.procedure("AFRange_Validate", helpers::validateRange);
        global.procedure("AFSimple_Calculate", helpers::calculate);
        global.function("AFSimple", given -> combined(given.text(0), List.of(given.number(1), given.number(2))));
        global.function(
                "AFMakeNumber",
                given -> Format.Plain.TEXT
                        .numberIn(given.text(0))
                        .map(BigDecimal::doubleValue)
                        .orElse(null));
        global.function("AFMakeArrayFromList", given -> global.array(namesIn(given.get(0))));
        global.function("AFMergeChange", given -> scope.event().merged());
        global.function("AFExtractNums", given -> {
            List<String> numbers = DIGITS.matcher(given.text(0).replaceFirst("^[.,]", "0."))
                    .results()
                    .map(MatchResult::group)
                    .toList();
            return numbers.isEmpty() ? null : global.array(numbers);
        });
        global.function("AFParseDateEx", given -> Printer.dateOf(given.text(1), given.text(0), global));
    }

    private void defineFormat(Members global, String name, Consumer<Format> use) {
        global.procedure(
                name, given -> Format.of(new StandardCall(name, given.texts())).ifPresent(use));
    }

    private void format(Format format) {
        FieldEvent event = scope.event();
        if (format instanceof NumberStyle style && style.usesRed()) {
            Field field = scope.form().field(event.target());
            FieldProperties old = field.properties();
            List<Double> colour = format.showsInRed(event.value())
                    ? List.of(1.0, 0.0, 0.0)
                    : field.inFile().textColour();
            scope.form()
                    .set(field.value().with(Optional.of(old.coloured(colour, old.fillColour(), old.borderColour()))));
        }
        event.setValue(format.show(event.value()));
    }

    /** Any key is taken, since the value as a whole is read more leniently than Acrobat's keys are. */
    private void keystroke(Format format) {
        FieldEvent event = scope.event();
        try {
            if (event.willCommit() && !event.value().isBlank()) {
                event.setRead(format.read(event.value()));
            }
        } catch (IllegalArgumentException refused) {
            refuse(String.valueOf(refused.getMessage()));
        }
    }

    /** Both limits are allowed. */
    private void validateRange(Arguments given) {
        FieldEvent event = scope.event();
        boolean hasLeast = given.flag(0, false);
        boolean hasMost = given.flag(2, false);
        boolean inside = scope.form()
                .field(event.target())
                .format()
                .numberIn(event.value())
                .map(BigDecimal::doubleValue)
                .filter(number -> (!hasLeast || number >= given.number(1)) && (!hasMost || number <= given.number(3)))
                .isPresent();
        if (!inside && !event.value().isEmpty()) {
            refuse("Enter a number" + (hasLeast ? " from " + given.text(1) : "")
                    + (hasMost ? " up to " + given.text(3) : ""));
        }
    }

    /** A name also stands for all the fields beneath it. A value that is no number counts as zero. */
    private void calculate(Arguments given) {
        FormFields fields = scope.form().before();
        List<String> listed = fields.find(given.text(1)).isPresent() ? List.of(given.text(1)) : namesIn(given.get(1));
        List<Double> numbers = listed.stream()
                .flatMap(name -> fields.atOrBeneath(name).stream())
                .map(scope.form()::reading)
                .filter(Field::holdsAValue)
                .map(field -> field.format()
                        .numberIn(FieldObject.textOf(field))
                        .map(BigDecimal::doubleValue)
                        .orElse(0.0))
                .toList();
        scope.event().setValue(Arguments.textOf(combined(given.text(0), numbers)));
    }

    /** In decimals, where 1.1 less 1 is 0.1. */
    private static double combined(String operation, List<Double> numbers) {
        BigDecimal result = numbers.stream()
                .map(BigDecimal::valueOf)
                .reduce((one, other) -> switch (operation) {
                    case "SUM", "AVG" -> one.add(other);
                    case "PRD" -> one.multiply(other, MathContext.DECIMAL128);
                    case "MIN" -> one.min(other);
                    case "MAX" -> one.max(other);
                    default -> throw new IllegalArgumentException("its script asks for an unknown calculation");
                })
                .orElse(BigDecimal.ZERO);
        return result.doubleValue() / (operation.equals("AVG") ? Math.max(1, numbers.size()) : 1);
    }

    /** They come in an array, or in one string with commas. */
    private static List<String> namesIn(@Nullable Object list) {
        return list instanceof CharSequence
                ? Stream.of(Arguments.textOf(list).split(",", -1))
                        .map(String::strip)
                        .toList()
                : Arguments.itemsOf(list).stream().map(Arguments::textOf).toList();
    }

    private void refuse(String reason) {
        scope.form().say(reason);
        scope.event().refuse();
    }
}
