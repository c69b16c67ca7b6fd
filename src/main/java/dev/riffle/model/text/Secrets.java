package dev.riffle.model.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What is to be redacted, as queries. Each matches as it does in a search. A phrase also matches where its letters stand as
 * whole words that are parted in another way: see {@link LettersOnly}.
 */
public final class Secrets {
    public static final int MOST = 100_000;
    public static final int LONGEST = 200;

    private static final int SHORTEST_PART = 4;
    private static final int KEY_LENGTH = 3;

    private static final String COVER = "*****";
    private static final Folding FOLDING = Folding.of(false, false);

    private record Phrase(Query query, LettersOnly letters) {}

    private final List<Query> queries;

    /** The phrases by their first letters, since thousands may be looked for in every string of a file. */
    private final Map<String, List<Phrase>> byStart = new HashMap<>();

    /** Expressions, and phrases that match their case or their accents. */
    private final List<Query> others = new ArrayList<>();

    public Secrets(Collection<Query> queries) {
        this.queries = queries.stream().distinct().toList();
        for (Query query : this.queries) {
            LettersOnly letters = LettersOnly.of(query.typed(), false);
            String start = letters.letters()
                    .substring(0, Math.min(KEY_LENGTH, letters.letters().length()));
            if (start.isEmpty() || !Set.of(Query.Option.WHOLE_WORDS).containsAll(query.options())) {
                others.add(query);
            } else {
                byStart.computeIfAbsent(start, first -> new ArrayList<>()).add(new Phrase(query, letters));
            }
        }
    }

    /** It ignores case and accents. With fewer than four letters, it matches only as a whole word. */
    public static Query queryFor(String phrase) {
        return new Query(phrase, lettersIn(phrase) < SHORTEST_PART ? Set.of(Query.Option.WHOLE_WORDS) : Set.of());
    }

    /** With its digits. */
    public static long lettersIn(String phrase) {
        return phrase.codePoints().filter(Character::isLetterOrDigit).count();
    }

    public List<Query> queries() {
        return queries;
    }

    /** Without the regular expressions. */
    public Secrets phrases() {
        return queries.stream().noneMatch(Query::isExpression)
                ? this
                : new Secrets(
                        queries.stream().filter(query -> !query.isExpression()).toList());
    }

    public Secrets expressions() {
        return new Secrets(queries.stream().filter(Query::isExpression).toList());
    }

    public boolean occurIn(String raw) {
        return !hitsIn(raw).isEmpty();
    }

    /** False if no phrase could be found by putting the lines of a text into another order. */
    public boolean mayWrapIn(String raw) {
        LettersOnly letters = LettersOnly.of(raw, false);
        return queries.stream()
                .anyMatch(
                        query -> !query.isExpression() && letters.haveBothEndsOf(LettersOnly.of(query.typed(), false)));
    }

    /** With five stars in the place of each hit, so that its length is not given away. */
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

    /** The hits of each query that has any. If an expression would take too long, all of the text counts as its hit. */
    public Map<Query, List<Span>> hitsIn(String raw) {
        Map<Query, List<Span>> hits = new HashMap<>();
        if (!byStart.isEmpty()) {
            FoldedText text = new FoldedText(raw, FOLDING);
            text.joinSpacedLetters();
            LettersOnly letters = new LettersOnly(raw, text);
            phrasesIn(letters.letters())
                    .forEach(phrase -> hits.put(
                            phrase.query(), merged(phrase.query().findIn(raw, text), letters.find(phrase.letters()))));
        }
        for (Query query : others) {
            boolean loosely = !query.isExpression() && !query.options().contains(Query.Option.MATCH_ACCENTS);
            boolean matchCase = query.options().contains(Query.Option.MATCH_CASE);
            hits.put(
                    query,
                    merged(
                            query.tryToFindIn(raw).orElse(List.of(new Span(0, raw.length()))),
                            loosely
                                    ? LettersOnly.of(raw, matchCase).find(LettersOnly.of(query.typed(), matchCase))
                                    : List.of()));
        }
        hits.values().removeIf(List::isEmpty);
        return hits;
    }

    /** Where recognition may have misread a phrase, from an offset on. The exact hits are among them. */
    public Map<Query, List<Span>> nearHitsIn(String raw, int from) {
        Map<Query, List<Span>> hits = new HashMap<>();
        Map<Boolean, LettersOnly> byCase = new HashMap<>();
        for (Query query : queries) {
            if (!query.isExpression() && from < raw.length()) {
                boolean matchCase = query.options().contains(Query.Option.MATCH_CASE);
                LettersOnly text = byCase.computeIfAbsent(matchCase, first -> LettersOnly.of(raw, matchCase));
                hits.put(query, merged(text.findNear(LettersOnly.of(query.typed(), matchCase), from), List.of()));
            }
        }
        hits.values().removeIf(List::isEmpty);
        return hits;
    }

    /** Where a font may have mapped a phrase's ligatures wrongly. Some exact hits are among them. */
    public Map<Query, List<Span>> brokenLigaturesIn(String raw) {
        Map<Query, List<Span>> hits = new HashMap<>();
        queries.stream()
                .filter(query -> !query.isExpression() && !query.options().contains(Query.Option.MATCH_CASE))
                .forEach(query -> hits.put(query, BrokenLigatures.find(raw, query.typed())));
        hits.values().removeIf(List::isEmpty);
        return hits;
    }

    private Stream<Phrase> phrasesIn(String letters) {
        if (byStart.size() < 50) {
            return byStart.entrySet().stream()
                    .filter(start -> letters.contains(start.getKey()))
                    .flatMap(start -> start.getValue().stream());
        }
        Set<String> starts = new HashSet<>();
        for (int at = 0; at < letters.length(); at++) {
            for (int end = at + 1; end <= Math.min(at + KEY_LENGTH, letters.length()); end++) {
                starts.add(letters.substring(at, end));
            }
        }
        return starts.stream().flatMap(start -> byStart.getOrDefault(start, List.of()).stream());
    }

    /** In order, and with those that overlap made one. */
    private static List<Span> merged(List<Span> some, List<Span> more) {
        List<Span> merged = new ArrayList<>();
        Stream.concat(some.stream(), more.stream())
                .sorted(Comparator.comparingInt(Span::start))
                .forEachOrdered(next -> {
                    Span last =
                            merged.isEmpty() || merged.get(merged.size() - 1).end() <= next.start()
                                    ? next
                                    : merged.remove(merged.size() - 1);
                    merged.add(new Span(last.start(), Math.max(last.end(), next.end())));
                });
        return merged;
    }
}
