package dev.riffle.app.actions;

import dev.riffle.app.settings.Preferences;
import dev.riffle.model.Sentences;
import dev.riffle.model.text.Query;
import dev.riffle.view.Buttons;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Every action with its key, where the user can give it another. */
public final class KeyEditor extends VBox {
    /** Of the node that waits for the new key. The window leaves every key to it. */
    public static final String LISTENING = "listening";

    private final Preferences preferences;
    private final TextField filter = new TextField();
    private final ListView<Action> list = new ListView<>();
    private final Label remark = new Label("Click a command, and then press its new key.");

    public KeyEditor(Preferences preferences) {
        this.preferences = preferences;
        filter.setPromptText("Find a command or a key");
        filter.setAccessibleText(filter.getPromptText());
        filter.textProperty().subscribe(this::narrow);
        list.setAccessibleText("Commands");
        list.setPlaceholder(new Label("No results."));
        list.setCellFactory(view -> new Row());
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        list.focusedProperty().subscribe(() -> listen(false));
        remark.setWrapText(true);
        remark.setMaxWidth(Double.MAX_VALUE);
        remark.getStyleClass().add("detail");
        HBox.setHgrow(remark, Priority.ALWAYS);
        Button resetAll = Buttons.plain(
                "Reset all",
                () -> change(
                        "All shortcuts have been reset.",
                        () -> Stream.of(Action.values()).forEach(action -> Keymap.reset(action, preferences))));
        resetAll.setMinWidth(USE_PREF_SIZE);
        setVgrow(list, Priority.ALWAYS);
        getStyleClass().addAll("picker", "key-editor");
        getChildren().addAll(filter, list, new HBox(remark, resetAll));
    }

    @Override
    public void requestFocus() {
        filter.requestFocus();
    }

    private void narrow(String typed) {
        Query query = Query.ofTyped(typed);
        list.getItems()
                .setAll(Stream.of(Action.values())
                        .filter(Keymap::canChange)
                        .filter(action -> query.isEmpty()
                                || !query.findIn(action.title + " " + action.keyText() + " "
                                                + CommandSearch.otherWordsFor(action))
                                        .isEmpty())
                        .toList());
    }

    private void listen(boolean wanted) {
        list.getStyleClass().remove(LISTENING);
        if (wanted) {
            list.getStyleClass().add(LISTENING);
            remark.setText("Press the new key. Esc keeps the old one.");
        }
        list.refresh();
    }

    private boolean isListening() {
        return list.getStyleClass().contains(LISTENING);
    }

    private void pressed(KeyEvent event) {
        Action action = list.getSelectionModel().getSelectedItem();
        if (action == null || event.getCode().isModifierKey() || !(isListening() || event.getCode() == KeyCode.ENTER)) {
            return;
        }
        event.consume();
        if (!isListening() || event.getCode() == KeyCode.ESCAPE) {
            remark.setText("");
            listen(!isListening());
            return;
        }
        try {
            remark.setText(Keymap.give(action, event, preferences)
                    .map(owner -> action.keyText() + " was taken from “" + owner.plainTitle() + "”.")
                    .orElse(""));
            listen(false);
        } catch (IllegalArgumentException refused) {
            remark.setText(Sentences.of(String.valueOf(refused.getMessage())));
        }
    }

    private void change(String result, Runnable change) {
        change.run();
        remark.setText(result);
        listen(false);
    }

    private final class Row extends ListCell<Action> {
        private final Label title = new Label();
        private final Label keys = new Label();
        private final Button reset =
                Buttons.icon(Feather.ROTATE_CCW, "Reset", () -> change("", () -> Keymap.reset(getItem(), preferences)));
        private final Button remove = Buttons.icon(
                Feather.X, "Remove the key", () -> change("", () -> Keymap.remove(getItem(), preferences)));
        private final HBox line = new HBox(title, keys, new HBox(reset, remove));

        Row() {
            setPrefWidth(0);
            title.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(title, Priority.ALWAYS);
            keys.getStyleClass().add("detail");
            keys.setMinWidth(USE_PREF_SIZE);
            setOnMouseClicked(event -> listen(getItem() != null));
        }

        @Override
        protected void updateItem(@Nullable Action action, boolean isEmpty) {
            super.updateItem(action, isEmpty);
            setGraphic(action == null ? null : line);
            if (action != null) {
                title.setText(action.plainTitle());
                keys.setText(
                        isListening() && action == list.getSelectionModel().getSelectedItem()
                                ? "Press a key…"
                                : action.keyText());
                reset.setVisible(Keymap.isChanged(action));
                remove.setVisible(!action.keyText().isEmpty());
            }
        }
    }
}
