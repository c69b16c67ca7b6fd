package dev.riffle.app.measure;

import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.Commands;
import dev.riffle.app.dialogs.DropDown;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.WindowContext;
import dev.riffle.async.Registration;
import dev.riffle.model.measure.Scale;
import dev.riffle.model.measure.Unit;
import dev.riffle.view.Buttons;
import dev.riffle.view.measure.MeasureTool;
import dev.riffle.view.page.PageTool;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;

/** The tools for drawings, with the scale in force and what was last measured. */
final class MeasureBar extends FlowPane {
    private final Label scale = new Label();
    private final Label result = new Label();
    private Registration following = Registration.NONE;

    MeasureBar(WindowContext window, DocumentPane pane, PageTool inUse) {
        Commands commands = window.commands();
        getStyleClass().addAll("main-bar", "measure-bar");
        Button close = Commands.closeButton(
                "Close", Action.ESCAPE.keyText(), pane.pageView().tools()::putAway);
        getChildren()
                .add(new HBox(
                        close,
                        commands.button(Action.HAND, "Hand"),
                        commands.button(Action.ZOOM_TO_AREA, "Zoom"),
                        commands.button(Action.MEASURE_LENGTH, "Length"),
                        commands.button(Action.MEASURE_AREA, "Area")));
        if (inUse instanceof MeasureTool tool) {
            addResults(window, pane, tool);
        }
    }

    private void addResults(WindowContext window, DocumentPane pane, MeasureTool tool) {
        DropDown<Optional<Unit>> unit = new DropDown<>(
                Stream.concat(
                                Stream.of(Optional.<Unit>empty()),
                                Stream.of(Unit.values()).map(Optional::of))
                        .toList(),
                chosen -> chosen.map(known -> known.symbol).orElse("Auto units"));
        unit.setValue(window.options().measureUnit());
        unit.setAccessibleText("Units");
        unit.setFocusTraversable(false);
        unit.valueProperty().subscribe((before, now) -> {
            window.options().setMeasureUnit(now);
            pane.pageView().requestLayout();
            pane.focus();
        });
        Button keep = Buttons.icon(
                Action.PEN.icon(),
                "Add this measurement as an annotation",
                "",
                () -> tool.result()
                        .ifPresent(made -> tool.scale().ifPresent(inForce -> {
                            pane.markup().keep(tool.page(), made, inForce);
                            tool.clear();
                        })));

        scale.getStyleClass().addAll("file-name", "scale");
        result.getStyleClass().addAll("file-name", "result");
        getChildren()
                .addAll(
                        new HBox(window.commands().button(Action.SET_SCALE, "Set scale…"), scale, unit),
                        new HBox(Buttons.worded(keep, "Keep"), result));
        Runnable refresh = () -> {
            if (getScene() == null || !pane.pageView().navigator().hasArrived()) {
                return;
            }
            Optional<String> words = tool.result().flatMap(tool::describe);
            scale.setText(tool.scale()
                    .map(Scale::describe)
                    .orElse(
                            pane.document().scales().couldNotRead(tool.page())
                                    ? "The file's scale could not be read"
                                    : "Reading the scale…"));
            result.setText(words.orElse("Drag, or click points. Double-click to finish."));
            keep.setDisable(words.isEmpty());
        };
        // A label whose text changes during a layout is not laid out again.
        sceneProperty().subscribe(scene -> {
            following.close();
            following =
                    scene == null ? Registration.NONE : pane.pageView().addOnLaidOut(() -> Platform.runLater(refresh));
            pane.pageView().requestLayout();
        });
    }
}
