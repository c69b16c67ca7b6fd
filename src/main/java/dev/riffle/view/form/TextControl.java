package dev.riffle.view.form;

import dev.riffle.document.form.DocumentForm;
import dev.riffle.model.FieldValue;
import dev.riffle.model.form.Entry;
import dev.riffle.model.form.Field;
import dev.riffle.view.Typing;
import dev.riffle.view.flow.PagePlace;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.Region;

/** Types into a field, with the system's own input methods and clipboard. */
final class TextControl implements FieldControl {
    private final DocumentForm.Slot slot;
    private final TextInputControl input;
    private final Typing typing;
    private final Optional<CombCells> cells;

    TextControl(DocumentForm.Slot slot, Owner owner) {
        this.slot = slot;
        Field field = slot.field();
        if (field.has(Field.Trait.MULTI_LINE)) {
            TextArea area = new TextArea();
            area.setWrapText(true);
            input = area;
        } else {
            TextField line = field.has(Field.Trait.PASSWORD) ? new PasswordField() : new TextField();
            line.setAlignment(FieldControl.alignmentOf(slot));
            line.setOnAction(event -> owner.done());
            input = line;
        }
        input.setText(field.labels().stream()
                .findFirst()
                .map(field.format()::forTyping)
                .orElse(""));
        input.getStyleClass().add("field-input");
        typing = new Typing(
                input,
                field.longest() > 0 ? Math.min(field.longest(), FieldValue.LONGEST / 2) : FieldValue.LONGEST / 2,
                text -> owner.enter(Entry.typing(field, slot.index(), text)));
        cells = field.has(Field.Trait.COMB)
                        && field.longest() > 0
                        && field.longest() <= CombCells.MOST
                        && !field.has(Field.Trait.MULTI_LINE)
                        && !field.has(Field.Trait.PASSWORD)
                ? Optional.of(new CombCells(input, field.longest()))
                : Optional.empty();
    }

    TextInputControl input() {
        return input;
    }

    @Override
    public List<Region> nodes() {
        return Stream.<Region>concat(Stream.of(input), cells.stream()).toList();
    }

    @Override
    public void place(PagePlace place) {
        // Bound, or the style sheet would put the window's font back.
        input.fontProperty().bind(new SimpleObjectProperty<>(FieldControl.fontOf(slot, place)));
        place.cover(input, slot.widget().area(), slot.widget().turn());
        cells.ifPresent(
                comb -> place.cover(comb, slot.widget().area(), slot.widget().turn()));
    }

    @Override
    public void flush() {
        typing.flush();
    }

    @Override
    public void clicked(PagePlace place, double x, double y) {
        input.end();
    }

    /** Shows a text that is not typed, and so is no entry. */
    void show(String text) {
        typing.show(text);
    }
}
