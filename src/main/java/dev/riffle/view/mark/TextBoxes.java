package dev.riffle.view.mark;

import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkPart;
import dev.riffle.model.mark.Ruler;
import dev.riffle.view.flow.MarkFont;

/** Sizes text boxes to their text. Lengths are in points. */
final class TextBoxes {
    /** Room for the caret, and for a saved font whose letters are a little wider, as a fraction of the font size. */
    private static final double SLACK = 0.6;

    private TextBoxes() {}

    /** A text box is never shorter than its text. Any other mark stays as it is. */
    static Mark tallEnough(Mark mark, Ruler ruler) {
        if (!mark.kind().isText()) {
            return mark;
        }
        PageSize room = ruler.sizeOf(mark.figure());
        return sized(mark, ruler, room.widthPoints(), room.heightPoints());
    }

    /** With letters of another size, in a box that has grown or shrunk with them. */
    static Mark withFontSize(Mark mark, double size, Ruler ruler) {
        double width = (ruler.sizeOf(mark.figure()).widthPoints() - 2 * MarkPart.PADDING)
                * size
                / Math.max(1, mark.figure().size());
        return sized(mark.with(mark.figure().withSize(size)), ruler, width + 2 * MarkPart.PADDING, 0);
    }

    /** Whether a box is just as wide as its text. */
    static boolean isSnug(Mark mark, Ruler ruler) {
        return Math.abs(ruler.sizeOf(mark.figure()).widthPoints() - naturalWidth(mark)) < 1;
    }

    /** The width at which no line of its text is wrapped. */
    static double naturalWidth(Mark mark) {
        double size = Math.max(1, mark.figure().size());
        return MarkFont.measure(mark.comment().text(), size, 0).getWidth() + SLACK * size + 2 * MarkPart.PADDING;
    }

    /** As wide as wanted, up to the edge of the page, and tall enough for its text. The corner where the text starts stays put. */
    static Mark sized(Mark mark, Ruler ruler, double wanted, double leastHeight) {
        Figure figure = mark.figure();
        Area read = figure.box().turned(figure.turn());
        double size = Math.max(1, figure.size());
        double width = Math.max(
                size + 2 * MarkPart.PADDING,
                Math.min(
                        wanted,
                        (1 - read.left()) * figure.turn().turn(ruler.page()).widthPoints()));
        double height = MarkFont.measure(mark.comment().text(), size, width - 2 * MarkPart.PADDING)
                        .getHeight()
                + 2 * MarkPart.PADDING;
        Point corner = new Point(read.left(), read.top()).turned(figure.turn().inverse());
        return mark.with(figure.withBox(ruler.from(corner, width, Math.max(height, leastHeight), figure.turn())
                .onPage()));
    }
}
