package dev.riffle.app.bars;

import atlantafx.base.theme.Styles;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.Tabs;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;

/** A field of the toolbar. It shows the present value, takes a new one on Enter, and then gives the keyboard back to the pages. */
final class BarField extends TextField {
    private final Tabs tabs;
    private final StringProperty shown = new SimpleStringProperty("");

    /** {@code take} acts on what was typed, and returns false if that made no sense. */
    BarField(Tabs tabs, Predicate<String> take) {
        this.tabs = tabs;
        setOnAction(event -> {
            if (getText().isBlank() || take.test(getText())) {
                leave();
            } else {
                selectAll();
                pseudoClassStateChanged(Styles.STATE_DANGER, true);
            }
        });
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                leave();
                event.consume();
            }
        });
        textProperty().subscribe(() -> pseudoClassStateChanged(Styles.STATE_DANGER, false));
        shown.subscribe(now -> setText(now));
        focusedProperty().subscribe(focused -> {
            setText(shown.get());
            if (focused) {
                // The click that brought the focus would otherwise clear the selection.
                Platform.runLater(() -> {
                    if (getText().equals(shown.get())) {
                        selectAll();
                    }
                });
            }
        });
    }

    StringProperty shownProperty() {
        return shown;
    }

    void edit() {
        requestFocus();
        selectAll();
    }

    private void leave() {
        tabs.current().ifPresent(DocumentPane::focus);
        setText(shown.get());
    }
}
