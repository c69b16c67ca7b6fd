package dev.riffle.app;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.util.EnumMap;
import java.util.Map;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** What each {@link Action} does in one window, and the controls and keys that ask for it. */
final class Commands {
    private record Command(ObservableValue<Boolean> enabled, Runnable run) {}

    private static final javafx.util.Duration TOOLTIP_DELAY = javafx.util.Duration.millis(450);

    private final Map<Action, Command> commands = new EnumMap<>(Action.class);

    void on(Action action, Runnable run) {
        on(action, new SimpleBooleanProperty(true), run);
    }

    void on(Action action, ObservableValue<Boolean> enabled, Runnable run) {
        commands.put(action, new Command(enabled, run));
    }

    void run(Action action) {
        Command command = command(action);
        if (command.enabled().getValue()) {
            command.run().run();
        }
    }

    /** For keys that no control has taken. A key that types something is left to a text field that has the focus. */
    void handle(KeyEvent event) {
        boolean typing = event.getTarget() instanceof TextInputControl
                && !event.isShortcutDown()
                && !event.getCode().isFunctionKey()
                && event.getCode() != KeyCode.ESCAPE;
        if (!typing) {
            Action.of(event).ifPresent(action -> {
                event.consume();
                run(action);
            });
        }
    }

    /** An icon that never takes the keyboard from the page. */
    Button button(Action action) {
        Button button = new Button(null, action.icon());
        button.getStyleClass().addAll(Styles.FLAT, Styles.BUTTON_ICON);
        button.setFocusTraversable(false);
        button.setOnAction(event -> run(action));
        button.disableProperty().bind(disabled(action));
        describe(button, action.title.replace("…", ""), action.keyText());
        return button;
    }

    MenuItem menuItem(Action action) {
        MenuItem item = new MenuItem(action.title, action.icon());
        action.accelerator().ifPresent(item::setAccelerator);
        item.setOnAction(event -> run(action));
        item.disableProperty().bind(disabled(action));
        return item;
    }

    /** Gives a control its accessible name and its tooltip. */
    static void describe(Control control, String name, String keys) {
        Tooltip tooltip = new Tooltip(keys.isEmpty() ? name : name + "  (" + keys + ")");
        tooltip.setShowDelay(TOOLTIP_DELAY);
        // Otherwise a tooltip that happens to be showing would swallow the Esc that was meant for a render.
        tooltip.setHideOnEscape(false);
        control.setTooltip(tooltip);
        control.setAccessibleText(name);
    }

    private ObservableValue<Boolean> disabled(Action action) {
        return command(action).enabled().map(enabled -> !enabled);
    }

    private Command command(Action action) {
        return requireNonNull(commands.get(action), action.name());
    }
}
