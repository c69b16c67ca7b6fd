package dev.riffle.model.mark;

import dev.riffle.app.dialogs.Form;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** A pale colour over text. */
final class Highlight extends MarkKind {
    Highlight() {
        super("highlight", "Highlight", "Highlight", Form.ON_TEXT, Colour.YELLOW);
    }

    @Override
    public List<MarkPart> draw(MarkInPoints mark) {
        return mark.quads().stream()
                .<MarkPart>map(quad -> new MarkPart.Fill(
                        quad.createTransformedShape(new Rectangle2D.Double(0, 0, 1, 1)), MarkPart.Paint.OWN))
                .toList();
    }

    @Override
    public List<Tool> tools() {
        return List.of(Tool.of(this, Tool.Gesture.OVER_TEXT));
    }

    @Override
    public boolean isPale() {
        return true;
    }

    @Override
    public boolean multiplies() {
        return true;
    }
}
