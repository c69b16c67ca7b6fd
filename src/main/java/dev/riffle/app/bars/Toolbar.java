package dev.riffle.app.bars;

import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.Commands;
import dev.riffle.app.actions.Menus;
import dev.riffle.app.tab.DocumentTab;
import dev.riffle.app.tab.Tabs;
import dev.riffle.model.layout.Zoom;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.Separator;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** The slim bar above the pages: the file on the left, page and zoom in the middle, and the menu on the right. */
public final class Toolbar extends HBox {
    private static final List<Double> ZOOM_CHOICES = List.of(0.25, 0.5, 0.75, 1.25, 1.5, 2.0, 4.0, 16.0, 64.0);

    /** In layout pixels. */
    private static final double ROOM_FOR_WORDS = 800;

    public Toolbar(Commands commands, Tabs tabs) {
        PageField pageField = new PageField(tabs);
        commands.on(Action.GO_TO_PAGE, tabs.reading(), pageField::edit);
        Label name = new Label();
        name.getStyleClass().add("file-name");
        name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        name.textProperty().bind(tabs.currentProperty().flatMap(DocumentTab::titleProperty));

        HBox left = side(
                Pos.CENTER_LEFT,
                commands.button(Action.SIDEBAR),
                commands.button(Action.OVERVIEW),
                commands.button(Action.OPEN),
                name);
        HBox middle = new HBox(
                commands.button(Action.PREVIOUS_PAGE),
                commands.button(Action.NEXT_PAGE),
                pageField,
                new Separator(Orientation.VERTICAL),
                commands.button(Action.ZOOM_OUT),
                zoomMenu(commands, tabs),
                commands.button(Action.ZOOM_IN),
                commands.button(Action.FIT_WIDTH),
                commands.button(Action.FIT_PAGE));
        middle.getStyleClass().add("group");
        middle.setMinWidth(USE_PREF_SIZE);
        middle.visibleProperty().bind(tabs.reading());
        Button markUp = commands.button(Action.MARK_UP);
        markUp.getStyleClass().add("worded");
        markUp.textProperty()
                .bind(widthProperty().map(width -> width.doubleValue() < ROOM_FOR_WORDS ? null : "Mark up"));
        HBox right = side(
                Pos.CENTER_RIGHT,
                markUp,
                commands.button(Action.FIND),
                commands.button(Action.THEME),
                mainMenu(commands));

        getStyleClass().add("main-bar");
        getChildren().addAll(left, middle, right);
    }

    /** The two sides share the spare room equally, which keeps the middle in the middle. */
    private static HBox side(Pos alignment, Node... controls) {
        HBox side = new HBox(controls);
        side.getStyleClass().add("side");
        side.setAlignment(alignment);
        HBox.setHgrow(side, Priority.ALWAYS);
        return side;
    }

    private static Button zoomMenu(Commands commands, Tabs tabs) {
        Button button = Menus.button("Zoom", "", () -> {
            List<MenuItem> items = new ArrayList<>();
            Stream.of(Action.FIT_WIDTH, Action.FIT_PAGE, Action.ACTUAL_SIZE)
                    .map(commands::menuItem)
                    .forEach(items::add);
            items.add(new SeparatorMenuItem());
            for (double factor : ZOOM_CHOICES) {
                MenuItem item = new MenuItem(percent(factor));
                item.setOnAction(
                        event -> tabs.current().ifPresent(tab -> tab.pageView().setZoom(new Zoom.Fixed(factor))));
                items.add(item);
            }
            return items;
        });
        button.getStyleClass().addAll("icon-button", "zoom");
        button.textProperty()
                .bind(tabs.currentProperty()
                        .flatMap(tab -> tab.pageView().factorProperty())
                        .map(factor -> percent(factor.doubleValue())));
        return button;
    }

    private static Button mainMenu(Commands commands) {
        Button button = Menus.button(Action.MENU.title, Action.MENU.keyText(), () -> Menus.all(commands));
        button.setGraphic(Action.MENU.icon());
        button.getStyleClass().add("icon-button");
        commands.on(Action.MENU, button::fire);
        return button;
    }

    private static String percent(double factor) {
        return Math.round(factor * 100) + "%";
    }
}
