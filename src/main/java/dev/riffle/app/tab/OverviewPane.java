package dev.riffle.app.tab;

import atlantafx.base.theme.Styles;
import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.Commands;
import dev.riffle.app.actions.KeyList;
import dev.riffle.app.actions.Menus;
import dev.riffle.app.dialogs.DropDown;
import dev.riffle.model.Sentences;
import dev.riffle.view.Buttons;
import dev.riffle.view.thumbnail.Overview;
import java.util.List;
import java.util.Map;
import javafx.beans.property.IntegerProperty;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;

/** The overview, under a bar with its filters, its edits and the size of its cells. */
final class OverviewPane extends BorderPane {
    private static final List<Action> EDITS = List.of(
            Action.UNDO,
            Action.REDO,
            Action.ROTATE_LEFT,
            Action.ROTATE_RIGHT,
            Action.DELETE_PAGES,
            Action.INSERT,
            Action.INSERT_BLANK,
            Action.EXTRACT,
            Action.NUMBER_PAGES);

    private static final List<List<Action>> MORE = List.of(
            List.of(Action.SELECT_ODD, Action.SELECT_EVEN, Action.REVERSE, Action.INTERLEAVE),
            List.of(Action.SHOW_BLANK, Action.SET_UPRIGHT, Action.CROP, Action.MAKE_SEARCHABLE),
            List.of(Action.INDEX, Action.SPLIT_FILE, Action.SHRINK),
            List.of(Action.COMPARE));

    /** Labels for the actions that no icon explains. */
    private static final Map<Action, String> WORDS = Map.of(Action.INSERT, "Insert", Action.NUMBER_PAGES, "Number");

    // In layout pixels.
    private static final double ROOM_FOR_WORDS = 860;
    private static final double FILTER_WIDTH = 190;

    /** About what its bar takes, in layout pixels. */
    static final double BAR_HEIGHT = 40;

    private final Overview overview;

    OverviewPane(Overview overview, Commands commands, IntegerProperty rememberedSize) {
        this.overview = overview;
        ChoiceBox<Overview.Filter> filter =
                new DropDown<>(List.of(Overview.Filter.values()), choice -> Action.binding(choice).title);
        filter.valueProperty().bindBidirectional(overview.filterProperty());
        filter.setFocusTraversable(false);
        filter.setMinWidth(0);
        filter.setPrefWidth(FILTER_WIDTH);
        filter.setOnHidden(event -> overview.requestFocus());
        Buttons.describe(filter, "Which pages to show", () -> "");

        Label selected = new Label();
        selected.getStyleClass().add("file-name");
        selected.textProperty()
                .bind(overview.selectedCountProperty()
                        .map(count ->
                                count.intValue() == 0 ? "" : Sentences.count(count.intValue(), "page") + " selected"));
        selected.setMinWidth(0);
        selected.setPrefWidth(0);
        selected.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(selected, Priority.ALWAYS);

        overview.scaleCells(rememberedSize.get() / overview.cellSizeProperty().get());
        overview.cellSizeProperty().addListener((property, before, now) -> rememberedSize.set(now.intValue()));
        Slider size = new Slider(Overview.SMALLEST_CELL, Overview.LARGEST_CELL, 0);
        size.valueProperty().bindBidirectional(overview.cellSizeProperty());
        size.getStyleClass().add(Styles.SMALL);
        size.setFocusTraversable(false);
        size.visibleProperty().bind(widthProperty().greaterThan(ROOM_FOR_WORDS));
        size.managedProperty().bind(size.visibleProperty());
        size.setOnMouseReleased(event -> overview.requestFocus());
        Buttons.describe(size, "Size of the thumbnails", () -> KeyList.withShortcutKey("wheel"));

        Button selectAll = commands.button(Action.SELECT_ALL, "Select all");
        selectAll.visibleProperty().bind(overview.filterProperty().isNotEqualTo(Overview.Filter.ALL));
        selectAll.managedProperty().bind(selectAll.visibleProperty());

        HBox bar = new HBox(filter, selectAll, selected);
        for (Action action : EDITS) {
            bar.getChildren()
                    .add(
                            WORDS.containsKey(action)
                                    ? commands.button(
                                            action,
                                            WORDS.get(action),
                                            widthProperty().greaterThan(ROOM_FOR_WORDS))
                                    : commands.button(action));
        }
        Button more = Buttons.worded(
                Menus.dropDown(
                        Feather.MORE_HORIZONTAL,
                        "More tools for pages",
                        () -> Menus.separated(MORE.stream()
                                .map(group -> Menus.itemsOf(commands, group.toArray(Action[]::new)))
                                .toList())),
                "More");

        bar.getChildren().addAll(more, size);
        bar.getStyleClass().addAll("main-bar", "overview-bar");
        // In a narrow pane the bar is cut short, rather than the thumbnails.
        bar.setMinWidth(0);
        setTop(bar);
    }

    Overview overview() {
        return overview;
    }
}
