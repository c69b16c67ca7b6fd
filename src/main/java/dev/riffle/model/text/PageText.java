package dev.riffle.model.text;

import dev.riffle.model.Gap;
import dev.riffle.model.Words;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Quad;
import java.text.Bidi;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * A page's raw text with a quad for each character. Its {@link Gap}s have empty ones. After the body come the texts of its
 * fields and notes, which can be found but not selected.
 */
public final class PageText {
    public static final PageText NONE = new PageText("", new float[0]);

    /** The limit on all of a page's raw text. */
    public static final int MOST_CHARS = 1 << 22;

    /** Of a page's own characters, any more are left out. Each may get a gap of several. */
    public static final int MOST_DRAWN = 1 << 19;

    // As fractions of the page.
    private static final double NEAR = 0.012;
    private static final double BESIDE = 0.12;

    /** What a field or a note says, and where it is. */
    public record Aside(Area area, String text) {}

    /** A line of a paragraph or of a cell, or a part of one. */
    public record Line(Span span, Quad quad) {}

    private final String chars;
    private final float[] quads;
    private final List<Line> lines;

    /** The numbers are those of each character's quad in turn. */
    public PageText(String chars, float[] quads) {
        if (quads.length != Quad.NUMBERS * chars.length()) {
            throw new IllegalArgumentException(quads.length + " numbers for " + chars.length() + " quads");
        }
        this.chars = chars;
        this.quads = quads;
        this.lines = linesIn(new Span(0, bodyLength()));
    }

    public static PageText of(String chars, IntFunction<Quad> quadAt) {
        float[] quads = new float[Quad.NUMBERS * chars.length()];
        for (int at = 0; at < chars.length(); at++) {
            quadAt.apply(at).putInto(quads, at);
        }
        return new PageText(chars, quads);
    }

    /** The same as {@link RawText#joined(String, Words)}, with quads. The letters of a word share its width equally. */
    public PageText with(Words words) {
        String raw = RawText.joined(chars, words);
        int body = RawText.bodyOf(raw).length();
        int before = RawText.before(chars, words).length();
        float[] all = new float[Quad.NUMBERS * raw.length()];
        System.arraycopy(quads, 0, all, 0, Quad.NUMBERS * Math.min(Math.min(before, body), bodyLength()));
        int asides = Quad.NUMBERS * (raw.length() - body);
        System.arraycopy(quads, quads.length - asides, all, all.length - asides, asides);
        int offset = before + 1;
        for (Words.Word word : words.list()) {
            double length = word.printed().length();
            boolean leftwards = isLeftwards(word.text());
            for (int at = 0; at < length; at++) {
                double left = (leftwards ? length - 1 - at : at) / length;
                word.quad().part(new Area(left, 0, left + 1 / length, 1)).putInto(all, offset + at);
            }
            offset += word.text().length() + word.gap().length();
        }
        return new PageText(raw, all);
    }

    /** Whether it reads from right to left, as Hebrew and Arabic do. */
    public static boolean isLeftwards(String text) {
        return !new Bidi(text, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT).baseIsLeftToRight();
    }

    /** Every character of an aside has the whole of its area. */
    public PageText with(List<Aside> asides) {
        if (asides.isEmpty()) {
            return this;
        }
        String raw = RawText.joined(chars, asides);
        float[] all = Arrays.copyOf(quads, Quad.NUMBERS * raw.length());
        Iterator<Aside> next = asides.iterator();
        for (int at = chars.length(); at < raw.length(); ) {
            Aside aside = next.next();
            at += RawText.APART.length();
            for (int end = at + aside.text().length(); at < end; at++) {
                Quad.of(aside.area()).putInto(all, at);
            }
        }
        return new PageText(raw, all);
    }

    /** The offset at which the fields and notes begin. */
    public int bodyLength() {
        return RawText.bodyOf(chars).length();
    }

    public String chars() {
        return chars;
    }

    public String chars(Span span) {
        return chars.substring(span.start(), span.end());
    }

    public Quad quad(int offset) {
        return Quad.from(quads, offset);
    }

    public Area box(int offset) {
        return quad(offset).bounds();
    }

    /** Those of the body, in reading order. */
    public List<Line> lines() {
        return lines;
    }

    /** The words of the body. In a script without spaces, each character is one. */
    public List<Line> words() {
        return lines.stream()
                .flatMap(line -> spansOfWords(line.span()).stream())
                .toList();
    }

    /** The words in a part of one line, each with the gap that follows it. */
    public List<Words.Word> wordsIn(Span span) {
        List<Words.Word> words = new ArrayList<>();
        for (Line word : spansOfWords(span)) {
            int end = word.span().end();
            int next = end;
            while (next < chars.length() && Gap.has(chars.charAt(next))) {
                next++;
            }
            boolean broken = chars.charAt(end - 1) == Gap.HYPHEN;
            String text = chars.substring(word.span().start(), broken ? end - 1 : end);
            String gap = broken
                    ? String.valueOf(Gap.HYPHEN)
                    : next > end ? chars.substring(end, next) : end < span.end() ? String.valueOf(Gap.JOIN) : Gap.SPACE;
            words.add(new Words.Word(text, word.quad(), gap));
        }
        return words;
    }

    /** One quad for each line that the characters lie on. */
    public List<Quad> quads(Span span) {
        return linesIn(span).stream().map(Line::quad).distinct().toList();
    }

    public List<Area> areas(Span span) {
        return quads(span).stream().map(Quad::bounds).toList();
    }

