package dev.riffle.app.actions;

import static java.util.Objects.requireNonNull;

import dev.riffle.view.Buttons;
import java.util.EnumMap;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.BooleanSupplier;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** What each {@link Action} does in one window, and the controls and keys that ask for it. */
public final class Commands {
    private record Command(BooleanSupplier enabled, Runnable run) {}

    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");

    private final Map<Action, Command> commands = new EnumMap<>(Action.class);
    private final Map<Action, BooleanSupplier> checked = new EnumMap<>(Action.class);

    private final Map<Action, BooleanSupplier> useful = new EnumMap<>(Action.class);

    /** Held weakly, so that the buttons of a closed tab can be collected. */
    private final Map<Button, Action> buttons = new WeakHashMap<>();

    private final Runnable defineAll;
    private boolean tookKey;

    /** {@code defineAll} runs if a command is needed before its window has got round to defining them. */
    public Commands(Runnable defineAll) {
        this.defineAll = defineAll;
    }

    public void on(Action action, Runnable run) {
        on(action, () -> true, run);
    }

    public void on(Action action, BooleanSupplier enabled, Runnable run) {
        commands.put(action, new Command(enabled, run));
    }

    /** An action that would do nothing now is greyed out. Its key still runs it, so that it can say what is missing. */
    public void greyUnless(Action action, BooleanSupplier isUseful) {
        useful.put(action, isUseful);
    }

    public boolean isEnabled(Action action) {
        return command(action).enabled().getAsBoolean();
    }

    public boolean isAvailable(Action action) {
        return isEnabled(action) && useful.getOrDefault(action, () -> true).getAsBoolean();
    }

    /** Updates which buttons are greyed or highlighted. Call it before each frame: that is cheap, and misses no change. */
    public void refresh() {
        Map.copyOf(buttons).forEach(this::refresh);
    }

    /** Says when an action's choice is in force, for its controls to show. */
    public void check(Action action, BooleanSupplier inForce) {
        checked.put(action, inForce);
    }

    public void run(Action action) {
        Command command = command(action);
        if (command.enabled().getAsBoolean()) {
            command.run().run();
            Platform.requestNextPulse();
        }
    }

    /** For keys that no control has taken. A key that types something is left to a text field that has the focus. */
    public void handle(KeyEvent event) {
        boolean typing = event.getTarget() instanceof TextInputControl
                && !event.isShortcutDown()
                && !event.isControlDown()
                && !event.isAltDown()
                && !event.getCode().isFunctionKey()
                && event.getCode() != KeyCode.ESCAPE;
        if (!typing) {
            // Where there is no form to go through, Tab moves the focus as usual.
            Action.of(event)
                    .filter(action -> event.getCode() != KeyCode.TAB || event.isControlDown() || isEnabled(action))
                    .ifPresent(action -> {
                        event.consume();
                        tookKey = !event.isShortcutDown()
                                && (event.getCode().isLetterKey()
                                        || !event.getText().isEmpty());
                        run(action);
                    });
        }
    }

    /** Call it first for every key event. A letter that was a shortcut must not also be typed into what it has opened. */
    public void dropTakenLetter(KeyEvent event) {
        if (tookKey && event.getEventType() == KeyEvent.KEY_TYPED) {
            event.consume();
        }
        tookKey = false;
    }

    public Button button(Action action) {
        Button button = iconButton(action, () -> run(action));
        buttons.put(button, action);
        refresh(button, action);
        return button;
    }

    /** A button with words, for an action that no icon explains. */
    public Button button(Action action, String words) {
        return Buttons.worded(button(action), words);
    }

    /** A button with words, which shows only its icon while there is no room. */
    public Button button(Action action, String words, ObservableValue<Boolean> hasRoom) {
        Button button = button(action, words);
        button.textProperty().bind(hasRoom.map(room -> room ? words : null));
        return button;
    }

    /** A button with an action's icon and tooltip that runs something else. It is never greyed out. */
    public static Button iconButton(Action action, Runnable run) {
        Button button = Buttons.icon(action.icon(), action.plainTitle(), "", run);
        Buttons.describe(button, action.plainTitle(), action::keyText);
        return button;
    }

    /** A cross that closes a bar or a pane. The name and the keys are for its tooltip. */
    public static Button closeButton(String name, String keys, Runnable close) {
        return Buttons.icon(Action.CLOSE_TAB.icon(), name, keys, close);
    }

    /** Its tick and its greying are set once, so make it just before its menu is shown. */
    public MenuItem menuItem(Action action) {

        MenuItem item = new MenuItem(action.title, isInForce(action) ? new FontIcon(Feather.CHECK) : action.icon());
        action.accelerator().ifPresent(item::setAccelerator);
        item.setOnAction(event -> run(action));
        item.setDisable(!isAvailable(action));
        return item;
    }

    /** An item with an action's icon and title that runs something else, such as that action on the tab that was clicked. */
    public static MenuItem menuItem(Action like, Runnable run) {
        return menuItem(like, like.title, run);
    }

    /** An item that borrows only an action's icon. */
    public static MenuItem menuItem(Action like, String title, Runnable run) {
        MenuItem item = new MenuItem(title, like.icon());
        item.setMnemonicParsing(false);
        item.setOnAction(event -> run.run());
        return item;
    }

    private void refresh(Button button, Action action) {
        button.setDisable(!isAvailable(action));
        button.pseudoClassStateChanged(CURRENT, isInForce(action));
    }

    private boolean isInForce(Action action) {
        return checked.getOrDefault(action, () -> false).getAsBoolean();
    }

    private Command command(Action action) {
        if (commands.isEmpty()) {
            defineAll.run();
        }
        return requireNonNull(commands.get(action), action.name());
    }
}
