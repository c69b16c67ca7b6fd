package dev.riffle.app.split;

import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.Commands;
import dev.riffle.app.actions.Menus;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.DocumentTab;
import dev.riffle.app.tab.Split;
import dev.riffle.app.tab.Tabs;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;

/** The slim bar over one pane of a split: which document it shows, whether it scrolls with the other, and its cross. */
final class PaneBar extends HBox {
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");

    /** In layout pixels. */
    private static final double ROOM_FOR_WORDS = 320;

    private final Tabs tabs;
    private final Split split;
    private final DocumentPane pane;

    PaneBar(Tabs tabs, Split split, DocumentPane pane, Commands commands) {
        this.tabs = tabs;
        this.split = split;
        this.pane = pane;
        Button name = Menus.dropDown(
                Feather.CHEVRON_DOWN,
                "Choose what this pane shows",
                () -> Menus.separated(List.of(
                        tabs.all().stream()
                                .map(other -> Commands.menuItem(
                                        Action.ONE_PAGE, other.document().name(), () -> show(other)))
                                .toList(),
                        List.of(Commands.menuItem(Action.OPEN, () -> {
                            commands.run(Action.OPEN);
                            tabs.currentTab()
                                    .filter(opened -> !opened.equals(pane.tab()))
                                    .ifPresent(this::show);
                        })))));
        name.setMnemonicParsing(false);
        name.textProperty().bind(pane.tab().titleProperty());
        name.getStyleClass().add("name");
        Label page = new Label();
        page.getStyleClass().add("file-name");
        page.textProperty()
                .bind(pane.tab()
                        .pagesProperty()
                        .flatMap(pages -> pane.positionProperty()
                                .map(position -> pages.count() == 0
                                        ? ""
                                        : "page " + pages.nameAt(pages.clamp(position.intValue())))));
        page.setMaxWidth(Double.MAX_VALUE);
        setHgrow(page, Priority.ALWAYS);
        Button close = Commands.closeButton("Close this pane", "", this::close);
        getStyleClass().add("pane-bar");
        getChildren().addAll(name, page, close);
        if (pane.equals(split.right())) {
            getChildren()
                    .add(
                            2,
                            commands.button(
                                    Action.SCROLL_TOGETHER,
                                    "Synchronise scrolling",
                                    widthProperty().greaterThan(ROOM_FOR_WORDS)));
        }
    }

    void showCurrent(boolean current) {
        pseudoClassStateChanged(CURRENT, current);
    }

    private void show(DocumentTab chosen) {
        if (chosen.equals(pane.tab())) {
            return;
        }
        DocumentTab stays = keepOther();
        boolean isLeft = pane.equals(split.left());
        Split next = isLeft ? tabs.split(chosen, stays) : tabs.split(stays, chosen);
        if (chosen.equals(stays)) {
            next.right().pageView().takePlaceOf(stays.firstPane().pageView());
        }
        tabs.currentProperty().set(isLeft ? next.left() : next.right());
    }

    private void close() {
        DocumentTab stays = keepOther();
        tabs.bringToFront(stays);
        tabs.unsplit(stays);
    }

    /** Returns the tab that stays when this pane goes. If the other is a second pane, the first takes over its place. */
    private DocumentTab keepOther() {
        DocumentPane other = split.otherThan(pane);
        split.togetherProperty().set(false);
        if (!other.equals(other.tab().firstPane())) {
            other.tab().firstPane().pageView().takePlaceOf(other.pageView());
        }
        return other.tab();
    }
}
