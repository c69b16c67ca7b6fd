package dev.riffle.protocol;

import dev.riffle.model.Area;
import dev.riffle.model.Comment;
import dev.riffle.model.FieldValue;
import dev.riffle.model.Figure;
import dev.riffle.model.Mark;
import dev.riffle.model.MarkKind;
import dev.riffle.model.Page;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PageStamp;
import dev.riffle.model.PngFile;
import dev.riffle.model.Point;
import dev.riffle.model.Quad;
import dev.riffle.model.Rotation;
import dev.riffle.model.Words;
import dev.riffle.model.form.Field;
import dev.riffle.model.text.PageText;
import java.io.IOException;
import java.net.ProtocolException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/** How marks and values travel, in both directions. */
final class EditsFormat {
    static final int LONGEST_NAME = 2000;
    static final int MOST_OPTIONS = 20_000;

    /** A mark may lie partly off its page, but not further than this many pages. */
    private static final double FARTHEST = 100;

    private static final double LARGEST_SIZE = 10_000;
    private static final long LATEST_SECOND = 253_402_300_799L;

    private EditsFormat() {}

    static void write(WireWriter out, PageEdits edits) throws IOException {
        out.flag(!edits.isEmpty());
        if (!edits.isEmpty()) {
            out.list(edits.marks(), mark -> write(out, mark));
            out.list(edits.removed(), out::bits);
            out.list(edits.values(), value -> {
                out.text(value.name(), LONGEST_NAME);
                writeItems(out, value.items());
            });
            out.optional(edits.words(), words -> write(out, words));
            out.optional(edits.stamp(), stamp -> {
                out.text(stamp.text(), PageStamp.LONGEST);
                out.choice(stamp.place());
                out.real(stamp.size());
                out.choice(stamp.turn());
            });
        }
    }

    static PageEdits readEdits(WireReader in) throws IOException {
        return in.flag()
                ? new PageEdits(
                        in.list(Integer.MAX_VALUE, () -> readMark(in, true)),
                        in.list(Integer.MAX_VALUE, in::bits),
                        in.list(Field.MOST, () -> new FieldValue(in.text(LONGEST_NAME), readItems(in))),
                        in.optional(() -> readWords(in)),
                        in.optional(() -> new PageStamp(
                                in.text(PageStamp.LONGEST),
                                in.choice(PageStamp.Place.values()),
                                in.real(),
                                in.choice(Rotation.values()))))
                : PageEdits.NONE;
    }

    static void write(WireWriter out, Page.Content page) throws IOException {
        out.number(page.id().index());
        write(out, page.edits());
    }

    static Page.Content readPage(WireReader in) throws IOException {
        return new Page.Content(in.page(0), readEdits(in));
    }

    static void write(WireWriter out, Words words) throws IOException {
        out.text(words.text(), PageText.MOST_CHARS);
        int[] numbers = words.numbers();
        out.number(numbers.length);
        for (int number : numbers) {
            out.number(number);
        }
        out.flag(words.replacesLayer());
    }

    static Words readWords(WireReader in) throws IOException {
        String text = in.text(PageText.MOST_CHARS);
        int[] numbers = new int[in.number(0, Quad.NUMBERS * Words.MOST)];
        for (int at = 0; at < numbers.length; at++) {
            numbers[at] = in.number();
        }
        try {
            return new Words(text, numbers, in.flag());
        } catch (IllegalArgumentException mismatch) {
            throw new ProtocolException(mismatch.getMessage());
        }
    }

    static void writeItems(WireWriter out, List<String> items) throws IOException {
        out.list(items.subList(0, Math.min(items.size(), MOST_OPTIONS)), item -> out.text(item, FieldValue.LONGEST));
    }

    static List<String> readItems(WireReader in) throws IOException {
        return in.list(MOST_OPTIONS, () -> in.text(FieldValue.LONGEST));
    }

    static void write(WireWriter out, Mark mark) throws IOException {
        out.bits(mark.id());
        out.choice(mark.kind());
        write(out, mark.figure().box());
        out.list(
                mark.figure().paths(),
                path -> out.list(path, point -> {
                    out.real(point.x());
                    out.real(point.y());
                }));
        out.real(mark.figure().size());
        out.choice(mark.figure().turn());
        out.number(mark.colour());
        out.text(mark.comment().text(), Comment.LONGEST);
        out.text(mark.comment().author(), Comment.LONGEST_AUTHOR);
        out.bits(mark.comment().time().map(Instant::getEpochSecond).orElse(-1L));
        out.bits(mark.comment().parent().orElse(-1));
        out.text(mark.quote(), Mark.LONGEST_QUOTE);
        if (mark.isNew()) {
            out.optional(mark.picture(), picture -> out.blob(picture.bytes()));
        }
    }

    /** Only the owner makes new marks, so no picture from an engine is ever decoded in a window. */
    static Mark readMark(WireReader in, boolean mayBeNew) throws IOException {
        long id = in.bits();
        if (id < 0 || (Mark.isNew(id) && !mayBeNew)) {
            throw new ProtocolException("no mark has the number " + id);
        }
        return new Mark(
                id,
                in.choice(MarkKind.values()),
                new Figure(
                        readArea(in),
                        readPaths(in),
                        Math.max(0, Math.min(in.real(), LARGEST_SIZE)),
                        in.choice(Rotation.values())),
                in.number(0, 0xFFFFFF),
                new Comment(
                        in.text(Comment.LONGEST),
                        in.line(Comment.LONGEST_AUTHOR),
                        Optional.of(in.bits())
                                .filter(second -> second >= 0 && second <= LATEST_SECOND)
                                .map(Instant::ofEpochSecond),
                        LongStream.of(in.bits()).filter(parent -> parent >= 0).findAny()),
                in.line(Mark.LONGEST_QUOTE),
                Mark.isNew(id) ? in.optional(() -> new PngFile(in.blob(PngFile.LARGEST_BYTES))) : Optional.empty());
    }

    /** Exactly, so that an engine can tell what has not been changed. */
    static void write(WireWriter out, Area area) throws IOException {
        for (double edge : new double[] {area.left(), area.top(), area.right(), area.bottom()}) {
            out.real(edge);
        }
    }

    static Area readArea(WireReader in) throws IOException {
        return Area.at(coordinate(in), coordinate(in)).union(Area.at(coordinate(in), coordinate(in)));
    }

    private static List<List<Point>> readPaths(WireReader in) throws IOException {
        return in.list(
                Figure.MOST_POINTS, () -> in.list(Figure.MOST_POINTS, () -> new Point(coordinate(in), coordinate(in))));
    }

    private static double coordinate(WireReader in) throws IOException {
        return Math.max(-FARTHEST, Math.min(in.real(), FARTHEST));
    }
}