    /** All of each line that the characters lie on. */
    public List<Area> linesOf(Span span) {
        int found = Collections.binarySearch(
                lines,
                new Line(span, Quad.NONE),
                Comparator.comparingInt(line -> line.span().start()));
        return lines.subList(Math.max(0, found >= 0 ? found : -found - 2), lines.size()).stream()
                .takeWhile(line -> line.span().start() < span.end())
                .filter(line -> line.span().end() > span.start())
                .map(line -> line.quad().bounds())
                .toList();
    }

    /** For each line of the body, the characters that have their middles in some quads. */
    public List<Span> spansIn(List<Quad> places) {
        List<Span> spans = new ArrayList<>();
        for (Line line : lines) {
            List<Quad> near = places.stream().filter(line.quad()::touches).toList();
            Span span = null;
            for (int at = line.span().start(); at < line.span().end() && !near.isEmpty(); at++) {
                Quad letter = quad(at);
                if (!letter.isEmpty() && near.stream().anyMatch(place -> place.hasMiddleOf(letter))) {
                    span = new Span(
                            span == null ? at : spans.remove(spans.size() - 1).start(), at + 1);
                    spans.add(span);
                } else if (!letter.isEmpty()) {
                    span = null;
                }
            }
        }
        return spans;
    }

    /** The text of {@link #spansIn}, on one line. */
    public String within(List<Quad> places) {
        StringBuilder found = new StringBuilder();
        int end = -1;
        for (Span span : spansIn(places)) {
            found.append(end < 0 || span.start() == end ? "" : span.start() == end + 1 ? chars.charAt(end) : ' ');
            found.append(chars(span));
            end = span.end();
        }
        return PlainText.oneLine(found.toString()).strip();
    }

    public boolean isOnText(double x, double y) {
        return lines.stream().anyMatch(line -> line.quad().contains(x, y));
    }

    /** Whether a drag from here is likely to be meant as a selection: on a line, or in the margin beside one. */
    public boolean isNearText(double x, double y) {
        return lines.stream()
                .anyMatch(line ->
                        line.quad().distanceAcross(x, y) < NEAR && line.quad().distanceAlong(x, y) < BESIDE);
    }

    /** The gap between characters that is nearest to a point. */
    public int caretAt(double x, double y) {
        return nearestLine(x, y)
                .map(line -> {
                    int offset = nearestIn(line, x, y);
                    return offset + (quad(offset).along(x, y) > 0.5 != runsLeftwards(line) ? 1 : 0);
                })
                .orElse(0);
    }

    /** The character that is nearest to a point. */
    public int offsetAt(double x, double y) {
        return nearestLine(x, y).map(line -> nearestIn(line, x, y)).orElse(0);
    }

    /** The word nearest to a point, whole even if it is broken across lines. */
    public Span wordAt(double x, double y) {
        return nearestLine(x, y).map(line -> wordAround(nearestIn(line, x, y))).orElse(new Span(0, 0));
    }

    public Span lineAt(double x, double y) {
        return nearestLine(x, y).map(Line::span).orElse(new Span(0, 0));
    }

    /** A hyphen that breaks a word counts as its last letter. */
    private List<Line> spansOfWords(Span span) {
        List<Line> words = new ArrayList<>();
        for (int start = span.start(), end = start + 1; start < span.end(); start = end++) {
            if (!Gap.has(chars.charAt(start))) {
                while (end < span.end() && (chars.charAt(end) == Gap.HYPHEN || (isSpelt(end - 1) && isSpelt(end)))) {
                    end++;
                }
                Span word = new Span(start, end);
                quads(word).stream().reduce(Quad::union).ifPresent(quad -> words.add(new Line(word, quad)));
            }
        }
        return words;
    }

    private boolean isSpelt(int offset) {
        return !Gap.has(chars.charAt(offset)) && !Gap.isUnspaced(chars.charAt(offset));
    }

    private Span wordAround(int offset) {
        BreakIterator words = BreakIterator.getWordInstance(Locale.ROOT);
        words.setText(chars.replace(Gap.HYPHEN, 'x').replace(Gap.JOIN, 'x'));
        int end = words.following(offset);
        return new Span(words.previous(), end);
    }

    private List<Line> linesIn(Span span) {
        List<Line> found = new ArrayList<>();
        Line line = null;
        for (int at = span.start(); at < Math.min(span.end(), chars.length()); at++) {
            Quad quad = quad(at);
            if (!quad.isEmpty() && line != null && !isDropCapital(line, quad)) {
                line = new Line(
                        new Span(line.span().start(), at + 1), line.quad().union(quad));
                found.set(found.size() - 1, line);
            } else if (!quad.isEmpty()) {
                line = new Line(new Span(at, at + 1), quad);
                found.add(line);
            }
            line = Gap.endsLine(chars.charAt(at)) ? null : line;
        }
        return found;
    }

    private boolean isDropCapital(Line line, Quad next) {
        return chars.charAt(line.span().end()) == Gap.JOIN
                && line.quad().placeOf(next).height() < 0.6;
    }

    private Optional<Line> nearestLine(double x, double y) {
        return lines.stream().min(Comparator.comparingDouble(line -> line.quad().distanceAsRead(x, y)));
    }

    private int nearestIn(Line line, double x, double y) {
        return IntStream.range(line.span().start(), line.span().end())
                .filter(at -> !quad(at).isEmpty())
                .boxed()
                .min(Comparator.comparingDouble(at -> quad(at).distanceAlong(x, y)))
                .orElseThrow();
    }

    private boolean runsLeftwards(Line line) {
        Quad last = quad(line.span().end() - 1);
        return quad(line.span().start()).along(last.middleX(), last.middleY()) < 0;
    }
}
