package dev.riffle.app.actions;

import dev.riffle.view.Buttons;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.ContextMenuEvent;
import javafx.stage.PopupWindow;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The window's menus. Each is built when it is asked for, which keeps it out of the program's start. */
public final class Menus {
    private Menus() {}

    /** An icon that opens a menu. The name is for its tooltip. */
    public static Button dropDown(Feather icon, String name, Supplier<List<MenuItem>> items) {
        return button(new FontIcon(icon), name, "", items);
    }

    /** The button of the main menu. */
    public static Button mainButton(Commands commands) {
        return button(Action.MENU.icon(), Action.MENU.title, Action.MENU.keyText(), () -> all(commands));
    }

    private static Button button(Node icon, String name, String keys, Supplier<List<MenuItem>> items) {
        Button button = Buttons.icon(icon, name, keys, () -> {});
        button.setOnAction(event -> {
            Point2D corner = button.localToScreen(button.getWidth(), button.getHeight() + 2);
            // A presentation has no toolbar.
            if (corner != null) {
                ContextMenu menu = of(items.get());
                menu.setAnchorLocation(PopupWindow.AnchorLocation.CONTENT_TOP_RIGHT);
                menu.show(button.getScene().getWindow(), corner.getX(), corner.getY());
            }
        });
        return button;
    }

    /** The main menu. */
    public static List<MenuItem> all(Commands commands) {
        return separated(List.of(
                Arrays.stream(Group.Heading.values())
                        .map(heading -> menuOf(heading, commands))
                        .toList(),
                itemsOf(commands, Action.COMMANDS, Action.PREFERENCES)));
    }

    public static List<MenuItem> itemsOf(Commands commands, Action... actions) {
        return Arrays.stream(actions).map(commands::menuItem).toList();
    }

    /** Shows a context menu, with separators between its groups. */
    public static void show(Node owner, ContextMenuEvent event, List<List<MenuItem>> groups) {
        event.consume();
        of(separated(groups)).show(owner.getScene().getWindow(), event.getScreenX(), event.getScreenY());
    }

    public static List<MenuItem> separated(List<List<MenuItem>> groups) {
        return groups.stream()
                .filter(group -> !group.isEmpty())
                .flatMap(group -> Stream.concat(Stream.of(new SeparatorMenuItem()), group.stream()))
                .skip(1)
                .toList();
    }

    /** Groups have separators between them, except between two submenus. */
    private static MenuItem menuOf(Group.Heading heading, Commands commands) {
        List<List<MenuItem>> parts = new ArrayList<>();
        boolean afterSubmenu = false;
        for (Group group : heading.groups()) {
            boolean isSubmenu = !group.submenu.isEmpty();
            if (!(isSubmenu && afterSubmenu)) {
                parts.add(new ArrayList<>());
            }
            List<MenuItem> items = group.actions().stream()
                    .filter(action -> action != Action.MENU)
                    .map(commands::menuItem)
                    .toList();
            parts.get(parts.size() - 1).addAll(isSubmenu ? List.of(submenu(group.submenu, items)) : items);
            afterSubmenu = isSubmenu;
        }
        return submenu(heading.title, separated(parts));
    }

    private static MenuItem submenu(String title, List<MenuItem> items) {
        Menu menu = new Menu(title, null, items.toArray(MenuItem[]::new));
        menu.setDisable(items.stream().allMatch(item -> item.isDisable() || item instanceof SeparatorMenuItem));
        return menu;
    }

    private static ContextMenu of(List<MenuItem> items) {
        return new ContextMenu(items.toArray(MenuItem[]::new));
    }
}
