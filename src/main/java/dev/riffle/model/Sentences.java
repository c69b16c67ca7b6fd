package dev.riffle.model;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Small helpers for the text that people read. */
public final class Sentences {
    private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]+");

    private Sentences() {}

    /** Replaces line breaks and control codes, which would break a layout or command a terminal. */
    public static String oneLine(String text) {
        return text.isEmpty() ? "" : CONTROLS.matcher(text).replaceAll(" ").strip();
    }

    /** Makes a clause, such as a fault's reason, stand by itself. */
    public static String of(String clause) {
        return clause.isEmpty() ? "" : Character.toUpperCase(clause.charAt(0)) + clause.substring(1) + ".";
    }

    /** "1 page", "2,415 pages". */
    public static String count(long count, String noun) {
        return String.format(
                Locale.ENGLISH, "%,d %s%s", count, noun, count == 1 ? "" : noun.endsWith("ch") ? "es" : "s");
    }

    /** "a, b and 3 other files". */
    public static String some(List<String> names, int most, String noun) {
        return names.stream().limit(most).collect(Collectors.joining(", "))
                + (names.size() > most ? " and " + count(names.size() - (long) most, "other " + noun) : "");
    }

    /** At most so many characters from the start, none of them cut in two. */
    public static String start(String text, int most) {
        return text.codePoints().limit(most).mapToObj(Character::toString).collect(Collectors.joining());
    }
}
