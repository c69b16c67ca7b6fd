package dev.riffle.model.form;

import dev.riffle.model.Sentences;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Acrobat's {@code AFSpecial} helpers, and {@code util.printx}. In a mask, 9 stands for a digit, A for a letter, O for either
 * and X for any character.
 *
 * @param masks any one of which a value may fit
 */
public record Mask(List<String> masks) implements Format {
    private static final String SLOTS = "9AOX";

    /** A ZIP code, a long one, a telephone number and a social security number. */
    private static final List<List<String>> NUMBERED = List.of(
            List.of("99999"), List.of("99999-9999"), List.of("(999) 999-9999", "999-9999"), List.of("999-99-9999"));

    static Optional<Format> of(StandardCall call) {
        return switch (call.function()) {
            case "AFSpecial_Format", "AFSpecial_Keystroke" ->
                Optional.of(new Mask(NUMBERED.get(call.number(0, NUMBERED.size() - 1))));
            case "AFSpecial_KeystrokeEx" ->
                Optional.of(call.text(0).isEmpty() ? Plain.TEXT : new Mask(List.of(call.text(0))));
            default -> Optional.empty();
        };
    }

    @Override
    public String read(String typed) {
        return fitted(typed)
                .orElseThrow(() -> new IllegalArgumentException(
                        masks.get(0).matches("9+")
                                ? "Enter " + Sentences.count(masks.get(0).length(), "digit")
                                : "Enter it in the form " + masks.get(0)));
    }

    @Override
    public String show(String value) {
        return fitted(value).orElse(value);
    }

    /** As {@code util.printx} does it: what does not fit is passed over, and the mask has a few signs more. */
    public static String print(String mask, String source) {
        StringBuilder printed = new StringBuilder();
        UnaryOperator<String> casing = text -> text;
        for (int at = 0, next = 0; at < mask.length() && next < source.length(); at++) {
            char sign = mask.charAt(at);
            switch (sign) {
                case '>' -> casing = text -> text.toUpperCase(Locale.ROOT);
                case '<' -> casing = text -> text.toLowerCase(Locale.ROOT);
                case '=' -> casing = text -> text;
                case '\\' -> printed.append(mask, at + 1, Math.min(mask.length(), ++at + 1));
                case '*' -> {
                    printed.append(casing.apply(source.substring(next)));
                    next = source.length();
                }
                case '9', 'A', 'X', '?' -> {
                    while (next < source.length() && !fits(sign == 'X' ? 'O' : sign, source.charAt(next))) {
                        next++;
                    }
                    printed.append(casing.apply(source.substring(next, Math.min(source.length(), ++next))));
                }
                default -> printed.append(sign);
            }
        }
        return printed.toString();
    }

    private Optional<String> fitted(String typed) {
        String text = Normalizer.normalize(typed, Normalizer.Form.NFKC).strip();
        return masks.stream().flatMap(mask -> fitted(mask, text).stream()).findFirst();
    }

    /** People leave out a mask's separators, or use others. */
    private static Optional<String> fitted(String mask, String text) {
        StringBuilder fitted = new StringBuilder();
        int next = 0;
        for (int at = 0; at < mask.length(); at++) {
            char sign = mask.charAt(at);
            if (SLOTS.indexOf(sign) < 0) {
                next += next < text.length() && text.charAt(next) == sign ? 1 : 0;
                fitted.append(sign);
                continue;
            }
            while (next < text.length() && !fits(sign, text.charAt(next)) && " -./()".indexOf(text.charAt(next)) >= 0) {
                next++;
            }
            if (next == text.length() || !fits(sign, text.charAt(next))) {
                return Optional.empty();
            }
            fitted.append(text.charAt(next++));
        }
        return next == text.length() ? Optional.of(fitted.toString()) : Optional.empty();
    }

    private static boolean fits(char slot, char typed) {
        return switch (slot) {
            case '9' -> Character.isDigit(typed);
            case 'A' -> Character.isLetter(typed);
            case 'O' -> Character.isLetterOrDigit(typed);
            default -> true;
        };
    }
}
