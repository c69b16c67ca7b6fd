package dev.riffle.app;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** The row of file names, which is there only while more than one file is open. */
final class TabBar extends HBox {
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");

    private final Tabs tabs;

    TabBar(Tabs tabs) {
        this.tabs = tabs;
        getStyleClass().add("tab-bar");
        setMinWidth(0);
        managedProperty().bind(visibleProperty());
        tabs.all().subscribe(this::rebuild);
        tabs.currentProperty().subscribe(current -> rebuild());
    }

    private void rebuild() {
        setVisible(tabs.all().size() > 1);
        getChildren()
                .setAll(isVisible() ? tabs.all().stream().map(this::headerOf).toList() : List.of());
    }

    private Node headerOf(DocumentTab tab) {
        Label name = new Label(tab.document().name());
        name.setMinWidth(0);
        name.setMaxWidth(Double.MAX_VALUE);
        name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        HBox.setHgrow(name, Priority.ALWAYS);
        Commands.describe(name, tab.document().file().toAbsolutePath().toString(), "");

        Button close = new Button(null, Action.CLOSE_TAB.icon());
        close.getStyleClass().addAll(Styles.FLAT, Styles.BUTTON_ICON);
        close.setFocusTraversable(false);
        close.setAccessibleText("Close " + tab.document().name());
        close.setOnAction(event -> tabs.close(tab));

        HBox header = new HBox(name, close);
        header.getStyleClass().add("document-tab");
        header.setAccessibleRole(AccessibleRole.TAB_ITEM);
        header.pseudoClassStateChanged(
                CURRENT, tab.equals(tabs.currentProperty().get()));
        header.setOnMousePressed(event -> {
            if (event.isMiddleButtonDown()) {
                tabs.close(tab);
            } else {
                tabs.currentProperty().set(tab);
            }
        });
        return header;
    }
}
