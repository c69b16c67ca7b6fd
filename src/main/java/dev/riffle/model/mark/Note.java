package dev.riffle.model.mark;

import dev.riffle.app.dialogs.Form;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Map;

/** A speech bubble that holds a comment. It looks as PDFium draws one. */
final class Note extends MarkKind {
    Note() {
        super("note", "Note", "Text", Form.ICON, Colour.YELLOW);
    }

    @Override
    public List<MarkPart> draw(MarkInPoints mark) {
        Rectangle2D box = new Rectangle2D.Double(mark.box().getX(), mark.box().getY(), Mark.NOTE_SIDE, Mark.NOTE_SIDE);
        Shape bubble = Paths.around(0.05, 0.95, 0.95, 0.95, 0.95, 0.25, 0.5, 0.25, 0.25, 0.03, 0.25, 0.25, 0.05, 0.25);
        Path2D lines = Paths.through(0.22, 0.48, 0.78, 0.48);
        lines.append(Paths.through(0.22, 0.72, 0.78, 0.72), false);
        return List.of(
                new MarkPart.Fill(Paths.fitted(bubble, box), MarkPart.Paint.OWN),
                new MarkPart.Stroke(
                        Paths.fitted(lines, box), Mark.NOTE_SIDE / 14, MarkPart.Paint.BLACK, List.of(), true));
    }

    @Override
    public List<Tool> tools() {
        return List.of(Tool.of(
                this,
                Tool.Gesture.CLICK_AND_WRITE,
                (blank, click) -> blank.with(click.box(Mark.NOTE_SIDE, Mark.NOTE_SIDE, 0))));
    }

    @Override
    public Map<String, Object> entries() {
        return Map.of("Name", "Comment");
    }

    @Override
    public boolean isPale() {
        return true;
    }
}
