package dev.riffle.model.text;

import dev.riffle.model.Gap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the hits that begin on one page and end on the next. Running heads, page numbers, line numbers and footnotes may
 * stand between the two halves. Pages may come in any order, and each is kept until both its neighbours have come.
 *
 * @param <T> what the caller needs of a page again when it has such a hit
 */
public final class PageBreaks<T> {
    /** A hit, as its part on the page at a position and its part on the next. */
    public record Crossing<T>(int position, T page, Span end, T next, Span start, PlainText.Context context) {}

    private record Edge(int offset, String text) {}

    private record Edges<T>(T page, List<Edge> heads, List<Edge> feet) {}

    /** So many blocks at the top and at the foot of a page may be no part of its running text. */
    private static final int MOST_MARGINAL = 6;

    private final Function<String, List<Span>> finder;
    private final String typed;
    private final int reach;

    /** Those of the phrase, by which most edges are ruled out. Empty for an expression. */
    private final String letters;

    private final int pageCount;
    private final Map<Integer, Edges<T>> waiting = new HashMap<>();
    private final BitSet seen = new BitSet();

    /** The finder gives the query's hits in some text. */
    public PageBreaks(Query query, Function<String, List<Span>> finder, int pageCount) {
        this.finder = finder;
        typed = query.typed();
        this.pageCount = pageCount;
        reach = 2 * query.typed().length() + 20;
        letters =
                query.isExpression() ? "" : LettersOnly.of(query.typed(), false).letters();
    }

    /** A regular expression is not matched here, since it may take long. */
    public static <T> PageBreaks<T> of(Query query, int pageCount) {
        return new PageBreaks<>(query, query.isExpression() ? raw -> List.of() : query::findIn, pageCount);
    }

    /** The hits between this page and those of its neighbours that have come. There is at most one at each break. */
    public List<Crossing<T>> add(int position, String raw, T page) {
        Edges<T> edges = edgesOf(RawText.bodyOf(raw), page);
        List<Crossing<T>> found = new ArrayList<>();
        Optional.ofNullable(waiting.get(position - 1))
                .flatMap(before -> between(position - 1, before, edges))
                .ifPresent(found::add);
        Optional.ofNullable(waiting.get(position + 1))
                .flatMap(after -> between(position, edges, after))
                .ifPresent(found::add);
        waiting.put(position, edges);
        seen.set(position);
        for (int near = position - 1; near <= position + 1; near++) {
            if ((near <= 0 || seen.get(near - 1)) && (near + 1 >= pageCount || seen.get(near + 1))) {
                waiting.remove(near);
            }
        }
        return found;
    }

    /** Whether a page that has come ends with the start of the phrase. */
    public boolean runsOnFrom(int position) {
        return Stream.ofNullable(waiting.get(position))
                .flatMap(edges -> edges.feet().stream())
                .anyMatch(foot -> IntStream.range(1, typed.length())
                        .anyMatch(from -> finder.apply(foot.text() + Gap.WRAP + typed.substring(from)).stream()
                                .anyMatch(hit -> hit.start() < foot.text().length()
                                        && hit.end() > foot.text().length())));
    }

    private Optional<Crossing<T>> between(int position, Edges<T> before, Edges<T> after) {
        for (Edge foot : before.feet()) {
            for (Edge head : after.heads()) {
                String joined = foot.text() + Gap.WRAP + head.text();
                int end = foot.text().length();
                for (Span hit : finder.apply(joined)) {
                    if (hit.start() < end && hit.end() > end + 1) {
                        return Optional.of(new Crossing<>(
                                position,
                                before.page(),
                                new Span(foot.offset() + hit.start(), foot.offset() + end),
                                after.page(),
                                new Span(head.offset(), head.offset() + hit.end() - end - 1),
                                PlainText.context(joined, hit)));
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** From each end, the blocks up to the first that is surely running text. */
    private Edges<T> edgesOf(String body, T page) {
        List<Edge> heads = new ArrayList<>();
        boolean running = false;
        for (int start = 0; start < body.length() && heads.size() < MOST_MARGINAL && !running; ) {
            int end = body.indexOf(Gap.BLOCK, start);
            end = end < 0 ? body.length() : end;
            heads.add(new Edge(start, body.substring(start, Math.min(end, start + reach))));
            running = isRunningText(body, start, end);
            start = end + Gap.BLOCK.length();
        }
        List<Edge> feet = new ArrayList<>();
        running = false;
        for (int end = body.length(); end > 0 && feet.size() < MOST_MARGINAL && !running; ) {
            int before = body.lastIndexOf(Gap.BLOCK, end - Gap.BLOCK.length());
            int start = before < 0 ? 0 : before + Gap.BLOCK.length();
            int from = Math.max(start, end - reach);
            feet.add(new Edge(from, body.substring(from, end)));
            // Footnotes can be long.
            running = end - start > 1500 && isRunningText(body, start, end);
            end = before;
        }
        heads.removeIf(head ->
                !mayHavePart(head, (text, part) -> text.regionMatches(0, letters, letters.length() - part, part)));
        feet.removeIf(foot ->
                !mayHavePart(foot, (text, part) -> text.regionMatches(text.length() - part, letters, 0, part)));
        return new Edges<>(page, heads, feet);
    }

    private boolean mayHavePart(Edge edge, BiPredicate<String, Integer> hasPartOfLength) {
        String text = LettersOnly.of(edge.text(), false).letters();
        for (int part = 1; part < letters.length(); part++) {
            if (hasPartOfLength.test(text, part)) {
                return true;
            }
        }
        return letters.isEmpty();
    }

    private static boolean isRunningText(String body, int start, int end) {
        return end - start > 250 && Character.isLetter(body.charAt(start));
    }
}
