package dev.riffle.model.text;

import java.util.List;
import java.util.stream.IntStream;

/** How far two spellings differ. BareLetters that recognition confuses, such as l and 1, differ less than others. */
public final class Likeness {
    /** The cost of a letter that is missing, extra or plainly another. One that looks alike costs 1. */
    static final int EDIT = 3;

    private static final List<String> LOOK_ALIKE =
            List.of("il1jtf", "o0qd", "s5", "b86h", "ec", "ao", "z2", "g9q", "uv", "nh", "un", "yv", "rn", "mn", "t7");

    private static final boolean[][] ALIKE = new boolean[128][128];

    static {
        LOOK_ALIKE.forEach(letters ->
                letters.chars().forEach(one -> letters.chars().forEach(other -> ALIKE[one][other] = true)));
    }

    private Likeness() {}

    /** Whether about a third of the letters differ at most, whatever their case, accents and punctuation. */
    public static boolean areAlike(String one, String other) {
        String first = BareLetters.of(one, false).letters();
        String second = BareLetters.of(other, false).letters();
        int[] costs = costsOfStarts(first, second, 0, second.length(), Integer.MAX_VALUE);
        return costs[second.length()] <= Math.max(first.length(), second.length());
    }

    /**
     * For each length up to {@code longest}, the cost of reading that many letters of a text from an offset as the wanted
     * ones. It is empty if none can cost as little as {@code most}.
     */
    static int[] costsOfStarts(String wanted, String text, int from, int longest, int most) {
        int[] costs =
                IntStream.rangeClosed(0, longest).map(length -> EDIT * length).toArray();
        for (int letter = 0; letter < wanted.length(); letter++) {
            char want = wanted.charAt(letter);
            int diagonal = costs[0];
            costs[0] += EDIT;
            int least = costs[0];
            for (int length = 1; length <= longest; length++) {
                char have = text.charAt(from + length - 1);
                int swapped = diagonal + (have == want ? 0 : have < 128 && want < 128 && ALIKE[have][want] ? 1 : EDIT);
                diagonal = costs[length];
                costs[length] = Math.min(swapped, Math.min(costs[length], costs[length - 1]) + EDIT);
                least = Math.min(least, costs[length]);
            }
            if (least > most) {
                return new int[0];
            }
        }
        return costs;
    }
}
