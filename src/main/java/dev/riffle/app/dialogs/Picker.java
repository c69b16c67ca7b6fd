package dev.riffle.app.dialogs;

import dev.riffle.model.Sentences;
import dev.riffle.model.text.Query;
import dev.riffle.view.sidebar.Lists;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToLongBiFunction;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A list to choose from, under a field that narrows it to the rows that have every word typed. */
public final class Picker extends VBox {
    /** A row that is not enabled is greyed out. Its other words are not shown, but find it. */
    public record Row(String title, String detail, String keys, String otherWords, boolean enabled, Runnable choose) {
        public Row(String title, String detail, String keys, boolean enabled, Runnable choose) {
            this(title, detail, keys, "", enabled, choose);
        }
    }

    private final List<Row> all;
    private final TextField field = new TextField();
    private final ListView<Row> list = new ListView<>();

    public Picker(String prompt, List<Row> all) {
        this.all = all;
        field.setPromptText(prompt);
        field.setAccessibleText(prompt);
        list.setFocusTraversable(false);
        list.setPlaceholder(new Label("No results."));
        list.setCellFactory(view -> new RowCell());
        getStyleClass().add("picker");
        getChildren().addAll(field, list);
        field.textProperty().subscribe(typed -> narrow(Sentences.start(typed, Query.LONGEST / 2)));
        addEventFilter(KeyEvent.KEY_PRESSED, this::key);
    }

    @Override
    public void requestFocus() {
        field.requestFocus();
    }

    /** What can be chosen comes first, then what has more of the words in its title, and then a title that is just what was typed. */
    private void narrow(String typed) {
        List<Query> words = Arrays.stream(typed.split("\\s+", -1))
                .map(word -> new Query(word, Set.of()))
                .filter(word -> !word.isEmpty())
                .toList();
        ToLongBiFunction<Row, Function<Row, String>> found = (row, part) -> words.stream()
                .filter(word -> !word.findIn(part.apply(row)).isEmpty())
                .count();
        list.getItems()
                .setAll(all.stream()
                        .filter(row -> found.applyAsLong(
                                        row, whole -> whole.title() + " " + whole.detail() + " " + whole.otherWords())
                                == words.size())
                        .sorted(Comparator.comparing((Row row) -> !row.enabled())
                                .thenComparingLong(row -> -found.applyAsLong(row, Row::title))
                                .thenComparing(
                                        row -> !row.title().replace("…", "").equalsIgnoreCase(typed.strip())))
                        .toList());
        select(0);
    }

    private void key(KeyEvent event) {
        int selected = list.getSelectionModel().getSelectedIndex();
        switch (event.getCode()) {
            case DOWN, KP_DOWN -> select(selected + 1);
            case UP, KP_UP -> select(selected - 1);
            case ENTER -> choose(list.getSelectionModel().getSelectedItem());
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void select(int wanted) {
        Lists.mark(
                list,
                list.getSelectionModel(),
                Math.min(Math.max(0, wanted), list.getItems().size() - 1),
                list::scrollTo);
    }

    private static void choose(@Nullable Row row) {
        if (row != null && row.enabled()) {
            row.choose().run();
        }
    }

    private final class RowCell extends ListCell<Row> {
        private final Label title = new Label();
        private final Label detail = new Label();
        private final Label keys = new Label();
        private final HBox line = new HBox(title, detail, keys);

        RowCell() {
            setPrefWidth(0);
            detail.getStyleClass().add("detail");
            detail.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
            detail.setPrefWidth(0);
            detail.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(detail, Priority.ALWAYS);
            keys.getStyleClass().add("detail");
            keys.setMinWidth(USE_PREF_SIZE);
            setOnMousePressed(event -> field.requestFocus());
            setOnMouseClicked(event -> choose(getItem()));
        }

        @Override
        protected void updateItem(@Nullable Row row, boolean isEmpty) {
            super.updateItem(row, isEmpty);
            setGraphic(row == null ? null : line);
            if (row != null) {
                title.setText(row.title());
                detail.setText(row.detail());
                keys.setText(row.keys());
                line.setDisable(!row.enabled());
            }
        }
    }
}
