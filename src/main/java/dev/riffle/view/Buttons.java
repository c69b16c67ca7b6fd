package dev.riffle.view;

import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The kinds of button, and their tooltips. One that stands for an action comes from {@code Commands}, which builds on these. */
public final class Buttons {

    private static final javafx.util.Duration TOOLTIP_DELAY = javafx.util.Duration.millis(450);

    private Buttons() {}

    public static Button plain(String text, Runnable action) {
        Button button = new Button(text);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** In the accent colour, for what the user most likely wants. */
    public static Button primary(String text, Runnable action) {
        Button button = plain(text, action);
        button.getStyleClass().add("accent");
        return button;
    }

    public static Button icon(Feather icon, String name, Runnable action) {
        return icon(new FontIcon(icon), name, "", action);
    }

    /** A flat button with only an icon. It never takes the keyboard from the page. The name and the keys are for its tooltip. */
    public static Button icon(@Nullable Node icon, String name, String keys, Runnable action) {
        Button button = new Button(null, icon);
        button.getStyleClass().addAll("flat", "icon-button");
        button.setFocusTraversable(false);
        button.setOnAction(event -> action.run());
        describe(button, name, () -> keys);
        return button;
    }

    /** Gives a control its accessible name and its tooltip. The keys are asked for each time, since the user can change them. */
    public static void describe(Control control, String name, Supplier<String> keys) {
        control.setAccessibleText(name);
        // A tooltip is a window, and a few dozen of them would slow the program's start.
        control.setOnMouseEntered(entered -> {
            String text = keys.get().isEmpty() ? name : name + "  (" + keys.get() + ")";
            if (control.getTooltip() == null || !control.getTooltip().getText().equals(text)) {
                control.setTooltip(tooltip(text));
            }
        });
    }

    public static Tooltip tooltip(String text) {
        Tooltip tooltip = new Tooltip(text);
        tooltip.setShowDelay(TOOLTIP_DELAY);
        // Otherwise a tooltip that happens to be showing would swallow the Esc that was meant for a render.
        tooltip.setHideOnEscape(false);
        return tooltip;
    }

    /** Puts words beside an icon button's icon. */
    public static Button worded(Button button, String words) {
        button.getStyleClass().add("worded");
        button.setText(words);
        return button;
    }

    public static HBox row(Node... controls) {
        HBox row = new HBox(controls);
        row.getStyleClass().add("controls");
        return row;
    }
}
