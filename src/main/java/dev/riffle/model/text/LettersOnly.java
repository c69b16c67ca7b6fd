package dev.riffle.model.text;

import dev.riffle.model.Gap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The letters and digits of some raw text, folded, with where its words begin. It finds a phrase however its words are
 * parted: "Ada Vey" in Ada_Vey, and a name that a narrow cell breaks without a hyphen.
 */
final class LettersOnly {
    /** A word of this length is not two others by chance, so a space within it does not count. */
    private static final int LONG = 7;

    private static final int SHORTEST = 4;

    /** What a near match may cost at most, however long the phrase. */
    private static final int MOST_COST = 3 * Likeness.EDIT;

    private final String raw;
    private final String letters;
    private final int[] origins;
    private final BitSet starts = new BitSet();
    private final BitSet accented = new BitSet();

    /** The starts that follow only the end of a line. */
    private final BitSet lineStarts = new BitSet();

    /** The starts that nothing runs over: those of a field or a note. */
    private final BitSet barriers = new BitSet();

    LettersOnly(String raw, FoldedText text) {
        this.raw = raw;
        StringBuilder kept = new StringBuilder();
        origins = new int[text.length()];
        starts.set(0);
        for (int at = 0; at < text.length(); at++) {
            char next = text.at(at);
            int place = kept.length();
            if (Character.isLetterOrDigit(next) || Character.isSurrogate(next)) {
                origins[place] = text.origin(at);
                // A word also begins within AdaVey, and a footnote's number is no part of one.
                boolean humped = place > 0
                        && Character.isUpperCase(raw.charAt(origins[place]))
                        && Character.isLowerCase(raw.charAt(origins[place - 1]));
                boolean numbered = place > 0 && next <= '9' && kept.charAt(place - 1) > '9';
                if (humped
                        || numbered
                        || Folding.isUnspaced(next)
                        || (place > 0 && Folding.isUnspaced(kept.charAt(place - 1)))) {
                    starts.set(place);
                    lineStarts.set(place);
                }
                if (next < 128 && raw.charAt(origins[place]) >= 128) {
                    accented.set(place);
                }
                kept.append(next);
            } else {
                lineStarts.set(place, !starts.get(place) && (next < ' ' || raw.charAt(text.origin(at)) == '\r'));
                starts.set(place);
                barriers.set(place, barriers.get(place) || next == '\uFFFC');
            }
        }
        letters = kept.toString();
        starts.set(letters.length());
    }

    static LettersOnly of(String raw, boolean matchCase) {
        return new LettersOnly(raw, new FoldedText(raw, Folding.of(matchCase, false)));
    }

    String letters() {
        return letters;
    }

    /** Where the same letters stand as whole words. The number of a footnote or of a line may stand between two of those. */
    List<Span> find(LettersOnly phrase) {
        List<Span> hits = new ArrayList<>();
        int length = phrase.letters.length();
        String first = phrase.letters.substring(0, Math.max(0, phrase.starts.nextSetBit(1)));
        for (int at = length < SHORTEST ? -1 : letters.indexOf(first); at >= 0; at = letters.indexOf(first, at + 1)) {
            int end = endOf(phrase, at);
            if (end > 0 && isWhole(at, end) && (length >= LONG || (end == at + length && isPartedLike(phrase, at)))) {
                hits.add(inRaw(at, end));
            }
        }
        return hits;
    }

    /** Or -1 if the phrase does not begin there. */
    private int endOf(LettersOnly phrase, int start) {
        int at = start;
        for (int letter = 0; letter < phrase.letters.length(); letter++, at++) {
            char want = phrase.letters.charAt(letter);
            boolean mayFollowNumber = letter > 0
                    && phrase.starts.get(letter)
                    && Character.isLetter(want)
                    && Character.isLetter(phrase.letters.charAt(letter - 1));
            for (int digits = 0;
                    mayFollowNumber && digits < 3 && at < letters.length() && Character.isDigit(letters.charAt(at));
                    digits++) {
                at++;
            }
            if (at == letters.length() || letters.charAt(at) != want) {
                return -1;
            }
        }
        return at;
    }

