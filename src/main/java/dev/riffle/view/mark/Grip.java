package dev.riffle.view.mark;

import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkKind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Cursor;

/**
 * The part of a selected mark that the mouse holds.
 *
 * @param across -1 for the left edge, 1 for the right, and 0 for neither
 * @param down -1 for the top edge, 1 for the bottom, and 0 for neither
 * @param corner the index of a point of the mark's path that it holds instead, or -1
 */
record Grip(int across, int down, int corner) {
    static final Grip WHOLE = new Grip(0, 0);

    /** In points. */
    private static final double SMALLEST = 4;

    private static final List<Grip> CORNERS =
            List.of(new Grip(-1, -1), new Grip(1, 1), new Grip(1, -1), new Grip(-1, 1));
    private static final List<Grip> EDGES = List.of(new Grip(0, -1), new Grip(0, 1), new Grip(-1, 0), new Grip(1, 0));

    private static final List<Grip> ALL =
            Stream.concat(CORNERS.stream(), EDGES.stream()).toList();

    Grip(int across, int down) {
        this(across, down, -1);
    }

    /** A note's icon cannot be resized, and a stamp keeps its proportions. */
    static List<Grip> handlesOf(Mark mark) {
        List<Grip> points = mark.figure().paths().size() == 1
                        && (mark.kind().isLine() || mark.kind().hasIntent())
                ? IntStream.range(0, mark.figure().paths().get(0).size())
                        .mapToObj(at -> new Grip(0, 0, at))
                        .toList()
                : List.of();
        return switch (mark.kind().form()) {
            case ICON -> List.of();
            case STAMP, STROKES -> CORNERS;
            case ON_TEXT -> mark.kind().hasColour() ? EDGES : ALL;
            case LINE, CORNERS -> points.isEmpty() ? ALL : points;
            default -> Stream.concat(points.stream(), ALL.stream()).toList();
        };
    }

    Point on(Mark mark) {
        Area box = mark.figure().box();
        return corner >= 0
                ? mark.figure().paths().get(0).get(corner)
                : new Point(box.middleX() + across * box.width() / 2, box.middleY() + down * box.height() / 2);
    }

    /** The mark after the grip has been dragged so far, in fractions of the page. */
    Mark dragged(Mark mark, double dx, double dy, PageSize page) {
        Figure figure = mark.figure();
        Area box = figure.box();
        if (equals(WHOLE)) {
            return within(box.moved(dx, dy).onPage(), mark);
        }
        if (corner >= 0) {
            List<Point> points = new ArrayList<>(figure.paths().get(0));
            points.set(corner, new Point(on(mark).x() + dx, on(mark).y() + dy));
            Figure next = Figure.along(List.of(points), figure.size()).withTurn(figure.turn());
            return mark.kind().reshaped(mark, mark.kind().isText() ? next.withBox(box) : next, page);
        }
        double width = across == 0 ? box.width() : Math.max(SMALLEST / page.widthPoints(), box.width() + across * dx);
        double height = down == 0 ? box.height() : Math.max(SMALLEST / page.heightPoints(), box.height() + down * dy);
        if (mark.kind().form() == MarkKind.Form.STAMP && box.width() > 0) {
            height = box.height() * width / box.width();
        }
        double left = across < 0 ? box.right() - width : box.left();
        double top = down < 0 ? box.bottom() - height : box.top();
        return within(new Area(left, top, left + width, top + height), mark);
    }

    Cursor cursor(Rotation shown) {
        boolean sideways = shown.quarterTurns() % 2 == 1;
        if (across == 0 || down == 0) {
            return across == down ? Cursor.MOVE : (down == 0) != sideways ? Cursor.H_RESIZE : Cursor.V_RESIZE;
        }
        return (across == down) != sideways ? Cursor.NW_RESIZE : Cursor.NE_RESIZE;
    }

    /** A callout goes on pointing where it did. */
    private static Mark within(Area box, Mark mark) {
        return mark.with(
                mark.kind().isText()
                        ? mark.figure().withBox(box)
                        : mark.figure().fittedTo(box));
    }
}
