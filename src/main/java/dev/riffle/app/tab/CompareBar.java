package dev.riffle.app.tab;

import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.Commands;
import dev.riffle.document.Document;
import dev.riffle.document.compare.Changes;
import dev.riffle.model.compare.Comparison;
import dev.riffle.view.compare.Comparing;
import dev.riffle.view.flow.ChangeLayer;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;

/** The bar over a comparison: the other file, the ways to show it, the steps from change to change, and its end. */
final class CompareBar extends FlowPane {
    CompareBar(Document document, Comparing comparing, Commands commands) {
        Label other = new Label();
        other.getStyleClass().add("other");
        other.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        Label summary = new Label();
        summary.getStyleClass().add("file-name");
        Runnable refresh = () -> {
            Changes changes = document.changes();
            other.setText("Compared with " + (changes.isChosen() ? changes.otherName() : "the version before"));
            summary.setText(
                    changes.comparison().equals(Comparison.NONE)
                            ? "Comparing…"
                            : changes.comparison().describe());
        };
        ChangeLayer.EVENTS.forEach(kind -> document.on(kind, event -> refresh.run()));
        refresh.run();
        Label place = new Label();
        place.textProperty().bind(comparing.placeProperty());
        place.getStyleClass().addAll("file-name", "place");
        getStyleClass().addAll("main-bar", "compare-bar");
        getChildren()
                .addAll(
                        new HBox(
                                commands.button(Action.SIDE_BY_SIDE, "Side by side"),
                                commands.button(Action.OVERLAY, "Overlay"),
                                commands.button(Action.MEASURE_LENGTH, "Measure"),
                                commands.button(Action.END_COMPARISON, "End")),
                        new HBox(
                                commands.button(Action.PREVIOUS_CHANGE),
                                commands.button(Action.NEXT_CHANGE, "Next change"),
                                place),
                        new HBox(other, summary));
    }
}
