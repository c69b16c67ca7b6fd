package dev.riffle.app.open;

import dev.riffle.app.settings.Recent;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The files that were open last. */
final class RecentList extends VBox {
    RecentList(List<Recent> recent, int most, Consumer<Path> open) {
        getStyleClass().add("recent-list");
        for (Recent each : recent.subList(0, Math.min(most, recent.size()))) {
            Path file = Path.of(each.path());
            Label name = new Label(String.valueOf(file.getFileName()));
            name.setMinWidth(USE_PREF_SIZE);
            name.setMaxWidth(320);
            Label folder = new Label(String.valueOf(file.getParent()));
            folder.getStyleClass().add("folder");
            folder.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
            Button row = new Button(null, new HBox(name, folder));
            row.setAccessibleText(each.path());
            row.setOnAction(event -> open.accept(file));
            getChildren().add(row);
        }
    }

    @Override
    public void requestFocus() {
        getChildren().stream().findFirst().ifPresent(Node::requestFocus);
    }
}
