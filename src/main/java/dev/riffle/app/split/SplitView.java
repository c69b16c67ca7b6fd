package dev.riffle.app.split;

import dev.riffle.app.actions.Commands;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.Split;
import dev.riffle.app.tab.Tabs;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.util.Subscription;

/** The middle of a window: the tab in front or its split, beside the sidebar of the pane that has the keyboard. */
public final class SplitView extends BorderPane {
    private final Tabs tabs;
    private final Commands commands;
    private final ObservableValue<Boolean> presenting;
    private final Supplier<Node> startPage;
    private boolean hasControls;
    private List<DocumentPane> shown = List.of();
    private Subscription ofSplit = Subscription.EMPTY;

    public SplitView(
            Tabs tabs,
            Commands commands,
            ObservableValue<Boolean> presenting,
            Supplier<Node> startPage,
            Node sidebarRoom) {
        this.tabs = tabs;
        this.commands = commands;
        this.presenting = presenting;
        this.startPage = startPage;
        setMinSize(0, 0);
        showOnTheLeft(pane -> sidebarRoom);
        tabs.currentProperty().addListener((property, before, now) -> {
            if (before != null && now != null && shown.contains(before) && shown.contains(now)) {
                now.showSamePanelAs(before);
            }
            refresh();
        });
        tabs.splitProperty().addListener((property, before, now) -> refresh());
        presenting.addListener((property, before, now) -> refresh());
        tabs.passing().addListener((property, before, now) -> hideOthers());
    }

    /** Until then, panes have no tools and the sidebar only has its room kept. */
    public void addControls() {
        hasControls = true;
        shown.forEach(DocumentPane::addTools);
        showOnTheLeft(DocumentPane::sidebar);
    }

    /** Shows what is in front now. Without a tab that is the start page, which is made anew each time. */
    public void refresh() {
        Optional<Split> split = tabs.splitProperty().getValue().filter(any -> !presenting.getValue());
        List<DocumentPane> next = split.map(pair -> List.of(pair.left(), pair.right()))
                .orElse(tabs.current().stream().toList());
        if (!next.equals(shown) || next.isEmpty()) {
            shown = next;
            if (hasControls) {
                shown.forEach(DocumentPane::addTools);
            }
            ofSplit.unsubscribe();
            ofSplit = Subscription.EMPTY;
            setCenter(null);
            setCenter(split.map(this::panesOf)
                    .orElseGet(
                            () -> next.isEmpty() ? startPage.get() : next.get(0).node()));
            // A split pane adds its panes to the scene only once it has a skin, and one needs the focus now.
            split.ifPresent(any -> getCenter().applyCss());
            hideOthers();
        }
        tabs.current().ifPresent(DocumentPane::resumeFocus);
    }

    private void showOnTheLeft(Function<DocumentPane, Node> sidebar) {
        leftProperty()
                .bind(tabs.currentProperty()
                        .flatMap(pane ->
                                pane.showsSidebarProperty().map(wanted -> wanted ? sidebar.apply(pane) : null)));
    }

    private void hideOthers() {
        tabs.all()
                .forEach(tab -> tab.document()
                        .setHidden(tabs.passing().getValue()
                                || shown.stream().noneMatch(pane -> pane.tab().equals(tab))));
    }

    private Node panesOf(Split split) {
        SplitPane panes = new SplitPane(paneOf(split, split.left()), paneOf(split, split.right()));
        panes.setDividerPositions(split.dividerProperty().get());
        ofSplit = ofSplit.and(panes.getDividers()
                .get(0)
                .positionProperty()
                .subscribe((before, now) -> split.dividerProperty().set(now.doubleValue())));
        return panes;
    }

    private Node paneOf(Split split, DocumentPane pane) {
        PaneBar bar = new PaneBar(tabs, split, pane, commands);
        BorderPane frame = new BorderPane(pane.node(), bar, null, null, null);
        frame.getStyleClass().add("pane");
        frame.addEventFilter(
                MouseEvent.MOUSE_PRESSED, event -> tabs.currentProperty().set(pane));
        ofSplit = ofSplit.and(tabs.currentProperty().subscribe(current -> bar.showCurrent(pane.equals(current))));
        return frame;
    }
}
