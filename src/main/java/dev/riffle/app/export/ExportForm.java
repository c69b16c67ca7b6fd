package dev.riffle.app.export;

import dev.riffle.app.dialogs.FileChoosers;
import dev.riffle.app.dialogs.Form;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.RangeField;
import dev.riffle.document.export.ExportSettings;
import dev.riffle.document.export.FileStems;
import dev.riffle.model.ImageFormat;
import dev.riffle.model.ImageSize;
import dev.riffle.view.Buttons;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.TextField;

/** Asks which pages to export, how large, and where to. */
final class ExportForm {
    private static final String DPI = "dpi";
    private static final String PIXELS = "pixels, longer side";

    private final Form form = new Form();
    private final TextField size = new TextField("150");
    private final ChoiceBox<String> unit = new ChoiceBox<>(FXCollections.observableArrayList(DPI, PIXELS));
    private final ChoiceBox<ImageFormat> format =
            new ChoiceBox<>(FXCollections.observableArrayList(ImageFormat.values()));
    private final TextField folder = new TextField();
    private final Path beside;

    ExportForm(DocumentPane pane, FileChoosers files, Optional<Path> lastFolder, Consumer<ExportSettings> onExport) {
        beside = pane.document().home();
        folder.setText(lastFolder
                .orElse(beside.resolveSibling(FileStems.of(beside) + " pages"))
                .toString());
        unit.setValue(DPI);
        unit.setAccessibleText("Unit of size");
        unit.valueProperty().subscribe((before, now) -> size.setText(now.equals(DPI) ? "150" : "1600"));
        format.setValue(ImageFormat.PNG);

        RangeField pages = new RangeField(form, pane);
        form.addField("Size", size, unit);
        form.addField("Format", format);
        form.addField(
                "Folder",
                folder,
                Buttons.plain(
                        "Choose…",
                        () -> files.chooseFolder("Choose export folder")
                                .map(Path::toString)
                                .ifPresent(folder::setText)));
        form.finishWith(
                "Export",
                () -> onExport.accept(new ExportSettings(
                        Form.path(folder, beside, "folder"),
                        pages.ranges(),
                        size(),
                        format.getValue(),
                        0,
                        Duration.ofSeconds(ExportSettings.USUAL_TIMEOUT_SECONDS))));
    }

    Node node() {
        return form;
    }

    private ImageSize size() {
        int number = Form.number(size, "size");
        return unit.getValue().equals(DPI) ? new ImageSize.Dpi(number) : new ImageSize.LongerSide(number);
    }
}
