package dev.riffle.app.tab;

import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.Commands;
import dev.riffle.document.Document;
import dev.riffle.document.compare.Changes;
import dev.riffle.model.compare.Comparison;
import dev.riffle.view.flow.ChangeLayer;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** The bar over a comparison: the other file, the ways to show it, the steps from change to change, and its end. */
final class CompareBar extends HBox {
    /** In layout pixels. */
    private static final double ROOM_FOR_WORDS = 860;

    CompareBar(Document document, Commands commands) {
        Label other = new Label();
        other.getStyleClass().add("other");
        other.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        Label summary = new Label();
        summary.getStyleClass().add("file-name");
        Runnable refresh = () -> {
            Changes changes = document.changes();
            other.setText("Compared with " + changes.earlierName());
            summary.setText(changes.comparison().equals(Comparison.NONE) ? "Comparing…" : changes.describe());
        };
        ChangeLayer.EVENTS.forEach(kind -> document.on(kind, event -> refresh.run()));
        refresh.run();

        getStyleClass().addAll("main-bar", "compare-bar");
        ObservableValue<Boolean> worded = widthProperty().greaterThan(ROOM_FOR_WORDS);
        other.visibleProperty().bind(worded);
        other.managedProperty().bind(worded);
        summary.setTooltip(new Tooltip());
        summary.getTooltip()
                .textProperty()
                .bind(other.textProperty().concat(": ").concat(summary.textProperty()));
        HBox names = new HBox(other, summary);
        names.setMinWidth(0);
        names.setPrefWidth(0);
        setHgrow(names, Priority.ALWAYS);
        HBox buttons = new HBox(
                commands.button(Action.PREVIOUS_CHANGE),
                commands.button(Action.NEXT_CHANGE, "Next change", worded),
                commands.button(Action.SIDE_BY_SIDE, "Side by side", worded),
                commands.button(Action.OVERLAY, "Overlay", worded),
                commands.button(Action.MEASURE_LENGTH, "Measure", worded),
                commands.button(Action.REPORT_CHANGES, "Report", worded),
                commands.button(Action.END_COMPARISON, "End"));
        buttons.setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(names, buttons);
        setMinWidth(0);
    }
}
