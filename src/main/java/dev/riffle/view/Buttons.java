package dev.riffle.view;

import atlantafx.base.theme.Styles;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;

/** The window's kinds of button. One that stands for an action comes from {@code Commands}, which builds on these. */
public final class Buttons {

    private Buttons() {}

    public static Button plain(String text, Runnable action) {
        Button button = new Button(text);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** In the accent colour, for what the user most likely wants. */
    public static Button primary(String text, Runnable action) {
        Button button = plain(text, action);
        button.getStyleClass().add(Styles.ACCENT);
        return button;
    }

    /** A flat button with only an icon. It never takes the keyboard from the page. */
    public static Button icon(Node icon) {
        Button button = new Button(null, icon);
        button.getStyleClass().addAll(Styles.FLAT, "icon-button");
        button.setFocusTraversable(false);
        return button;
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
