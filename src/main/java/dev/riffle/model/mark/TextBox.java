package dev.riffle.model.mark;

import dev.riffle.app.dialogs.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Text on the page. Any frame has the colour of its letters. */
class TextBox extends MarkKind {
    TextBox() {
        this("text_box", "Text box", Colour.BLACK);
    }

    TextBox(String name, String title, Colour usualColour) {
        super(name, title, "FreeText", Form.TEXT, usualColour);
    }

    /** Its first letter will be at the click. */
    static Figure emptyAt(Tool.Click click, double size) {
        return click.box(2 * MarkPart.PADDING, 1.15 * size + 2 * MarkPart.PADDING, size);
    }

    @Override
    public List<MarkPart> draw(MarkInPoints mark) {
        double border = mark.style().border();
        List<MarkPart> parts = new ArrayList<>(mark.filledAndStroked(Paths.inset(mark.box(), border / 2), border));
        parts.add(new MarkPart.Text(
                mark.comment(),
                Paths.inset(mark.box(), border),
                mark.turn(),
                mark.size(),
                mark.style().alignment(),
                false));
        return parts;
    }

    @Override
    public List<Tool> tools() {
        return List.of(Tool.of(
                this,
                Tool.Gesture.CLICK_AND_WRITE,
                (blank, click) -> blank.with(emptyAt(click, blank.figure().size()))));
    }

    @Override
    public Map<String, Object> entries() {
        return Map.of("BS", Map.of("W", 0));
    }

    @Override
    public List<Double> sizes() {
        return List.of(8.0, 9.0, 10.0, 11.0, 12.0, 14.0, 18.0, 24.0, 36.0, 72.0);
    }

    @Override
    public double usualSize() {
        return 11;
    }
}