    /** Whether some line ends with the start of a phrase, and some line begins with its end. */
    boolean haveBothEndsOf(LettersOnly phrase) {
        boolean start = false;
        boolean end = false;
        int length = phrase.letters.length();
        for (int at = 0; at >= 0; at = starts.nextSetBit(at + 1)) {
            if (at == 0 || at == letters.length() || isLineEndBefore(at)) {
                for (int part = 1; part < length; part++) {
                    start |= at >= part
                            && letters.regionMatches(at - part, phrase.letters, 0, part)
                            && (part > 2 || starts.get(at - part));
                    end |= letters.regionMatches(at, phrase.letters, length - part, part)
                            && (part > 2 || starts.get(at + part));
                }
            }
        }
        return start && end;
    }

    /** Where whole words from a raw offset on are spelt nearly like a phrase. The longer that is, the more may differ. */
    List<Span> findNear(LettersOnly phrase, int rawOffset) {
        List<Span> hits = new ArrayList<>();
        int length = phrase.letters.length();
        int most = Math.min(length / 2, MOST_COST) + phrase.accented.cardinality() / 2;
        int lastCost = 0;
        for (int at = 0; length >= SHORTEST - 1 && at >= 0 && at < letters.length(); at = starts.nextSetBit(at + 1)) {
            int longest = Math.min(length + most, letters.length() - at);
            int[] costs = origins[at] < rawOffset
                    ? new int[0]
                    : Likeness.costsOfStarts(phrase.letters, phrase.accented, letters, at, longest, most);
            int best = 0;
            for (int end = 1; end < costs.length; end++) {
                boolean fits = costs[end] <= most
                        && isWhole(at, at + end)
                        && (length >= LONG
                                || starts.get(at, at + end).cardinality() <= phrase.starts.cardinality() - 1);
                best = fits && (best == 0 || costs[end] <= costs[best]) ? end : best;
            }
            // A short word before the phrase would pass for a few wrong letters, so of two hits that overlap the nearer
            // stays.
            boolean overlaps = !hits.isEmpty() && hits.get(hits.size() - 1).end() > origins[at];
            if (best > 0 && (!overlaps || costs[best] < lastCost)) {
                hits.subList(hits.size() - (overlaps ? 1 : 0), hits.size()).clear();
                hits.add(inRaw(at, withLoneLetters(at + best, phrase)));
                lastCost = costs[best];
            }
        }
        return hits;
    }

    /** The last letters of a word that is spaced out are often read twice, the second time by themselves. */
    private int withLoneLetters(int end, LettersOnly phrase) {
        int next = starts.nextSetBit(end + 1);
        boolean isRepeated = next > 0
                && next - end <= 2
                && !barriers.get(end)
                && Character.isUpperCase(raw.charAt(origins[next - 1]))
                && phrase.letters.endsWith(letters.substring(end, next));
        return isRepeated ? withLoneLetters(next, phrase) : end;
    }

    private boolean isLineEndBefore(int letter) {
        for (int at = origins[letter - 1]; at < origins[letter]; at++) {
            if (Gap.endsLine(raw.charAt(at))) {
                return true;
            }
        }
        return false;
    }

    private boolean isWhole(int start, int end) {
        int barrier = barriers.nextSetBit(start + 1);
        return starts.get(start) && starts.get(end) && (barrier < 0 || barrier >= end);
    }

    private boolean isPartedLike(LettersOnly phrase, int start) {
        return IntStream.range(1, phrase.letters.length())
                .allMatch(at -> starts.get(start + at) == phrase.starts.get(at) || lineStarts.get(start + at));
    }

    private Span inRaw(int start, int end) {
        return new Span(origins[start], origins[end - 1] + Character.charCount(raw.codePointAt(origins[end - 1])));
    }
}
