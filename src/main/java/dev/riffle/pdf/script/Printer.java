package dev.riffle.pdf.script;

import dev.riffle.model.form.DateStyle;
import dev.riffle.model.form.Mask;
import dev.riffle.model.form.NumberStyle;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;

/** Acrobat's {@code util} object. */
final class Printer {
    /** Its style of separators, its flags, its width, its precision and its conversion. */
    private static final Pattern CONVERSION =
            Pattern.compile("%(?:,([0-4]))?([-+ 0#]*)(\\d{0,3})(?:\\.(\\d{1,2}))?([dfsx%])");

    private static final List<String> NUMBERED_DATES =
            List.of("\\D:yyyymmddHHMMss", "yyyy.mm.dd HH:MM:ss", "m/d/yy h:MM:ss tt");
    private static final int USUAL_PRECISION = 6;

    private Printer() {}

    static void define(Members util) {
        util.function("printf", Printer::printf);
        util.function("printx", given -> Mask.print(given.text(0), given.text(1)));
        util.function("printd", given -> {
            double millis = given.number(1);
            return given.get(1) == null || Double.isNaN(millis)
                    ? ""
                    : new DateStyle(given.get(0) instanceof Number ? NUMBERED_DATES.get(given.whole(0)) : given.text(0))
                            .write(LocalDateTime.ofInstant(
                                    Instant.ofEpochMilli((long) millis), ZoneId.systemDefault()));
        });
        util.function("scand", given -> dateOf(given.text(0), given.text(1), util));
    }

    /** A script's date, or null if the text is none. */
    static @Nullable Object dateOf(String pattern, String text, Members any) {
        return new DateStyle(pattern)
                .parse(text)
                .map(time ->
                        (double) time.atZone(ZoneId.systemDefault()).toInstant().toEpochMilli())
                .map(millis -> Context.getCurrentContext().newObject(any.scope(), "Date", new Object[] {millis}))
                .orElse(null);
    }

    private static String printf(Arguments given) {
        Matcher conversion = CONVERSION.matcher(given.text(0));
        StringBuilder printed = new StringBuilder();
        for (int next = 1; conversion.find(); ) {
            conversion.appendReplacement(
                    printed,
                    Matcher.quoteReplacement(
                            conversion.group(5).equals("%") ? "%" : converted(conversion, given, next++)));
        }
        return conversion.appendTail(printed).toString();
    }

    private static String converted(MatchResult conversion, Arguments given, int at) {
        String flags = conversion.group(2);
        String text = switch (conversion.group(5)) {
            case "s" -> given.text(at);
            case "x" -> Long.toHexString((long) given.number(at)).toUpperCase(Locale.ROOT);
            case "d" -> number((double) (long) given.number(at), 0, conversion);
            default ->
                number(
                        given.number(at),
                        conversion.group(4) == null ? USUAL_PRECISION : Integer.parseInt(conversion.group(4)),
                        conversion);
        };
        int spare = Math.max(0, Integer.parseInt("0" + conversion.group(3)) - text.length());
        if (flags.contains("-")) {
            return text + " ".repeat(spare);
        }
        return flags.contains("0")
                ? text.replaceFirst("^[-+ ]?", "$0" + "\\0".repeat(spare))
                : " ".repeat(spare) + text;
    }

    /** Without a style, it has no separator for thousands. */
    private static String number(double number, int places, MatchResult conversion) {
        if (!Double.isFinite(number)) {
            return "";
        }
        String flags = conversion.group(2);
        String sign = number < 0 ? "" : flags.contains("+") ? "+" : flags.contains(" ") ? " " : "";
        int separators = conversion.group(1) == null ? 1 : Integer.parseInt(conversion.group(1));
        return sign + new NumberStyle(places, separators, 0, "", false, false).show(BigDecimal.valueOf(number));
    }
}
