package dev.riffle.app.bars;

import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.Commands;
import dev.riffle.app.actions.Menus;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.DocumentTab;
import dev.riffle.app.tab.Tabs;
import dev.riffle.document.Document;
import dev.riffle.view.Buttons;
import dev.riffle.view.TextClipboard;
import dev.riffle.view.thumbnail.PageDrop;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** The row of file names, which is there only while more than one file is open. With many, it scrolls. */
public final class TabBar extends ScrollPane {
    private static final PseudoClass BESIDE = PseudoClass.getPseudoClass("beside");
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");

    private final Tabs tabs;
    private final Commands commands;
    private final Consumer<DocumentTab> close;
    private final HBox row = new HBox();
    private final Map<DocumentTab, Node> headers = new HashMap<>();

    public TabBar(Tabs tabs, Commands commands, Consumer<DocumentTab> close) {
        this.commands = commands;
        this.tabs = tabs;
        this.close = close;
        getStyleClass().add("tab-bar");
        setContent(row);
        setFitToWidth(true);
        setFocusTraversable(false);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setVbarPolicy(ScrollBarPolicy.NEVER);
        row.setOnScroll(event -> setHvalue(
                getHvalue() - 3 * (event.getDeltaX() + event.getDeltaY()) / Math.max(1, row.getWidth() - getWidth())));
        row.setOnMouseDragged(this::drag);
        managedProperty().bind(visibleProperty());
        // A scroll pane moves its value when its content grows.
        row.widthProperty().subscribe(() -> Platform.runLater(this::showCurrent));
        tabs.all().subscribe(this::refresh);
        tabs.splits().subscribe(this::refresh);
        tabs.currentProperty().subscribe(current -> refresh());
    }

    private void refresh() {
        List<DocumentTab> all = tabs.all();
        setVisible(all.size() > 1);
        headers.keySet().retainAll(all);
        List<Node> wanted = isVisible()
                ? all.stream()
                        .map(tab -> headers.computeIfAbsent(tab, this::headerOf))
                        .toList()
                : List.of();
        if (!wanted.equals(row.getChildren())) {
            row.getChildren().setAll(wanted);
        }
        List<DocumentTab> inFront =
                tabs.inFront().stream().map(DocumentPane::tab).toList();
        headers.forEach((tab, header) -> {
            header.pseudoClassStateChanged(CURRENT, inFront.indexOf(tab) == 0);
            header.pseudoClassStateChanged(BESIDE, inFront.indexOf(tab) == 1);
        });
        if (!row.isPressed()) {
            showCurrent();
        }
    }

    /** Moves the current tab, which the press has made the dragged one, to the pointer. All tabs are equally wide. */
    private void drag(MouseEvent event) {
        if (event.isPrimaryButtonDown() && !event.isStillSincePress() && isVisible()) {
            int under = (int)
                    (event.getX() / row.getChildren().get(0).getLayoutBounds().getWidth());
            tabs.currentTab()
                    .ifPresent(tab -> tabs.move(
                            tab, Math.max(0, Math.min(under, tabs.all().size() - 1))));
        }
    }

    /** The right button leaves the current tab as it is, so that another can be put beside it. */
    private void showMenu(DocumentTab tab, ContextMenuEvent event) {
        MenuItem beside = Commands.menuItem(
                Action.SPLIT,
                "Open in split view",
                () -> tabs.currentTab().ifPresent(current -> tabs.split(current, tab)));
        beside.setDisable(tabs.inFront().contains(tab.firstPane()));
        MenuItem path = Commands.menuItem(
                Action.COPY,
                "Copy path",
                () -> TextClipboard.put(tab.document().home().toString()));
        path.setDisable(tab.document().hasNoFile());
        Menus.show(
                this,
                event,
                List.of(
                        List.of(beside, path),
                        List.of(
                                Commands.menuItem(Action.CLOSE_TAB, () -> close.accept(tab)),
                                Commands.menuItem(Action.CLOSE_OTHER_TABS, () -> {
                                    tabs.bringToFront(tab);
                                    commands.run(Action.CLOSE_OTHER_TABS);
                                }),
                                commands.menuItem(Action.REOPEN_TAB))));
    }

    /** Scrolls by the tab's share of the row, which always brings it wholly into view. */
    private void showCurrent() {
        tabs.currentTab()
                .filter(tab -> isVisible())
                .ifPresent(
                        tab -> setHvalue(tabs.all().indexOf(tab) / (tabs.all().size() - 1.0)));
    }

    private Node headerOf(DocumentTab tab) {
        Label name = new Label();
        name.textProperty().bind(tab.titleProperty());
        name.setMinWidth(0);
        name.setMaxWidth(Double.MAX_VALUE);
        name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        HBox.setHgrow(name, Priority.ALWAYS);

        Button cross = Commands.iconButton(Action.CLOSE_TAB, () -> close.accept(tab));
        // Save As gives a tab another file.
        tab.titleProperty().subscribe(title -> {
            Document document = tab.document();
            Buttons.describe(
                    name,
                    document.hasNoFile() ? document.name() : document.home().toString(),
                    () -> "");
            cross.setAccessibleText("Close " + document.name());
        });

        HBox header = new HBox(name, cross);
        header.getStyleClass().add("document-tab");
        header.setAccessibleRole(AccessibleRole.TAB_ITEM);
        header.setOnMousePressed(event -> {
            event.consume();
            if (event.isMiddleButtonDown()) {
                close.accept(tab);
            } else if (event.isPrimaryButtonDown()) {
                tabs.bringToFront(tab);
            }
        });
        PageDrop atTheEnd = PageDrop.lighting(
                header, (point, moving) -> tab.firstPane().takeDraggedPages(Integer.MAX_VALUE, moving));
        PageDrop.offer(
                header,
                () -> Optional.of(atTheEnd).filter(any -> !tabs.currentTab().equals(Optional.of(tab))));
        header.setOnContextMenuRequested(event -> showMenu(tab, event));
        return header;
    }
}
