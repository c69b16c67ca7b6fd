package dev.riffle.model.mark;

import dev.riffle.app.dialogs.Form;
import java.awt.Shape;
import java.util.List;

/** A rectangle or an ellipse that fills its box. */
final class Frame extends MarkKind {
    private final Shape inUnitSquare;

    Frame(String name, String title, String subtype, Shape inUnitSquare) {
        super(name, title, subtype, Form.OUTLINE, Colour.RED);
        this.inUnitSquare = inUnitSquare;
    }

    @Override
    public List<MarkPart> draw(MarkInPoints mark) {
        return mark.filledAndStroked(Paths.fitted(inUnitSquare, Paths.inset(mark.box(), mark.size() / 2)), mark.size());
    }

    @Override
    public List<Tool> tools() {
        return List.of(Tool.of(this, Tool.Gesture.DRAG));
    }
}
