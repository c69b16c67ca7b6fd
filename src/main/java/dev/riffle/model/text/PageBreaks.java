package dev.riffle.model.text;

import dev.riffle.model.Gap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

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
    private final int reach;
    private final int pageCount;
    private final Map<Integer, Edges<T>> waiting = new HashMap<>();
    private final BitSet seen = new BitSet();

    /** No hit is longer than {@code reach}. */
    public PageBreaks(Function<String, List<Span>> finder, int reach, int pageCount) {
        this.finder = finder;
        this.reach = reach;
        this.pageCount = pageCount;
    }

    /** A regular expression is not matched here, since it may take long. */
    public static PageBreaks<Boolean> of(Query query, int pageCount) {
        return new PageBreaks<>(
                query.isExpression() ? raw -> List.of() : query::findIn,
                2 * query.typed().length() + 20,
                pageCount);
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
            // A footnote ends with its sentence.
            running = isRunningText(body, start, end) && body.charAt(end - 1) != '.';
            end = before;
        }
        return new Edges<>(page, heads, feet);
    }

    private static boolean isRunningText(String body, int start, int end) {
        return end - start > 250 && Character.isLetter(body.charAt(start));
    }
}
