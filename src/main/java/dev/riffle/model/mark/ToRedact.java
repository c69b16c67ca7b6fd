package dev.riffle.model.mark;

import dev.riffle.app.dialogs.Form;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** What is to be blacked out. Until that is done it is only framed, since the text is still there. */
final class ToRedact extends MarkKind {
    ToRedact() {
        super("redaction", "Redaction", "Redact", Form.ON_TEXT, Colour.RED);
    }

    @Override
    public List<MarkPart> draw(MarkInPoints mark) {
        return mark.quads().stream()
                .<MarkPart>map(
                        quad -> new MarkPart.Stroke(quad.createTransformedShape(new Rectangle2D.Double(0, 0, 1, 1)), 1))
                .toList();
    }

    @Override
    public List<Tool> tools() {
        return List.of(
                Tool.of("REDACT_TEXT", this, Tool.Gesture.OVER_TEXT, true),
                Tool.of("REDACT_AREA", this, Tool.Gesture.DRAG, true));
    }

    @Override
    public boolean hasColour() {
        return false;
    }
}
