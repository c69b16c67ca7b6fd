package dev.riffle.app.mark;

import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.Commands;
import dev.riffle.app.actions.Menus;
import dev.riffle.model.mark.MarkKind;
import dev.riffle.model.mark.Tool;
import dev.riffle.view.mark.MarkStyles;
import dev.riffle.view.mark.StyleChooser;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** The tools for marking up and signing, with the colour and size of the one in use. */
final class MarkBar extends FlowPane {
    private static final List<List<Action>> GROUPS = List.of(
            List.of(Action.SELECT),
            List.of(Action.HIGHLIGHT, Action.UNDERLINE, Action.STRIKE_OUT),
            List.of(Action.NOTE, Action.TEXT_BOX, Action.CALLOUT),
            Action.PEN.group(),
            Action.STAMP_APPROVED.group(),
            List.of(Action.TICK, Action.SIGN),
            List.of(Action.REDACT_TEXT, Action.REDACT_AREA, Action.REDACT_FIND),
            List.of(Action.UNDO, Action.REDO),
            List.of(Action.COMMENTS));

    MarkBar(Commands commands, MarkStyles styles, ObservableValue<Tool> inUse, ObservableValue<Double> times) {
        for (List<Action> group : GROUPS) {
            HBox buttons = new HBox();
            if (group.contains(Action.STAMP_APPROVED)) {
                buttons.getChildren()
                        .add(Menus.dropDown(
                                Feather.AWARD,
                                "Stamp",
                                () -> group.stream().map(commands::menuItem).toList()));
            } else {
                group.forEach(action -> buttons.getChildren().add(button(commands, action)));
            }
            getChildren().add(buttons);
        }
        StyleChooser style = new StyleChooser(
                colour -> styles.setColour(inUse.getValue().kind(), colour),
                size -> styles.setSize(inUse.getValue().kind(), size));
        Runnable follow = () -> {
            MarkKind kind = inUse.getValue().kind();
            style.show(kind, styles.colourOf(kind), times.getValue() * styles.sizeOf(kind), times.getValue());
        };
        styles.addOnChange(follow);
        times.subscribe(larger -> follow.run());
        inUse.subscribe(tool -> follow.run());
        getChildren().add(style);
        getStyleClass().addAll("main-bar", "mark-bar");
    }

    private static Button button(Commands commands, Action action) {
        return switch (action) {
            case SIGN -> commands.button(action, "Sign");
            case REDACT_TEXT -> commands.button(action, "Redact");
            case REDACT_FIND -> commands.button(action, "Names…");
            default -> commands.button(action);
        };
    }
}
