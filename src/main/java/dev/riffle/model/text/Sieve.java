package dev.riffle.model.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Tells from a page's characters, in the order of drawing, that a phrase cannot be on it. A search through files then need
 * not have the page laid out, which would take a third of its time.
 */
public final class Sieve {
    /** Stands for the body of a page that cannot have the phrase. */
    public static final String PASSED_OVER = "\uFFFD";

    private static final Pattern SPACES = Pattern.compile("\\s+");
    private static final Folding FOLDING = Folding.of(false, false);

    private final List<Integer> lineEnds = new ArrayList<>();
    private final List<Integer> hyphens = new ArrayList<>();
    private final String letters;

    /** False if it has letters beyond the BMP, such as mathematics has, which are not folded here. */
    private boolean isPlain = true;

    private Sieve(String drawn) {
        char[] ascii = FOLDING.ascii();
        char[] folded = drawn.toCharArray();
        int length = 0;
        for (int at = 0; at < drawn.length(); at++) {
            char next = drawn.charAt(at);
            if (next == '\n') {
                lineEnds.add(length);
            } else if (next == '-' || next == '\u2010' || next == '\u00AD') {
                hyphens.add(length);
            } else if (next >= 128) {
                String plain = FOLDING.fold(next);
                folded = plain.length() > 1 ? Arrays.copyOf(folded, folded.length + plain.length()) : folded;
                for (int part = 0; part < plain.length(); part++) {
                    folded[length] = plain.charAt(part);
                    length += Character.isLetterOrDigit(plain.charAt(part)) ? 1 : 0;
                }
                isPlain &= !Character.isSurrogate(next);
            } else if ((ascii[next] >= 'a' && ascii[next] <= 'z') || (next >= '0' && next <= '9')) {
                folded[length++] = ascii[next];
            }
        }
        lineEnds.add(length);
        letters = new String(folded, 0, length);
    }

    /** False only if no layout could give the page a hit, nor the start of one that runs on to the next page. */
    public static boolean mayHave(String drawn, String phrase) {
        List<String> words = SPACES.splitAsStream(phrase)
                .map(word -> new Sieve(word).letters)
                .filter(word -> !word.isEmpty())
                .toList();
        String whole = String.join("", words);
        // Other scripts are drawn backwards, or break anywhere.
        if (whole.length() < 3 || whole.chars().anyMatch(letter -> letter >= 0x590)) {
            return true;
        }
        Sieve page = new Sieve(drawn);
        // No typesetter breaks off a single letter, but a drop capital may be drawn apart from its word.
        return !page.isPlain
                || words.stream().allMatch(word -> page.letters.contains(word.substring(1)))
                || words.stream().anyMatch(word -> page.hasStartBefore(page.hyphens, word, 2))
                || page.hasStartBefore(page.lineEnds, whole, words.get(0).length());
    }

    private boolean hasStartBefore(List<Integer> places, String text, int shortest) {
        for (int place : places) {
            for (int length = shortest; length <= text.length(); length++) {
                if (letters.regionMatches(place - length, text, 0, length)) {
                    return true;
                }
            }
        }
        return false;
    }
}
