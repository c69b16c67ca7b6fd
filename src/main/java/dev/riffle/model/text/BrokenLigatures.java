package dev.riffle.model.text;

import dev.riffle.model.Gap;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Finds a phrase whose ligatures are missing from the text, or stand there as some sign. Many fonts map them wrongly. */
final class BrokenLigatures {
    private static final List<String> LIGATURES =
            List.of("ffi", "ffl", "tti", "ff", "fi", "fl", "ft", "ti", "tt", "tf");

    /** Too little would be left of a shorter phrase to know it by. */
    private static final int SHORTEST = 5;

    private BrokenLigatures() {}

    /** Whole words only. Those that are spelt rightly are among them. */
    static List<Span> find(String raw, String typed) {
        String phrase = typed.strip().toLowerCase(Locale.ROOT);
        List<Span> hits = new ArrayList<>();
        boolean isPossible = phrase.length() >= SHORTEST && LIGATURES.stream().anyMatch(phrase::contains);
        for (int at = 0; isPossible && at < raw.length(); at++) {
            if (Character.toLowerCase(raw.charAt(at)) == phrase.charAt(0)
                    && (at == 0 || !Character.isLetter(raw.charAt(at - 1)))) {
                int end = endOf(raw, at + 1, phrase, 1);
                if (end > 0) {
                    hits.add(new Span(at, end));
                }
            }
        }
        return hits;
    }

    /** Where the rest of the phrase ends, or -1. */
    private static int endOf(String raw, int at, String phrase, int from) {
        char next = at < raw.length() ? raw.charAt(at) : '\n';
        if (from == phrase.length()) {
            return Character.isLowerCase(next) ? -1 : Math.min(at, raw.length());
        }
        boolean isSame =
                Character.toLowerCase(next) == phrase.charAt(from) || (Gap.has(next) && phrase.charAt(from) == ' ');
        int end = isSame ? endOf(raw, at + 1, phrase, from + 1) : -1;
        for (String ligature : LIGATURES) {
            if (end < 0 && phrase.startsWith(ligature, from)) {
                boolean isSign = (next < 'a' || next > 'z') && !Gap.endsLine(next);
                end = isSign ? endOf(raw, at + 1, phrase, from + ligature.length()) : -1;
                end = end < 0 ? endOf(raw, at, phrase, from + ligature.length()) : end;
            }
        }
        return end;
    }
}
