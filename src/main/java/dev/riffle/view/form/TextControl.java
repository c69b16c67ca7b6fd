package dev.riffle.view.form;

import dev.riffle.document.form.DocumentForm;
import dev.riffle.model.FieldValue;
import dev.riffle.model.form.Field;
import dev.riffle.view.Typing;
import dev.riffle.view.flow.PagePlace;
import java.util.List;
import java.util.Optional;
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
    private Optional<String> problem = Optional.empty();

    TextControl(DocumentForm.Slot slot, List<String> value, Owner owner) {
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
        input.setText(value.stream()
                .findFirst()
                .map(item -> field.format().forTyping(field.labelOf(item)))
                .orElse(""));
        input.getStyleClass().add("field-input");
        typing = new Typing(
                input,
                field.longest() > 0 ? Math.min(field.longest(), FieldValue.LONGEST / 2) : FieldValue.LONGEST / 2,
                text -> {
                    try {
                        problem = Optional.empty();
                        owner.set(field.read(text));
                    } catch (IllegalArgumentException refused) {
                        // It may be only half typed, and must not be lost meanwhile.
                        problem = Optional.ofNullable(refused.getMessage());
                        owner.set(List.of(text));
                    }
                });
    }

    TextInputControl input() {
        return input;
    }

    @Override
    public List<Region> nodes() {
        return List.of(input);
    }

    @Override
    public void place(PagePlace place) {
        // Bound, or the style sheet would put the window's font back.
        input.fontProperty().bind(new SimpleObjectProperty<>(FieldControl.fontOf(slot, place)));
        place.cover(input, slot.widget().area(), slot.widget().turn());
    }

    @Override
    public Optional<String> problem() {
        typing.flush();
        return problem;
    }
}
