package dev.riffle.view.form;

import dev.riffle.document.form.DocumentForm;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.view.Typing;
import dev.riffle.view.flow.PagePlace;
import java.util.List;
import java.util.function.IntConsumer;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.Region;

/** The ring around a box, a button or a place for a signature. Space or Enter presses it. */
final class PressControl implements FieldControl {
    private final DocumentForm.Slot slot;
    private final Region ring = new Region();

    /** {@code onArrow} gets -1 for Left or Up, and 1 for Right or Down. */
    PressControl(DocumentForm.Slot slot, Runnable press, IntConsumer onArrow) {
        this.slot = slot;
        ring.getStyleClass().add("field-ring");
        ring.setMouseTransparent(true);
        ring.setAccessibleRole(
                switch (slot.field().kind()) {
                    case CHECK_BOX -> AccessibleRole.CHECK_BOX;
                    case RADIO -> AccessibleRole.RADIO_BUTTON;
                    default -> AccessibleRole.BUTTON;
                });
        ring.setOnKeyPressed(event -> {
            if (!Typing.isForWindow(event)) {
                switch (event.getCode()) {
                    case SPACE, ENTER -> press.run();
                    case LEFT, UP -> onArrow.accept(-1);
                    case RIGHT, DOWN -> onArrow.accept(1);
                    default -> {}
                }
            }
        });
    }

    @Override
    public List<Region> nodes() {
        return List.of(ring);
    }

    @Override
    public void place(PagePlace place) {
        place.cover(ring, slot.widget().area(), Rotation.NONE);
    }
}
