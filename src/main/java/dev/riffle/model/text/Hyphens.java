package dev.riffle.model.text;

import dev.riffle.model.Gap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** Tells a hyphen that belongs to a word from one that only breaks it, by whether the word has it elsewhere too. */
public final class Hyphens {
    private Hyphens() {}

    public static boolean anyBreakIn(String raw) {
        return raw.indexOf(Gap.HYPHEN) >= 0;
    }

    /** Each two words that a hyphen joins within a line, in small letters. */
    public static Set<String> compoundsIn(String raw) {
        Set<String> compounds = new HashSet<>();
        for (int at = raw.indexOf('-'); at >= 0; at = raw.indexOf('-', at + 1)) {
            compounds.add(compoundAt(raw, at));
        }
        return compounds;
    }

    /** With an ordinary hyphen wherever one of the compounds is broken at its own. */
    public static String keptIn(String raw, Set<String> compounds) {
        StringBuilder kept = new StringBuilder(raw);
        for (int at = raw.indexOf(Gap.HYPHEN); at >= 0; at = raw.indexOf(Gap.HYPHEN, at + 1)) {
            if (compounds.contains(compoundAt(raw, at))) {
                kept.setCharAt(at, '-');
            }
        }
        return kept.toString();
    }

    private static String compoundAt(String raw, int hyphen) {
        int start = hyphen;
        while (start > 0 && Character.isLetter(raw.charAt(start - 1))) {
            start--;
        }
        int end = hyphen + 1;
        while (end < raw.length() && Character.isLetter(raw.charAt(end))) {
            end++;
        }
        return (raw.substring(start, hyphen) + "-" + raw.substring(hyphen + 1, end)).toLowerCase(Locale.ROOT);
    }
}
