package dev.riffle.view.sidebar;

import dev.riffle.view.page.PageView;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** A panel of the sidebar that is a list. The keys that it has no use for go to the pages. */
public abstract class ListPane<T> extends VBox {
    protected final ListView<T> list = new ListView<>();

    /** What it says while it has no rows. */
    protected final Label empty = new Label();

    /** {@code rowKeys} are those that {@link #use} the selected row. */
    protected ListPane(String name, PageView pageView, KeyCode... rowKeys) {
        getStyleClass().add("list-pane");
        getChildren().add(list);
        setVgrow(list, Priority.ALWAYS);
        empty.getStyleClass().add("empty");
        list.setPlaceholder(empty);
        list.setAccessibleText(name);
        list.setCellFactory(view -> {
            ListCell<T> cell = newCell();
            // As wide as the list, and not as its text.
            cell.setPrefWidth(0);
            return cell;
        });
        list.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            T chosen = list.getSelectionModel().getSelectedItem();
            if (chosen != null && List.of(rowKeys).contains(event.getCode())) {
                event.consume();
                use(chosen, event);
            } else {
                Lists.passOn(event, pageView);
            }
        });
    }

    @Override
    public void requestFocus() {
        list.requestFocus();
    }

    protected abstract ListCell<T> newCell();

    protected void use(T row, KeyEvent key) {}
}
