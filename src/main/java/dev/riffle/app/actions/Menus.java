package dev.riffle.app.actions;

import atlantafx.base.theme.Styles;
import dev.riffle.model.Target;
import dev.riffle.view.TextClipboard;
import dev.riffle.view.mark.Markup;
import dev.riffle.view.mark.Tool;
import dev.riffle.view.overview.Overview;
import dev.riffle.view.page.PageView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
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
    private static final List<Action> ON_PAGES = List.of(
            Action.COPY,
            Action.COPY_REGION,
            Action.SELECT_ALL,
            Action.FIND,
            Action.ADD_BOOKMARK,
            Action.BACK,
            Action.FORWARD,
            Action.PROPERTIES);

    private static final List<Action> ON_TEXT =
            List.of(Action.HIGHLIGHT, Action.UNDERLINE, Action.STRIKE_OUT, Action.REDACT_TEXT);

    private static final List<List<Action>> IN_OVERVIEW = List.of(
            List.of(Action.CUT_PAGES, Action.COPY, Action.PASTE_PAGES, Action.MOVE_TO, Action.DELETE_PAGES),
            List.of(Action.ROTATE_LEFT, Action.ROTATE_RIGHT),
            List.of(Action.INSERT, Action.INSERT_BLANK, Action.EXTRACT, Action.ADD_BOOKMARK),
            List.of(Action.SELECT_ALL, Action.SELECT_PAGES));

    private Menus() {}

    public static Button button(String name, String keys, Supplier<List<MenuItem>> items) {
        Button button = new Button();
        button.getStyleClass().add(Styles.FLAT);
        button.setFocusTraversable(false);
        Commands.describe(button, name, keys);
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

    public static List<MenuItem> all(Commands commands) {
        return Arrays.stream(Action.Section.values())
                .<MenuItem>map(section -> new Menu(
                        section.title,
                        null,
                        section.actions().stream().map(commands::menuItem).toArray(MenuItem[]::new)))
                .toList();
    }

    public static void showFor(PageView pages, Markup markup, Commands commands, ContextMenuEvent event) {
        List<MenuItem> items = new ArrayList<>();
        if (pages.linkAtPointer().orElse(null) instanceof Target.Web web) {
            items.add(item(
                    "Copy link address",
                    Feather.LINK,
                    () -> TextClipboard.put(web.address().toString())));
        }
        boolean selected = !pages.selectionProperty().get().isEmpty();
        Point2D at = new Point2D(event.getX(), event.getY());
        if (selected) {
            ON_TEXT.stream().map(commands::menuItem).forEach(items::add);
        } else if (markup.selectAt(at)) {
            items.add(item("Comment, or edit the text", Feather.MESSAGE_SQUARE, markup::writeOnSelected));
            items.add(item("Delete this mark", Feather.TRASH_2, markup::deleteSelected));
        } else {
            for (Tool tool : List.of(Tool.NOTE, Tool.TEXT_BOX)) {
                MenuItem item = commands.menuItem(Action.binding(tool));
                item.setOnAction(chosen -> markup.placeAt(tool, at));
                items.add(item);
            }
            items.add(commands.menuItem(Action.SIGN));
        }
        items.add(new SeparatorMenuItem());
        ON_PAGES.stream().map(commands::menuItem).forEach(items::add);
        of(items).show(pages.getScene().getWindow(), event.getScreenX(), event.getScreenY());
    }

    public static void showFor(Overview overview, Commands commands, ContextMenuEvent event) {
        of(IN_OVERVIEW.stream()
                        .flatMap(group -> Stream.concat(
                                Stream.of(new SeparatorMenuItem()),
                                group.stream().map(commands::menuItem)))
                        .skip(1)
                        .toList())
                .show(overview.getScene().getWindow(), event.getScreenX(), event.getScreenY());
    }

    private static MenuItem item(String title, Feather icon, Runnable run) {
        MenuItem item = new MenuItem(title, new FontIcon(icon));
        item.setOnAction(chosen -> run.run());
        return item;
    }

    private static ContextMenu of(List<MenuItem> items) {
        return new ContextMenu(items.toArray(MenuItem[]::new));
    }
}
