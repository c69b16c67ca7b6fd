package dev.riffle.view.mark;

import dev.riffle.model.form.Field;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.PngFile;
import dev.riffle.view.flow.MarkShapes;
import dev.riffle.view.flow.PagePlace;
import java.util.List;
import java.util.stream.Stream;

/** The figures of marks that are put down with one click. Each is upright as the page is shown, and lies within it. */
final class Placements {
    // In points.
    private static final double SIGNATURE_WIDTH = 150;
    private static final double SIGNATURE_HEIGHT = 48;

    private Placements() {}

    static Figure note(PagePlace place, Point at) {
        return filling(place, place.ruler().around(at, Mark.NOTE_SIDE, Mark.NOTE_SIDE, turnOf(place)), 0);
    }

    /** Its first letter will be at the point. */
    static Figure text(PagePlace place, Point at, double size) {
        Area around =
                place.ruler().around(at, 2 * MarkShapes.PADDING, size * 1.15 + 2 * MarkShapes.PADDING, turnOf(place));
        return filling(place, around, size);
    }

    static Figure tick(PagePlace place, Point at, double size) {
        Rotation turn = turnOf(place);
        Area box = place.ruler().around(at, 0.8 * size, 0.75 * size, turn).turned(turn);
        List<Point> stroke = Stream.of(
                        new Point(box.left(), box.top() + 0.55 * box.height()),
                        new Point(box.left() + 0.35 * box.width(), box.bottom()),
                        new Point(box.right(), box.top()))
                .map(point -> point.turned(turn.inverse()))
                .toList();
        return Figure.along(List.of(stroke), size / 8);
    }

    static Figure signature(PagePlace place, Point at, PngFile picture) {
        double width = Math.min(SIGNATURE_WIDTH, SIGNATURE_HEIGHT / picture.aspect());
        return filling(place, place.ruler().around(at, width, width * picture.aspect(), turnOf(place)), 0);
    }

    static Figure signatureIn(PagePlace place, Field.Widget field, PngFile picture) {
        PageSize page = field.turn().turn(place.page().sizeInFile());
        Area room = field.area().turned(field.turn());
        double width =
                Math.min(room.width() * page.widthPoints(), room.height() * page.heightPoints() / picture.aspect());
        Point corner = new Point(room.left(), room.middleY() - width * picture.aspect() / page.heightPoints() / 2)
                .turned(field.turn().inverse());
        return Figure.filling(
                place.ruler().from(corner, width, width * picture.aspect(), field.turn()), 0, field.turn());
    }

    /** Moved as little as brings it onto the page. */
    static Area onPage(Area box) {
        return box.moved(
                Math.max(-box.left(), Math.min(0, 1 - box.right())),
                Math.max(-box.top(), Math.min(0, 1 - box.bottom())));
    }

    private static Figure filling(PagePlace place, Area box, double size) {
        return Figure.filling(onPage(box), size, turnOf(place));
    }

    private static Rotation turnOf(PagePlace place) {
        return place.page().rotation();
    }
}
