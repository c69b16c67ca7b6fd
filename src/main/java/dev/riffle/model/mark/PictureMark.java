package dev.riffle.model.mark;

import dev.riffle.app.dialogs.Form;
import java.util.List;
import java.util.Map;

/** A stamp that shows a picture, such as a signature. Once it is saved, only its file has that picture. */
final class PictureMark extends MarkKind {
    // The room that a new one gets, in points.
    private static final double WIDTH = 150;
    private static final double HEIGHT_OF_A_SIGNATURE = 48;

    private final String stampName;
    private final String toolName;
    private final Tool.Gesture gesture;

    PictureMark(String name, String title, String stampName, String toolName, Tool.Gesture gesture) {
        super(name, title, "Stamp", Form.STAMP, Colour.RED);
        this.stampName = stampName;
        this.toolName = toolName;
        this.gesture = gesture;
    }

    @Override
    public List<MarkPart> draw(MarkInPoints mark) {
        return List.of(new MarkPart.Picture(mark.box(), mark.turn()));
    }

    @Override
    public List<Tool> tools() {
        return List.of(new Tool(toolName, this, gesture, false, (blank, click) -> {
            double aspect = blank.picture().orElseThrow().aspect();
            double width =
                    Math.min(WIDTH, (gesture == Tool.Gesture.SIGNATURE ? HEIGHT_OF_A_SIGNATURE : WIDTH) / aspect);
            return blank.with(click.box(width, width * aspect, 0));
        }));
    }

    @Override
    public boolean recognises(Entries annotation) {
        return super.recognises(annotation)
                && annotation.at("Name").equals(stampName)
                && !annotation.at("AP").isEmpty();
    }

    @Override
    public Map<String, Object> entries() {
        return Map.of("Name", stampName);
    }

    @Override
    public boolean hasColour() {
        return false;
    }
}
