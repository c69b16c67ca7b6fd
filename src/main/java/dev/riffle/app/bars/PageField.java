package dev.riffle.app.bars;

import atlantafx.base.theme.Styles;
import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.Commands;
import dev.riffle.app.tab.DocumentTab;
import dev.riffle.app.tab.Tabs;
import dev.riffle.model.Pages;
import java.util.OptionalInt;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;

/** Shows the current page's name, and goes to the page whose name or number is typed into it. */
final class PageField extends HBox {
    private final TextField field = new TextField();
    private final Label total = new Label();
    private final Tabs tabs;
    private final ObservableValue<Pages> pages;
    private final ObservableValue<Number> position;

    PageField(Tabs tabs) {
        this.tabs = tabs;
        pages = tabs.currentProperty().flatMap(DocumentTab::pagesProperty).orElse(Pages.NONE);
        position = tabs.currentProperty()
                .flatMap(tab -> tab.pageView().navigator().positionProperty())
                .orElse(0);
        getStyleClass().add("page-field");
        getChildren().addAll(field, total);
        total.setMinWidth(USE_PREF_SIZE);
        Commands.describe(field, "Page label or number; #12 is the twelfth page", Action.GO_TO_PAGE.keyText());

        field.setOnAction(event -> go());
        field.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                leave();
                event.consume();
            }
        });
        field.textProperty().subscribe(() -> field.pseudoClassStateChanged(Styles.STATE_DANGER, false));
        field.focusedProperty().subscribe(focused -> {
            showCurrent();
            if (focused) {
                // The click that brought the focus would otherwise clear the selection.
                String shown = field.getText();
                Platform.runLater(() -> {
                    if (field.getText().equals(shown)) {
                        field.selectAll();
                    }
                });
            }
        });
        pages.subscribe(now -> showCurrent());
        position.subscribe(now -> showCurrent());
    }

    void edit() {
        field.requestFocus();
        field.selectAll();
    }

    private void showCurrent() {
        Pages all = pages.getValue();
        field.setDisable(all.count() == 0);
        if (all.count() == 0) {
            field.clear();
            total.setText("");
            return;
        }
        int at = all.clamp(position.getValue().intValue());
        String name = all.nameAt(at);
        String number = Integer.toString(Pages.numberAt(at));
        field.setText(name);
        total.setText(name.equals(number) ? "of " + all.count() : "(" + number + " of " + all.count() + ")");
    }

    private void go() {
        OptionalInt found = pages.getValue().find(field.getText());
        if (found.isPresent() || field.getText().isBlank()) {
            found.ifPresent(at -> tabs.current()
                    .ifPresent(tab -> tab.overview()
                            .ifPresentOrElse(
                                    overview -> overview.goTo(at),
                                    () -> tab.pageView().navigator().leapTo(at))));
            leave();
        } else {
            field.selectAll();
            field.pseudoClassStateChanged(Styles.STATE_DANGER, true);
            total.setText("no such page");
        }
    }

    private void leave() {
        tabs.current().ifPresent(DocumentTab::focus);
        showCurrent();
    }
}
