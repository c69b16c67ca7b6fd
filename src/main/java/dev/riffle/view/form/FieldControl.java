package dev.riffle.view.form;

import dev.riffle.document.form.DocumentForm;
import dev.riffle.model.form.Entry;
import dev.riffle.model.form.Field;
import dev.riffle.model.mark.Figure;
import dev.riffle.view.flow.MarkFont;
import dev.riffle.view.flow.PagePlace;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.layout.Region;
import javafx.scene.text.Font;

/** What lies over the field that has the keyboard. */
interface FieldControl {
    /** In points, for a field that leaves it open. */
    double USUAL_FONT_SIZE = 12;

    /** What a control needs of its form. */
    interface Owner {
        /** All the entries of one visit to a field are one step to undo. */
        void enter(Entry entry);

        /** Enter, or a click that ends the choice. */
        void done();
    }

    /** The first node takes the keyboard. */
    List<Region> nodes();

    void place(PagePlace place);

    /** Enters what has been typed and not yet passed on. */
    default void flush() {}

    /** A click on the field, in the view's layout pixels, has brought the control up. */
    default void clicked(PagePlace place, double x, double y) {}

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
        double usual = oneLine ? Math.max(USUAL_FONT_SIZE, height / 2) : USUAL_FONT_SIZE;
        return MarkFont.font(place.zoom()
                * Math.min(
                        0.85 * height,
                        slot.widget().fontSize() > 0 ? slot.widget().fontSize() : usual));
    }
}
