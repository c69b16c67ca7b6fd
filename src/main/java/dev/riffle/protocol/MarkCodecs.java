package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.BITS;
import static dev.riffle.protocol.Codec.REAL;
import static dev.riffle.protocol.Codec.blob;
import static dev.riffle.protocol.Codec.line;
import static dev.riffle.protocol.Codec.number;
import static dev.riffle.protocol.Codec.record;
import static dev.riffle.protocol.Codec.text;
import static dev.riffle.protocol.PageCodecs.TURN;

import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.mark.Comment;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkKind;
import dev.riffle.model.mark.MarkKinds;
import dev.riffle.model.mark.PngFile;
import dev.riffle.model.mark.Style;
import java.time.Instant;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** How marks travel. Their coordinates are exact, so that an engine can tell what has not been changed. */
final class MarkCodecs {
    /** A mark may lie partly off its page, but not further than this many pages. */
    private static final double FARTHEST = 100;

    private static final double LARGEST_SIZE = 10_000;
    private static final long LATEST_SECOND = 253_402_300_799L;

    private static final Codec<Double> COORDINATE =
            REAL.cleaned(value -> Math.max(-FARTHEST, Math.min(value, FARTHEST)));
    private static final Codec<Double> LENGTH = REAL.cleaned(value -> Math.max(0, Math.min(value, LARGEST_SIZE)));
    private static final Codec<Point> POINT =
            record(f -> new Point(f.get(COORDINATE, Point::x), f.get(COORDINATE, Point::y)));

    static final Codec<Area> EXACT_AREA =
            record(f -> Area.at(f.get(COORDINATE, Area::left), f.get(COORDINATE, Area::top))
                    .union(Area.at(f.get(COORDINATE, Area::right), f.get(COORDINATE, Area::bottom))));

    private static final Codec<Figure> FIGURE = record(f -> new Figure(
            f.get(EXACT_AREA, Figure::box),
            f.get(POINT.list(Figure.MOST_POINTS).list(Figure.MOST_POINTS), Figure::paths),
            f.get(LENGTH, Figure::size),
            f.get(TURN, Figure::turn)));

    private static final Codec<Optional<Instant>> TIME = BITS.as(
            second -> second < 0 || second > LATEST_SECOND
                    ? Optional.empty()
                    : Optional.of(Instant.ofEpochSecond(second)),
            time -> time.map(Instant::getEpochSecond).orElse(-1L));

    private static final Codec<OptionalLong> PARENT =
            BITS.as(id -> id < 0 ? OptionalLong.empty() : OptionalLong.of(id), parent -> parent.orElse(-1));

    private static final Codec<Comment> COMMENT = record(f -> new Comment(
            f.get(text(Comment.LONGEST), Comment::text),
            f.get(line(Comment.LONGEST_AUTHOR), Comment::author),
            f.get(TIME, Comment::time),
            f.get(PARENT, Comment::parent),
            f.get(Codec.FLAG.optional(), Comment::resolves)));

    static final Codec<Optional<PngFile>> PICTURE =
            blob(PngFile.LARGEST_BYTES).as(PngFile::new, PngFile::bytes).optional();

    private static final Codec<MarkKind> KIND =
            number(0, MarkKinds.all().size() - 1).as(MarkKinds.all()::get, MarkKinds.all()::indexOf);

    private static final Codec<Style> STYLE = record(f -> new Style(
            f.get(REAL, Style::opacity),
            f.get(
                    number(-1, 0xFFFFFF)
                            .as(rgb -> rgb < 0 ? OptionalInt.empty() : OptionalInt.of(rgb), fill -> fill.orElse(-1)),
                    Style::fill),
            f.get(LENGTH.list(Style.MOST_DASHES), Style::dashes),
            f.get(text(Style.LONGEST_NAME).list(2), Style::ends),
            f.get(LENGTH, Style::border),
            f.get(number(0, 2), Style::alignment),
            f.get(line(Style.LONGEST_NAME), Style::name),
            f.get(ReadScales.SCALE.optional(), Style::scale)));

    private MarkCodecs() {}

    /** Only the owner makes new marks, so no picture from an engine is ever decoded in a window. */
    static Codec<Mark> mark(boolean mayBeNew) {
        return record(f -> {
            long id = f.get(BITS, Mark::id);
            if (id < 0 || (Mark.isNew(id) && !mayBeNew)) {
                throw new IllegalArgumentException("no mark has the number " + id);
            }
            return new Mark(
                    id,
                    f.get(KIND, Mark::kind),
                    f.get(FIGURE, Mark::figure),
                    f.get(number(0, 0xFFFFFF), Mark::colour),
                    f.get(COMMENT, Mark::comment),
                    f.get(line(Mark.LONGEST_QUOTE), Mark::quote),
                    Mark.isNew(id) ? f.get(PICTURE, Mark::picture) : Optional.empty(),
                    f.get(STYLE, Mark::style));
        });
    }
}
