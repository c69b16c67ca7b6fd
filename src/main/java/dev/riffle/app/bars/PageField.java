package dev.riffle.app.bars;

import dev.riffle.app.actions.Action;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.Tabs;
import dev.riffle.model.Pages;
import dev.riffle.view.Buttons;
import java.util.OptionalInt;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.text.Text;

/** Shows the current page's name, and goes to the page whose name or number is typed into it. */
final class PageField extends HBox {
    /** In layout pixels. */
    private static final double LEAST_ROOM = 84;

    private final BarField field;
    private final Label total = new Label();
    private final Tabs tabs;
    private final ObservableValue<Pages> pages;
    private final ObservableValue<Number> position;

    PageField(Tabs tabs) {
        this.tabs = tabs;
        field = new BarField(tabs, this::go);
        pages = tabs.currentProperty()
                .flatMap(pane -> pane.tab().pagesProperty())
                .orElse(Pages.NONE);
        position =
                tabs.currentProperty().flatMap(DocumentPane::positionProperty).orElse(0);
        getStyleClass().add("page-field");
        getChildren().addAll(field, total);
        total.setMinWidth(USE_PREF_SIZE);
        Buttons.describe(field, "Page label or number; #12 is the twelfth page", Action.GO_TO_PAGE::keyText);

        field.focusedProperty().subscribe(focused -> showCurrent());
        pages.subscribe(now -> {
            keepRoomFor(now);
            showCurrent();
        });
        position.subscribe(now -> showCurrent());
    }

    void edit() {
        field.edit();
    }

    /** Reserves room for the longest text, so that nothing beside it moves while the pages turn. */
    private void keepRoomFor(Pages all) {
        Text longest = new Text((all.hasLabels() ? "(" + all.count() + ")" : "") + " of " + all.count() + " ");
        longest.setFont(total.getFont());
        total.setPrefWidth(
                Math.max(LEAST_ROOM, Math.ceil(longest.getLayoutBounds().getWidth())));
    }

    private void showCurrent() {
        Pages all = pages.getValue();
        field.setDisable(all.count() == 0);
        if (all.count() == 0) {
            field.shownProperty().set("");
            total.setText("");
            return;
        }
        int at = all.clamp(position.getValue().intValue());
        String name = all.nameAt(at);
        String number = Integer.toString(Pages.numberAt(at));
        field.shownProperty().set(name);
        total.setText(name.equals(number) ? "of " + all.count() : "(" + number + " of " + all.count() + ")");
    }

    private boolean go(String typed) {
        OptionalInt found = pages.getValue().find(typed);
        found.ifPresentOrElse(
                at -> tabs.current()
                        .ifPresent(pane -> pane.overview()
                                .ifPresentOrElse(
                                        overview -> overview.goTo(at),
                                        () -> pane.pageView().navigator().leapTo(at))),
                () -> total.setText("no such page"));
        return found.isPresent();
    }
}
