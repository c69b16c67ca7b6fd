package dev.riffle.model.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Words and phrases that are to be nowhere in a file. They match as a search does, whatever their case and accents. One of
 * fewer than four letters matches only as a whole word.
 */
public final class Secrets {
    public static final int MOST = 100_000;
    public static final int LONGEST = 200;

    private static final int SHORTEST_PART = 4;
    private static final int KEY_LENGTH = 3;
    private static final String COVER = "*****";
    private static final Folding FOLDING = Folding.of(false, false);

    private record Secret(String phrase, Query query) {}

    private final List<String> phrases;

    /** The phrases by their first letters, since thousands may be looked for in every string of a file. */
    private final Map<String, List<Secret>> byStart = new HashMap<>();

    public Secrets(Collection<String> phrases) {
        this.phrases = phrases.stream().distinct().toList();
        for (String phrase : this.phrases) {
            String letters = lettersOf(new FoldedText(phrase, FOLDING));
            if (!letters.isEmpty()) {
                byStart.computeIfAbsent(
                                letters.substring(0, Math.min(KEY_LENGTH, letters.length())),
                                first -> new ArrayList<>())
                        .add(new Secret(phrase, queryFor(phrase)));
            }
        }
    }

    public static Query queryFor(String phrase) {
        return new Query(
                phrase,
                phrase.codePoints().filter(Character::isLetterOrDigit).count() < SHORTEST_PART
                        ? Set.of(Query.Option.WHOLE_WORDS)
                        : Set.of());
    }

    public List<String> phrases() {
        return phrases;
    }

    public boolean occurIn(String raw) {
        return !hitsIn(raw).isEmpty();
    }

    /** Those of the phrases that a text has. */
    public Set<String> foundIn(String raw) {
        return hitsIn(raw).keySet();
    }

    /** With five stars in the place of each phrase, so that its length is not given away. */
    public String removedFrom(String raw) {
        BitSet covered = new BitSet();
        hitsIn(raw).values().forEach(spans -> spans.forEach(span -> covered.set(span.start(), span.end())));
        StringBuilder left = new StringBuilder();
        int from = 0;
        for (int start = covered.nextSetBit(0); start >= 0; start = covered.nextSetBit(from)) {
            left.append(raw, from, start).append(COVER);
            from = covered.nextClearBit(start);
        }
        return left.append(raw, from, raw.length()).toString();
    }

    private Map<String, List<Span>> hitsIn(String raw) {
        FoldedText text = new FoldedText(raw, FOLDING);
        text.joinSpacedLetters();
        String letters = lettersOf(text);
        Set<String> starts = new HashSet<>();
        for (int at = 0; at < letters.length(); at++) {
            for (int end = at + 1; end <= Math.min(at + KEY_LENGTH, letters.length()); end++) {
                starts.add(letters.substring(at, end));
            }
        }
        Map<String, List<Span>> hits = new HashMap<>();
        starts.stream()
                .flatMap(start -> byStart.getOrDefault(start, List.of()).stream())
                .forEach(secret -> hits.put(secret.phrase(), secret.query().findIn(raw, text)));
        hits.values().removeIf(List::isEmpty);
        return hits;
    }

    private static String lettersOf(FoldedText text) {
        StringBuilder letters = new StringBuilder();
        text.toString().codePoints().filter(Character::isLetterOrDigit).forEach(letters::appendCodePoint);
        return letters.toString();
    }
}
