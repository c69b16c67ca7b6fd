package dev.riffle.model.text;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** How far two spellings differ. Letters that recognition confuses, such as l and 1, differ less than others. */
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
        String first = LettersOnly.of(one, false).letters();
        String second = LettersOnly.of(other, false).letters();
        int[] costs = costsOfStarts(first, new BitSet(), second, 0, second.length(), Integer.MAX_VALUE);
        return costs[second.length()] <= Math.max(first.length(), second.length());
    }

    /**
     * For each length up to {@code longest}, the cost of reading that many letters of a text from an offset as the wanted
     * ones. It is empty if none can cost as little as {@code most}.
     *
     * @param accented the wanted letters that had an accent. In another language such a one is read as any one or two.
     */
    static int[] costsOfStarts(String wanted, BitSet accented, String text, int from, int longest, int most) {
        int[] earlier = {};
        int[] last =
                IntStream.rangeClosed(0, longest).map(length -> EDIT * length).toArray();
        for (int letter = 0; letter < wanted.length(); letter++) {
            char want = wanted.charAt(letter);
            boolean isLoose = accented.get(letter);
            int[] costs = new int[longest + 1];
            costs[0] = last[0] + EDIT;
            int least = costs[0];
            for (int length = 1; length <= longest; length++) {
                char have = text.charAt(from + length - 1);
                int swap = have == want ? 0 : isLoose || (have < 128 && want < 128 && ALIKE[have][want]) ? 1 : EDIT;
                int cost = Math.min(
                        last[length - 1] + swap,
                        Math.min(last[length] + (isLoose ? 1 : EDIT), costs[length - 1] + EDIT));
                if (length > 1 && (isLoose || looksLike(want, text.charAt(from + length - 2), have))) {
                    cost = Math.min(cost, last[length - 2] + 1);
                }
                if (letter > 0 && looksLike(have, wanted.charAt(letter - 1), want)) {
                    cost = Math.min(cost, earlier[length - 1] + 1);
                }
                costs[length] = cost;
                least = Math.min(least, cost);
            }
            // Two letters that are read as one cost less than the first alone.
            if (least >= most + (long) EDIT) {
                return new int[0];
            }
            earlier = last;
            last = costs;
        }
        return last;
    }

    private static boolean looksLike(char one, char first, char second) {
        return switch (one) {
            case 'm' -> (first == 'r' || first == 'i') && second == 'n';
            case 'd' -> first == 'c' && second == 'l';
            case 'w' -> first == 'v' && second == 'v';
            case 'h', 'u' -> (first == 'l' || first == 'i') && second == 'i';
            default -> false;
        };
    }
}
