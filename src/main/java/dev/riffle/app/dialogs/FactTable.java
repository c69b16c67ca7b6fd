package dev.riffle.app.dialogs;

import java.util.Map;
import javafx.geometry.VPos;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** A heading over rows of a name and a value. */
public final class FactTable extends VBox {
    private final GridPane grid = new GridPane();
    private Map<String, String> shown = Map.of("", "");

    public FactTable(String title) {
        Label heading = new Label(title);
        heading.getStyleClass().add("heading");
        getStyleClass().add("fact-table");
        getChildren().addAll(heading, grid);
    }

    public void show(Map<String, String> facts) {
        if (facts.equals(shown)) {
            return;
        }
        shown = facts;
        grid.getChildren().clear();
        (facts.isEmpty() ? Map.of("none", "") : facts).forEach((name, value) -> {
            Label left = new Label(name);
            left.getStyleClass().add("name");
            Label right = new Label(value);
            right.setWrapText(true);
            GridPane.setValignment(left, VPos.TOP);
            grid.addRow(grid.getRowCount(), left, right);
        });
    }
}
