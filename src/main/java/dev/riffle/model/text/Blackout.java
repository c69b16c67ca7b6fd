package dev.riffle.model.text;

import dev.riffle.model.Area;
import dev.riffle.model.Gap;
import dev.riffle.model.PageSize;
import dev.riffle.model.Quad;
import dev.riffle.model.Sentences;
import dev.riffle.model.Words;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The result of redacting one page.
 *
 * @param areas those that are to be black
 * @param left the page's other words
 * @param covered each stretch of text that goes, and all that the fields and notes beneath the areas say
 */
public record Blackout(List<Area> areas, Words left, List<String> covered) {
    /** In points, for letters that lean out of their boxes. */
    private static final double MARGIN = 0.75;

    /** The size is that of the page as its file shows it. */
    public static Blackout of(PageDetails page, PageSize size, List<Area> marked) {
        PageText text = page.text();
        int length = text.bodyLength();
        BitSet gone = new BitSet();
        IntStream.range(0, length)
                .filter(at -> hasBox(text, at) && marked.stream().anyMatch(coreOf(text.box(at))::touches))
                .forEach(gone::set);
        List<Area> areas = new ArrayList<>(marked);
        if (page.isScan()) {
            // Where the letters of a scanned word lie is only a guess, so all of it goes.
            for (Span word : spansOf(length, at -> hasBox(text, at))) {
                if (!gone.get(word.start(), word.end()).isEmpty()) {
                    gone.set(word.start(), word.end());
                    areas.addAll(text.areas(word));
                }
            }
        }
        double across = MARGIN / size.widthPoints();
        double down = MARGIN / size.heightPoints();
        return new Blackout(
                areas.stream()
                        .map(area -> new Area(
                                area.left() - across, area.top() - down, area.right() + across, area.bottom() + down))
                        .toList(),
                Words.of(spansOf(length, at -> hasBox(text, at) && !gone.get(at)).stream()
                        .flatMap(span -> wordsAt(text, span))
                        .limit(Words.MOST)
                        .toList()),
                Stream.concat(
                                spansOf(length, at -> gone.get(at) || !hasBox(text, at)).stream(),
                                spansOf(
                                        text.chars().length(),
                                        at -> at >= length
                                                && text.box(at).width() > 0
                                                && marked.stream()
                                                        .anyMatch(text.box(at).inset(0.1)::touches))
                                        .stream())
                        .map(span -> Sentences.oneLine(PlainText.of(text.chars().substring(span.start(), span.end()))))
                        .filter(phrase -> !phrase.isEmpty())
                        .toList());
    }

    /** The middle of a character's box, since the boxes of neighbouring letters and lines overlap a little. */
    private static Area coreOf(Area box) {
        return box.inset(0.3);
    }

    /** Whether a character takes up room. White space does not count, nor does a hyphen that breaks a word. */
    private static boolean hasBox(PageText text, int at) {
        char letter = text.chars().charAt(at);
        return letter > ' '
                && !Character.isSpaceChar(letter)
                && (text.box(at).width() > 0 || text.box(at).height() > 0);
    }

    private static Stream<Words.Word> wordsAt(PageText text, Span span) {
        String next = text.chars().substring(span.end(), Math.min(text.chars().length(), span.end() + 1));
        return text.quads(span).stream().reduce(Quad::union).filter(Quad.of(Area.WHOLE)::touches).stream()
                .map(quad -> new Words.Word(
                        text.chars(span), quad, !next.isEmpty() && Gap.has(next.charAt(0)) ? next : Gap.SPACE));
    }

    private static List<Span> spansOf(int length, IntPredicate within) {
        List<Span> spans = new ArrayList<>();
        int start = 0;
        for (int at = 0; at <= length; at++) {
            if (at == length || !within.test(at)) {
                if (at > start) {
                    spans.add(new Span(start, at));
                }
                start = at + 1;
            }
        }
        return spans;
    }
}
