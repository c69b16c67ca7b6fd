package dev.riffle.model.mark;

import dev.riffle.app.dialogs.Form;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Point;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.stream.Stream;

/** Strokes of a pen. */
final class Ink extends MarkKind {
    Ink() {
        super("ink", "Pen", "Ink", Form.STROKES, Colour.BLUE);
    }

    @Override
    public List<MarkPart> draw(MarkInPoints mark) {
        Path2D all = new Path2D.Double();
        mark.paths().forEach(stroke -> all.append(Paths.through(stroke), false));
        return List.of(new MarkPart.Stroke(
                all, mark.size(), MarkPart.Paint.OWN, mark.style().dashes(), true));
    }

    /** A tick stands beside typed text on a form, so it has a text box's colour and size. */
    @Override
    public List<Tool> tools() {
        return List.of(
                Tool.of("PEN", this, Tool.Gesture.PEN, true),
                Tool.of("ERASER", MarkKinds.OTHER, Tool.Gesture.ERASER, true),
                new Tool("TICK", MarkKinds.TEXT_BOX, Tool.Gesture.CLICK, true, this::tick));
    }

    private Mark tick(Mark blank, Tool.Click click) {
        double size = blank.figure().size();
        Area box = click.ruler()
                .around(click.at(), 0.8 * size, 0.75 * size, click.turn())
                .turned(click.turn());
        List<Point> stroke = Stream.of(
                        new Point(box.left(), box.top() + 0.55 * box.height()),
                        new Point(box.left() + 0.35 * box.width(), box.bottom()),
                        new Point(box.right(), box.top()))
                .map(point -> point.turned(click.turn().inverse()))
                .toList();
        return Mark.create(this, Figure.along(List.of(stroke), size / 8), blank.colour(), blank.comment());
    }
}
