package dev.riffle.model.text;

import dev.riffle.model.Area;
import dev.riffle.model.Figure;
import dev.riffle.model.Point;
import dev.riffle.model.Rotation;
import dev.riffle.model.Sentences;
import dev.riffle.model.Words;
import java.nio.FloatBuffer;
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
import java.util.stream.IntStream;

/**
 * A page's raw text with a box for each character. Spaces and line breaks that PDFium inferred have empty boxes. After
 * the body come the texts of its fields and notes, which can be found but not selected.
 */
public final class PageText {
    public static final PageText NONE = new PageText("", new float[0]);

    /** Any more on one page are left out. */
    public static final int MOST_CHARS = 1 << 20;

    /** In finding the nearest line, distance across it counts this many times as much as distance along it. */
    private static final double CROSS_WEIGHT = 4;

    // As fractions of the page.
    private static final double NEAR = 0.012;
    private static final double BESIDE = 0.12;

    /** What a field or a note says, and where it is. */
    public record Aside(Area area, String text) {}

    private record Line(Span span, Area area) {}

    private final String chars;
    private final float[] boxes;
    private final List<Line> lines;

    /** The boxes are left, top, right and bottom for each character in turn. */
    public PageText(String chars, float[] boxes) {
        if (boxes.length != 4 * chars.length()) {
            throw new IllegalArgumentException(boxes.length + " numbers for " + chars.length() + " boxes");
        }
        this.chars = chars;
        this.boxes = boxes;
        this.lines = linesIn(new Span(0, RawText.bodyOf(chars).length()));
    }

    /** The same with boxes. The letters of a word share its width equally. */
    public PageText with(Words words) {
        String raw = RawText.joined(chars, words);
        int body = bodyLength();
        FloatBuffer all = FloatBuffer.allocate(4 * raw.length()).put(boxes, 0, 4 * body);
        all.position(all.position() + (body == 0 ? 0 : 8));
        for (Words.Word word : words.list()) {
            Area read = word.box().turned(word.turn());
            int length = word.text().length();
            double step = read.width() / length;
            boolean leftwards = isLeftwards(word.text());
            for (int at = 0; at < length; at++) {
                double left = read.left() + step * (leftwards ? length - 1 - at : at);
                all.put(edgesOf(new Area(left, read.top(), left + step, read.bottom())
                        .turned(word.turn().inverse())));
            }
            all.position(all.position() + (word.endsLine() ? 8 : 4));
        }
        return new PageText(
                raw,
                all.put(boxes, boxes.length - all.remaining(), all.remaining()).array());
    }

    /** Whether it reads from right to left, as Hebrew and Arabic do. */
    public static boolean isLeftwards(String text) {
        return !new Bidi(text, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT).baseIsLeftToRight();
    }

    /** Every character of an aside has the whole of its area. */
    public PageText with(List<Aside> asides) {
        String raw = RawText.joined(chars, asides);
        FloatBuffer all = FloatBuffer.allocate(4 * raw.length()).put(boxes);
        for (Iterator<Aside> next = asides.iterator(); all.hasRemaining(); ) {
            Aside aside = next.next();
            float[] box = edgesOf(aside.area());
            all.position(all.position() + 4 * RawText.APART.length());
            aside.text().chars().forEach(each -> all.put(box));
        }
        return new PageText(raw, all.array());
    }

    /** Other characters, each with the box of the given offset. */
    PageText rearranged(String other, int[] offsets) {
        FloatBuffer moved = FloatBuffer.allocate(boxes.length);
        Arrays.stream(offsets).forEach(offset -> moved.put(boxes, 4 * offset, 4));
        return new PageText(other, moved.array());
    }

    /** The offset at which the fields and notes begin. */
    public int bodyLength() {
        return RawText.bodyOf(chars).length();
    }

    public String chars() {
        return chars;
    }

    public Area box(int offset) {
        return new Area(boxes[4 * offset], boxes[4 * offset + 1], boxes[4 * offset + 2], boxes[4 * offset + 3]);
    }

    /** One area for each line that the characters lie on. */
    public List<Area> areas(Span span) {
        return linesIn(span).stream().map(Line::area).distinct().toList();
    }

    /** All of each line that the characters lie on. */
    public List<Area> linesOf(Span span) {
        int found = Collections.binarySearch(
                lines,
                new Line(span, Area.WHOLE),
                Comparator.comparingInt(line -> line.span().start()));
        return lines.subList(Math.max(0, found >= 0 ? found : -found - 2), lines.size()).stream()
                .takeWhile(line -> line.span().start() < span.end())
                .filter(line -> line.span().end() > span.start())
                .map(Line::area)
                .toList();
    }

    /** For each line that the characters lie on, its corners as a {@link Figure} has them. */
    public List<List<Point>> corners(Span span) {
        return linesIn(span).stream()
                .map(part -> {
                    Rotation upright = turnToRead(part.span());
                    return part.area().turned(upright).corners().stream()
                            .map(corner -> corner.turned(upright.inverse()))
                            .toList();
                })
                .toList();
    }

    /** The text whose characters have their middles in some areas. */
    public String within(List<Area> areas) {
        StringBuilder found = new StringBuilder();
        int last = -1;
        for (Line line : lines) {
            List<Area> near = areas.stream().filter(line.area()::touches).toList();
            for (int at = line.span().start(); at < line.span().end() && !near.isEmpty(); at++) {
                Area box = box(at);
                if (!isEmpty(box) && near.stream().anyMatch(area -> area.contains(box.middleX(), box.middleY()))) {
                    found.append(last >= 0 && at > last + 1 ? " " : "").append(chars.charAt(at));
                    last = at;
                }
            }
        }
        return Sentences.oneLine(PlainText.of(found.toString()));
    }

