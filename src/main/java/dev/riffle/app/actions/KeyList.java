package dev.riffle.app.actions;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Every action with its key, for F1. */
public final class KeyList extends ScrollPane {
    /** Keys and gestures that the views handle themselves, and that are therefore no actions. */
    private static final List<List<String>> SCROLLING = List.of(
            List.of("Scroll", "Arrows"),
            List.of("Screen down", "Space"),
            List.of("Screen up", "Shift+Space"),
            List.of("Zoom at the pointer", withShortcutKey("wheel")),
            List.of("Drag the page", "Middle button"),
            List.of("Open link in other pane", "Middle click"),
            List.of("Open TeX source", withShortcutKey("click")));

    /** In layout pixels, with the gap beside it. */
    private static final int COLUMN_WIDTH = 370;

    private static final int MOST_COLUMNS = 3;

    /** Makes as many columns as fit into {@code room}, a width in layout pixels. */
    public KeyList(double room) {
        List<VBox> sections = new ArrayList<>();
        for (Group.Heading heading : Group.Heading.values()) {
            sections.add(section(
                    heading.title,
                    heading.groups().stream()
                            .flatMap(group -> group.actions().stream())
                            .filter(action -> !action.keyText().isEmpty())
                            .map(action -> List.of(action.plainTitle(), action.keyText()))
                            .toList()));
        }
        sections.add(section("Scrolling and mouse", SCROLLING));
        int count = (int) Math.max(1, Math.min(room / COLUMN_WIDTH, MOST_COLUMNS));

        List<VBox> columns = Stream.generate(VBox::new).limit(count).toList();
        for (VBox section : sections) {
            Collections.min(columns, Comparator.comparingInt(KeyList::rowsIn))
                    .getChildren()
                    .add(section);
        }
        HBox all = new HBox();
        all.getChildren().addAll(columns);
        all.getStyleClass().add("key-list");
        columns.forEach(column -> HBox.setHgrow(column, Priority.ALWAYS));
        setContent(all);
        setFitToWidth(true);
        setPrefWidth(count * COLUMN_WIDTH);
    }

    /** "Ctrl+wheel", or on macOS "Cmd+wheel". */
    public static String withShortcutKey(String gesture) {
        return (Shortcut.MAC ? "Cmd+" : "Ctrl+") + gesture;
    }

    private static int rowsIn(VBox column) {
        return column.getChildren().stream()
                .mapToInt(section -> ((VBox) section).getChildren().size() + 1)
                .sum();
    }

    private static VBox section(String title, List<List<String>> rows) {
        Label heading = new Label(title);
        heading.getStyleClass().add("heading");
        VBox section = new VBox(heading);
        section.getStyleClass().add("section");
        for (List<String> row : rows) {
            Label what = new Label(row.get(0));
            what.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(what, Priority.ALWAYS);
            Label key = new Label(row.get(1));
            key.getStyleClass().add("key");
            key.setMinWidth(USE_PREF_SIZE);

            section.getChildren().add(new HBox(what, key));
        }
        return section;
    }
}
