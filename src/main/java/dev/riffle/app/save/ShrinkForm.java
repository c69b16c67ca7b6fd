package dev.riffle.app.save;

import dev.riffle.app.dialogs.DropDown;
import dev.riffle.app.dialogs.Form;
import dev.riffle.document.Document;
import dev.riffle.document.save.Shrinking;
import dev.riffle.model.ByteSizes;
import dev.riffle.model.Quality;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import javafx.scene.control.TextField;

/** Asks how small a copy is to be. */
final class ShrinkForm {
    private ShrinkForm() {}

    static Form of(Document document, Consumer<Shrinking.Goal> onChosen) {
        DropDown<Quality> quality = new DropDown<>(List.of(Quality.values()), ShrinkForm::titleOf);
        quality.setValue(Quality.USUAL);
        TextField size = new TextField();
        size.setPromptText("Optional, such as 10 MB");
        quality.disableProperty().bind(size.textProperty().isNotEmpty());
        DropDown<String> limits = new DropDown<>(
                List.of("", "2 MB", "5 MB", "10 MB", "20 MB"), limit -> limit.isEmpty() ? "No limit" : limit);
        limits.valueProperty().subscribe(size::setText);
        Form form = new Form();
        form.addField("Images", quality);
        form.addField("Maximum size", size, limits);
        form.addHint(document.workingCopy()
                        .saved()
                        .stamp()
                        .filter(any -> !document.hasNoFile())
                        .map(stamp -> "The file has " + ByteSizes.describe(stamp.size()) + " now. ")
                        .orElse("")
                + "Text stays text. You see the copy before you save it.");
        form.finishWith(
                "Reduce",
                () -> onChosen.accept(new Shrinking.Goal(
                        quality.getValue(),
                        size.getText().isBlank() ? OptionalLong.empty() : OptionalLong.of(Form.bytes(size)),
                        false)));
        return form;
    }

    static String titleOf(Quality quality) {
        String dots = " (" + quality.dotsPerInch + " dpi)";
        return switch (quality) {
            case LOSSLESS -> "Unchanged";
            case FINE -> "Print quality" + dots;
            case USUAL -> "Screen quality" + dots;
            case SMALL -> "Small" + dots;
            case SMALLEST -> "Smallest" + dots;
        };
    }
}
