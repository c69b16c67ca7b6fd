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
    /** What the views handle themselves. */
    private static final List<List<String>> SCROLLING = List.of(
            List.of("A little", "Arrows"),
            List.of("A screen down", "Space"),
            List.of("A screen up", "Shift+Space"),
            List.of("Zoom about the pointer", "Ctrl+wheel"),
            List.of("Drag the page", "Middle button"));

    private static final int COLUMNS = 3;

    public KeyList() {
        List<VBox> sections = new ArrayList<>();
        for (Action.Section section : Action.Section.values()) {
            sections.add(section(
                    section.title,
                    section.actions().stream()
                            .map(action -> List.of(action.title, action.keyText()))
                            .toList()));
        }
        sections.add(section("Scroll", SCROLLING));

        List<VBox> columns = Stream.generate(VBox::new).limit(COLUMNS).toList();
        for (VBox section : sections) {
            Collections.min(columns, Comparator.comparingInt(KeyList::rowsIn))
                    .getChildren()
                    .add(section);
        }
        HBox all = new HBox();
        all.getChildren().addAll(columns);
        all.getStyleClass().add("key-list");
        setContent(all);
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
            Label what = new Label(row.get(0).replace("…", ""));
            what.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(what, Priority.ALWAYS);
            Label key = new Label(row.get(1));
            key.getStyleClass().add("key");
            key.setMinWidth(USE_PREF_SIZE);
            key.setVisible(!row.get(1).isEmpty());
            section.getChildren().add(new HBox(what, key));
        }
        return section;
    }
}
