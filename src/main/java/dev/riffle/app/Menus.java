package dev.riffle.app;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Supplier;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;

/** Buttons that drop a menu. The menu is built when it is asked for, which keeps it out of the program's start. */
final class Menus {
    private Menus() {}

    static Button button(String name, Supplier<List<MenuItem>> items) {
        Button button = new Button();
        button.getStyleClass().add(Styles.FLAT);
        button.setFocusTraversable(false);
        Commands.describe(button, name, "");
        button.setOnAction(event -> {
            ContextMenu menu = new ContextMenu();
            menu.getItems().setAll(items.get());
            menu.show(button, Side.BOTTOM, 0, 2);
        });
        return button;
    }
}
