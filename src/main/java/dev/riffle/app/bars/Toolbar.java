package dev.riffle.app.bars;

import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.Commands;
import dev.riffle.app.actions.Menus;
import dev.riffle.app.tab.Tabs;
import dev.riffle.app.tab.WindowContext;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/**
 * The slim bar above the pages: the file on the left, page and zoom in the middle, and tools and the menu on the right. Its
 * controls move only when its width changes.
 */
public final class Toolbar extends HBox {
    // In layout pixels.
    private static final double ROOM_FOR_SOME = 600;
    private static final double ROOM_FOR_MOST = 680;
    private static final double ROOM_FOR_ALL = 860;
    private static final double ROOM_FOR_WORDS = 1020;
    private static final double SHORTEST_NAME = 110;

    public Toolbar(WindowContext window) {
        Commands commands = window.commands();
        Tabs tabs = window.tabs();
        PageField pageField = new PageField(tabs);
        window.on(Action.GO_TO_PAGE, pane -> pageField.edit());
        ObservableValue<Boolean> worded = widthProperty().greaterThan(ROOM_FOR_WORDS);

        HBox left = side(
                Pos.CENTER_LEFT,
                commands.button(Action.SIDEBAR),
                ifRoom(ROOM_FOR_MOST, commands.button(Action.OPEN)),
                commands.button(Action.OVERVIEW, "Edit pages", worded),
                fileName(tabs));
        HBox middle = new HBox(
                ifRoom(
                        ROOM_FOR_MOST,
                        whenItApplies(commands.button(Action.BACK)),
                        commands.button(Action.PREVIOUS_PAGE),
                        commands.button(Action.NEXT_PAGE)),
                pageField,
                ifRoom(ROOM_FOR_SOME, commands.button(Action.ZOOM_OUT)),
                new ZoomField(window),
                ifRoom(ROOM_FOR_SOME, commands.button(Action.ZOOM_IN)),
                ifRoom(ROOM_FOR_ALL, commands.button(Action.FIT_WIDTH), commands.button(Action.FIT_PAGE)));
        middle.getStyleClass().add("group");
        middle.setMinWidth(USE_PREF_SIZE);
        middle.visibleProperty().bind(tabs.reading());
        HBox right = side(
                Pos.CENTER_RIGHT,
                whenItApplies(commands.button(Action.SAVE)),
                commands.button(Action.MARK_UP, "Annotate", worded),
                ifRoom(ROOM_FOR_ALL, commands.button(Action.SPLIT)),
                commands.button(Action.FIND),
                ifRoom(ROOM_FOR_ALL, commands.button(Action.PRINT)),
                mainMenu(commands));
        getStyleClass().add("main-bar");
        getChildren().addAll(left, middle, right);
    }

    /** The two sides share the spare room equally, which keeps the middle in the middle. */
    private static HBox side(Pos alignment, Region... controls) {
        HBox side = new HBox(controls);
        side.getStyleClass().add("side");
        side.setAlignment(alignment);
        HBox.setHgrow(side, Priority.ALWAYS);
        return side;
    }

    /** The name is hidden rather than cut to a few letters, since the window's title has it too. */
    private static Label fileName(Tabs tabs) {
        Label name = new Label();
        name.getStyleClass().add("file-name");
        name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        name.textProperty()
                .bind(tabs.currentProperty().flatMap(pane -> pane.tab().titleProperty()));
        name.setMinWidth(0);
        name.setPrefWidth(0);
        name.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(name, Priority.ALWAYS);
        name.visibleProperty().bind(name.widthProperty().greaterThan(SHORTEST_NAME));
        return name;
    }

    /** Hides a button while it is disabled, but keeps its room. */
    private static Button whenItApplies(Button button) {
        button.visibleProperty().bind(button.disableProperty().not());
        return button;
    }

    /** The buttons are there only while the bar is wider than this. The menu has their actions too. */
    private HBox ifRoom(double width, Button... buttons) {
        HBox some = new HBox(buttons);
        some.getStyleClass().add("group");
        some.visibleProperty().bind(widthProperty().greaterThan(width));
        some.managedProperty().bind(some.visibleProperty());
        return some;
    }

    private static Button mainMenu(Commands commands) {
        Button button = Menus.mainButton(commands);
        commands.on(Action.MENU, button::fire);
        return button;
    }
}
