package dev.riffle.view.mark;

import dev.riffle.view.page.PageTool;
import dev.riffle.view.page.PageView;
import javafx.application.Platform;
import javafx.scene.input.MouseEvent;
import javafx.util.Subscription;

/** Selects text as the usual tool does, and marks it when the button comes up. */
final class TextTool implements PageTool {
    private final PageView view;
    private final PageTool selecting;
    private final Runnable mark;
    private Subscription watching = Subscription.EMPTY;
    private boolean down;

    TextTool(PageView view, Runnable mark) {
        this.view = view;
        this.selecting = view.tools().usual();
        this.mark = mark;
    }

    /** The text of a page may come only after the gesture has ended. */
    @Override
    public void activate() {
        watching = view.selectionProperty().subscribe((before, now) -> Platform.runLater(this::markIfDone));
    }

    @Override
    public void deactivate() {
        watching.unsubscribe();
        selecting.deactivate();
    }

    @Override
    public void moved(MouseEvent event) {
        selecting.moved(event);
    }

    @Override
    public void exited(MouseEvent event) {
        selecting.exited(event);
    }

    @Override
    public void pressed(MouseEvent event) {
        down = true;
        selecting.pressed(event);
    }

    @Override
    public void dragged(MouseEvent event) {
        selecting.dragged(event);
    }

    @Override
    public void released(MouseEvent event) {
        selecting.released(event);
        down = false;
        markIfDone();
    }

    private void markIfDone() {
        if (!down && !view.selectionProperty().get().isEmpty()) {
            mark.run();
        }
    }
}