    /** How the page must be turned to read the line that the characters begin on. */
    Rotation turnToRead(Span span) {
        return lines.stream()
                .filter(line -> line.span().end() > span.start())
                .findFirst()
                .map(this::turnToRead)
                .orElse(Rotation.NONE);
    }

    /** How the page must be turned for a line to be level. Hebrew and Arabic run leftwards without being upside down. */
    private Rotation turnToRead(Line line) {
        Area first = box(line.span().start());
        Area last = box(line.span().end() - 1);
        double across = last.middleX() - first.middleX();
        double down = last.middleY() - first.middleY();
        boolean leftwards =
                isLeftwards(chars.substring(line.span().start(), line.span().end()));
        Rotation turn = Math.abs(down) > Math.abs(across)
                ? (down > 0 ? Rotation.LEFT : Rotation.RIGHT)
                : across < 0 ? Rotation.HALF : Rotation.NONE;
        return leftwards && (across != 0 || down != 0) ? turn.plus(Rotation.HALF) : turn;
    }

    public boolean isOnText(double x, double y) {
        return lines.stream().anyMatch(line -> line.area().contains(x, y));
    }

    /** Whether a drag from here is likely to be meant as a selection: on a line, or in the margin beside one. */
    public boolean isNearText(double x, double y) {
        return lines.stream().map(Line::area).anyMatch(line -> {
            double dx = gap(x, line.left(), line.right());
            double dy = gap(y, line.top(), line.bottom());
            return isUpright(line) ? dx < NEAR && dy < BESIDE : dy < NEAR && dx < BESIDE;
        });
    }

    /** The gap between characters that is nearest to a point. */
    public int caretAt(double x, double y) {
        return nearestLine(x, y)
                .map(line -> {
                    int offset = nearestIn(line, x, y);
                    return offset + (isPast(line, offset, x, y) ? 1 : 0);
                })
                .orElse(0);
    }

    /** The word nearest to a point, whole even if it is broken across lines. */
    public Span wordAt(double x, double y) {
        return nearestLine(x, y).map(line -> wordAround(nearestIn(line, x, y))).orElse(new Span(0, 0));
    }

    public Span lineAt(double x, double y) {
        return nearestLine(x, y).map(Line::span).orElse(new Span(0, 0));
    }

    private Span wordAround(int offset) {
        BreakIterator words = BreakIterator.getWordInstance(Locale.ROOT);
        words.setText(chars.replace(PlainText.WORD_BREAK, 'x'));
        int end = words.following(offset);
        return new Span(words.previous(), end);
    }

    private List<Line> linesIn(Span span) {
        List<Line> found = new ArrayList<>();
        Line line = null;
        for (int at = span.start(); at < Math.min(span.end(), chars.length()); at++) {
            Area box = box(at);
            if (!isEmpty(box)) {
                if (line != null && continues(line, at, box)) {
                    line = new Line(
                            new Span(line.span().start(), at + 1), line.area().union(box));
                    found.set(found.size() - 1, line);
                } else {
                    line = new Line(new Span(at, at + 1), box);
                    found.add(line);
                }
            }
        }
        return found;
    }

    /** Text may run in any of four directions, so a line goes on while it stays level with itself either way. */
    private boolean continues(Line line, int offset, Area box) {
        for (int at = line.span().end() - 1; at < offset; at++) {
            if (chars.charAt(at) == '\n' || chars.charAt(at) == PlainText.WORD_BREAK) {
                return false;
            }
        }
        Area last = box(line.span().end() - 1);
        return (box.top() < last.bottom() && box.bottom() > last.top())
                || (box.left() < last.right() && box.right() > last.left());
    }

    private Optional<Line> nearestLine(double x, double y) {
        return lines.stream().min(Comparator.comparingDouble(line -> {
            Area area = line.area();
            boolean upright = isUpright(area);
            return gap(x, area.left(), area.right()) * (upright ? CROSS_WEIGHT : 1)
                    + gap(y, area.top(), area.bottom()) * (upright ? 1 : CROSS_WEIGHT);
        }));
    }

    private int nearestIn(Line line, double x, double y) {
        boolean upright = isUpright(line.area());
        return IntStream.range(line.span().start(), line.span().end())
                .filter(at -> !isEmpty(box(at)))
                .boxed()
                .min(Comparator.comparingDouble(at ->
                        upright ? gap(y, box(at).top(), box(at).bottom()) : gap(x, box(at).left(), box(at).right())))
                .orElseThrow();
    }

    /** Whether a point lies beyond the middle of a character, in the direction that its line is read. */
    private boolean isPast(Line line, int offset, double x, double y) {
        Area first = box(line.span().start());
        Area last = box(line.span().end() - 1);
        double alongX = last.middleX() - first.middleX();
        double alongY = last.middleY() - first.middleY();
        return Math.abs(alongY) > Math.abs(alongX)
                ? (y - box(offset).middleY()) * alongY > 0
                : (x - box(offset).middleX()) * (alongX < 0 ? -1 : 1) > 0;
    }

    private static float[] edgesOf(Area box) {
        return new float[] {(float) box.left(), (float) box.top(), (float) box.right(), (float) box.bottom()};
    }

    private static boolean isUpright(Area line) {
        return line.height() > 2 * line.width();
    }

    private static double gap(double value, double low, double high) {
        return Math.max(0, Math.max(low - value, value - high));
    }

    private static boolean isEmpty(Area box) {
        return box.width() <= 0 || box.height() <= 0;
    }
}
