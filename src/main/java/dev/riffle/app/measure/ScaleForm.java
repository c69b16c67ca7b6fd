package dev.riffle.app.measure;

import dev.riffle.app.dialogs.Form;
import dev.riffle.document.Document;
import dev.riffle.model.Page;
import dev.riffle.model.measure.Measurement;
import dev.riffle.model.measure.Scale;
import dev.riffle.view.Buttons;
import java.util.Optional;
import java.util.OptionalDouble;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;

/** Asks for a drawing's scale: as a ratio, or by the real length of a line that was just measured. */
final class ScaleForm {
    private ScaleForm() {}

    static Form create(Document document, Page page, Optional<Measurement> line, Runnable drawLine, Runnable onDone) {

        OptionalDouble points = line.stream()
                .mapToDouble(made -> made.length(page.sizeInFile()))
                .filter(length -> length > 0)
                .findAny();
        TextField field = new TextField();
        field.setPromptText(points.isPresent() ? "Such as 4.5 m or 12' 6\"" : "Such as 1:100 or 1/4\" = 1'");
        CheckBox everywhere = new CheckBox("Apply to all pages");
        Form form = new Form();
        form.addField(
                points.isPresent() ? "Real length" : "Scale",
                field,
                Buttons.plain(points.isPresent() ? "Draw another" : "Draw a known length", drawLine));
        form.addHint(field.textProperty().map(typed -> {
            try {
                return "That is a scale of " + Scale.parse(typed, points).ratio() + ".";
            } catch (IllegalArgumentException unfinished) {
                return field.getPromptText() + ". Leave it empty to use the file's own scale.";
            }
        }));
        form.addField("Pages", everywhere);
        form.finishWith("Apply", () -> {
            if (field.getText().isBlank()) {
                document.scales().setForAll(Optional.empty());
            } else if (everywhere.isSelected()) {
                document.scales().setForAll(Optional.of(Scale.parse(field.getText(), points)));
            } else {
                document.scales().set(page.id(), Scale.parse(field.getText(), points));
            }
            onDone.run();
        });
        return form;
    }
}
