package dev.riffle.model.mark;

import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/**
 * An annotation, as far as Riffle understands it.
 *
 * @param id for a mark that the file has, its place in its page's list of annotations
 * @param colour as 0xRRGGBB
 * @param quote the text that it lies on
 * @param picture the image of a new signature or stamp
 */
public record Mark(
        long id,
        MarkKind kind,
        Figure figure,
        int colour,
        Comment comment,
        String quote,
        Optional<PngFile> picture,
        Style style) {
    /** The names of the annotations that Riffle makes begin with it. */
    public static final String NAME_PREFIX = "riffle-";

    /** Any more of a file's marks on one page are drawn and saved, but cannot be selected. */
    public static final int MOST_ON_PAGE = 20_000;

    public static final int LONGEST_QUOTE = 4000;

    /** The side of a note's icon, in points. */
    public static final double NOTE_SIDE = 20;

    /** New marks have ids from 2^32 up to 2^53, below which JSON holds whole numbers exactly. */
    private static final long FIRST_NEW = 1L << 32;

    private static final long PAST_NEW = 1L << 53;

    public static Mark create(MarkKind kind, Figure figure, int colour, Comment comment) {
        return new Mark(
                ThreadLocalRandom.current().nextLong(FIRST_NEW, PAST_NEW),
                kind,
                figure,
                colour,
                comment,
                "",
                Optional.empty(),
                Style.PLAIN);
    }

    /** Whether an edit made it, so that its file knows nothing of it. */
    public static boolean isNew(long id) {
        return id >= FIRST_NEW;
    }

    public boolean isNew() {
        return isNew(id);
    }

    public boolean isReply() {
        return comment.parent().isPresent();
    }

    public Mark with(Figure other) {
        return new Mark(id, kind, other, colour, comment, quote, picture, style);
    }

    public Mark with(Comment other) {
        return new Mark(id, kind, figure, colour, other, quote, picture, style);
    }

    public Mark with(PngFile other) {
        return new Mark(id, kind, figure, colour, comment, quote, Optional.of(other), style);
    }

    public Mark with(Style other) {
        return new Mark(id, kind, figure, colour, comment, quote, picture, other);
    }

    public Mark coloured(int other) {
        return new Mark(id, kind, figure, other, comment, quote, picture, style);
    }

    public Mark quoting(String text) {
        int end = Math.min(text.length(), LONGEST_QUOTE);
        boolean splitsACharacter = end < text.length() && Character.isLowSurrogate(text.charAt(end));
        return new Mark(
                id, kind, figure, colour, comment, text.substring(0, splitsACharacter ? end - 1 : end), picture, style);
    }

    public Mark saying(String text) {
        return with(comment.saying(text));
    }

    /** On a page of this size, as its file shows it. A reply has none. */
    public List<MarkPart> parts(PageSize page) {
        return isReply() ? List.of() : kind.draw(MarkInPoints.of(this, page));
    }

    /** Its box, with whatever it draws outside that, such as an arrow or a label. */
    public Area extent(PageSize page) {
        Rectangle2D all = MarkInPoints.boxOf(figure.box(), page);
        for (MarkPart part : parts(page)) {
            if (part instanceof MarkPart.Stroke stroke) {
                all.add(stroke.shape().getBounds2D());
            } else if (part instanceof MarkPart.Text text) {
                all.add(text.box());
            }
        }
        return new Area(
                all.getMinX() / page.widthPoints(),
                1 - all.getMaxY() / page.heightPoints(),
                all.getMaxX() / page.widthPoints(),
                1 - all.getMinY() / page.heightPoints());
    }
}
