package dev.riffle.model.mark;

import dev.riffle.app.dialogs.Form;
import java.util.List;
import java.util.Set;

/** What only other programs make, and the window does not draw: polygons, clipped files, their stamps and all else. */
final class Foreign extends MarkKind {
    /** Those that an engine can draw again, in another colour or width. */
    private final Set<String> subtypes;

    Foreign(String name, String title, Set<String> subtypes) {
        super(name, title, "", Form.BOX, Colour.RED);
        this.subtypes = subtypes;
    }

    @Override
    public List<MarkPart> draw(MarkInPoints mark) {
        return List.of();
    }

    @Override
    public boolean recognises(Entries annotation) {
        return subtypes.contains(annotation.at("Subtype"));
    }

    @Override
    public boolean hasColour() {
        return !subtypes.isEmpty();
    }

    @Override
    public List<Double> sizes() {
        return hasColour() ? LINE_WIDTHS : List.of();
    }
}
