package dev.riffle.app.open;

import dev.riffle.app.settings.Recent;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Files by name and folder, each of which opens with a click. */
final class FileList extends VBox {
    FileList(List<Path> files, Consumer<Path> open) {
        getStyleClass().add("file-list");
        for (Path file : files) {
            Label name = new Label(String.valueOf(file.getFileName()));
            name.setMinWidth(USE_PREF_SIZE);
            name.setMaxWidth(320);
            Label folder = new Label(String.valueOf(file.getParent()));
            folder.getStyleClass().add("folder");
            folder.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
            Button row = new Button(null, new HBox(name, folder));
            row.setAccessibleText(file.toString());
            row.setOnAction(event -> open.accept(file));
            getChildren().add(row);
        }
    }

    static FileList ofRecent(List<Recent> recent, int most, Consumer<Path> open) {
        return new FileList(
                recent.stream().limit(most).map(each -> Path.of(each.path())).toList(), open);
    }
}
