package dev.riffle.view.form;

import dev.riffle.document.form.DocumentForm;
import dev.riffle.model.form.Field;
import dev.riffle.model.mark.Figure;
import dev.riffle.view.flow.MarkFont;
import dev.riffle.view.flow.PagePlace;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.layout.Region;
import javafx.scene.text.Font;

/** What lies over the field that has the keyboard. */
interface FieldControl {
    /** What a control needs of its form. */
    interface Owner {
        /** All the values that one visit to a field gives it are one step to undo. */
        void set(List<String> value);

        /** Enter, or a click that ends the choice. */
        void done();
    }

    /** The first node takes the keyboard. */
    List<Region> nodes();

    void place(PagePlace place);

    /** Why the form would refuse what it holds, if it would. */
    default Optional<String> problem() {
        return Optional.empty();
    }

    static Pos alignmentOf(DocumentForm.Slot slot) {
        return List.of(Pos.CENTER_LEFT, Pos.CENTER, Pos.CENTER_RIGHT)
                .get(slot.widget().alignment());
    }

    /** Roughly the font that the value will be drawn in. */
    static Font fontOf(DocumentForm.Slot slot, PagePlace place) {
        double height = place.ruler()
                .sizeOf(Figure.filling(slot.widget().area(), 0, slot.widget().turn()))
                .heightPoints();
        boolean oneLine =
                !slot.field().has(Field.Trait.MULTI_LINE) && slot.field().kind() != Field.Kind.LIST;
        double usual = oneLine ? Math.max(12, height / 2) : 12;
        return MarkFont.font(place.zoom()
                * Math.min(
                        0.85 * height,
                        slot.widget().fontSize() > 0 ? slot.widget().fontSize() : usual));
    }
}
