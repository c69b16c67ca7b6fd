package dev.riffle.model.text;

import dev.riffle.model.Gap;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reduces characters to what a reader would call the same: ligatures, fractions and full-width forms to their plain
 * spelling, quotes and dashes to ASCII, and, unless they are to be matched, case and accents to nothing.
 */
final class Folding {
    private static final Folding[] ALL = {
        new Folding(false, false), new Folding(false, true), new Folding(true, false), new Folding(true, true)
    };

    /** Marks that readers leave out when they type: Latin, Greek and Cyrillic accents, Hebrew and Arabic vowels. */
    private static final Pattern ACCENTS = Pattern.compile(
            "[\u0300-\u036F\u0591-\u05C7\u064B-\u065F\u0670\u1AB0-\u1AFF\u1DC0-\u1DFF\u20D0-\u20FF&&\\p{M}]");

    private static final Map<Pattern, String> SAME = Map.of(
            Pattern.compile("[\u2018-\u201B\u2032\u02BC]"), "'",
            Pattern.compile("[\u201C-\u201F]"), "\"",
            Pattern.compile("[\u2010-\u2015\u2212]"), "-",
            Pattern.compile("[\u2044\u2215]"), "/",
            Pattern.compile("[\\p{Cf}\\p{Cc}\u0640\uFE00-\uFE0F\uFFFE\uFFFF]"), "");

    /** Letters that Unicode does not take apart, each followed by its plain spelling. */
    private static final String UNADORNED = " øo ØO łl ŁL đd ĐD ħh ĦH ıi æae ÆAE œoe ŒOE ";

    /** TeX's older fonts set an accent as a character of its own, before the letter. */
    private static final String LOOSE_ACCENTS =
            "\u00B4\u00A8\u00B8\u00AF\u02C6\u02C7\u02D8\u02D9\u02DA\u02DB\u02DC\u02DD";

    private static final String THEIR_MARKS =
            "\u0301\u0308\u0327\u0304\u0302\u030C\u0306\u0307\u030A\u0328\u0303\u030B";

    /** An acute before a lone s is more often somebody's apostrophe. */
    private static final Pattern LOOSE_PAIR = Pattern.compile("(?!\u00B4s\\b)([" + LOOSE_ACCENTS + "])(\\p{L})");

    private final boolean matchCase;
    private final boolean matchAccents;

    /** A cache of folded characters, in blocks of 256. Two threads may both fill a slot, with equal strings. */
    private final @Nullable String[][] known = new String[256][];

    private final char[] ascii = new char[128];

    private Folding(boolean matchCase, boolean matchAccents) {
        for (char each = 0; each < ascii.length; each++) {
            ascii[each] = matchCase ? each : Character.toLowerCase(each);
        }
        this.matchCase = matchCase;
        this.matchAccents = matchAccents;
    }

    static Folding of(boolean matchCase, boolean matchAccents) {
        return ALL[(matchCase ? 2 : 0) + (matchAccents ? 1 : 0)];
    }

    static boolean isLooseAccent(int codePoint) {
        return codePoint >= '\u00A8' && LOOSE_ACCENTS.indexOf(codePoint) >= 0;
    }

    /** Puts each loose accent on the letter after it, if there is such a letter. */
    static String withLooseAccentsComposed(String raw) {
        return LOOSE_PAIR.matcher(raw).replaceAll(pair -> {
            String letter = pair.group(2).replace('ı', 'i') + THEIR_MARKS.charAt(LOOSE_ACCENTS.indexOf(pair.group(1)));
            String composed = Normalizer.normalize(letter, Normalizer.Form.NFC);
            return composed.length() == 1 ? composed : pair.group();
        });
    }

    /** Whether a folded character changes the one before it into another, so that no hit may end between them. */
    static boolean joinsPrevious(char folded) {
        return (folded >= '\u0300' && folded <= '\u036F')
                || (folded >= '\u1160' && folded <= '\u11FF')
                || folded == '\u3099'
                || folded == '\u309A';
    }

    /** Scripts that are written without spaces, where a line may break inside a word. */
    static boolean isUnspaced(char folded) {
        return Gap.isUnspaced(folded)
                || (folded >= '\u1100' && folded <= '\u11FF')
                || (folded >= '\uD840' && folded <= '\uD8BF');
    }

    /** What printable ASCII folds to. */
    char[] ascii() {
        return ascii;
    }

    String fold(int codePoint) {
        if (!Character.isBmpCodePoint(codePoint)) {
            return compute(codePoint);
        }
        @Nullable String[] block = known[codePoint >> 8];
        if (block == null) {
            block = new String[256];
            known[codePoint >> 8] = block;
        }
        String folded = block[codePoint & 255];
        if (folded == null) {
            folded = compute(codePoint);
            block[codePoint & 255] = folded;
        }
        return folded;
    }

    private String compute(int codePoint) {
        if (Character.isWhitespace(codePoint) || Character.isSpaceChar(codePoint)) {
            return " ";
        }
        String text = isLooseAccent(codePoint)
                ? String.valueOf(THEIR_MARKS.charAt(LOOSE_ACCENTS.indexOf(codePoint)))
                : Normalizer.normalize(Character.toString(codePoint), Normalizer.Form.NFKD)
                        .strip();
        for (Map.Entry<Pattern, String> same : SAME.entrySet()) {
            text = same.getKey().matcher(text).replaceAll(same.getValue());
        }
        if (!matchAccents) {
            text = ACCENTS.matcher(text).replaceAll("");
            int listed = text.length() == 1 ? UNADORNED.indexOf(" " + text) : -1;
            text = listed < 0 ? text : UNADORNED.substring(listed + 2, UNADORNED.indexOf(' ', listed + 1));
        }
        // Through upper case, so that ß meets ss, and through both again, so that a final sigma is a sigma.
        return matchCase
                ? text
                : text.toLowerCase(Locale.ROOT).toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    }
}
