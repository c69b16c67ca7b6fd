package dev.riffle.view.page;

import dev.riffle.view.flow.PageFlow;
import java.util.function.BiConsumer;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/** Hands a flow's mouse and keys to the tool in use. */
final class ActiveTool {
    private final Pane overlay = new Pane();
    private final PageTool usual;
    private PageTool tool;

    /** The tool that took the press gets the rest of the gesture, and no other does. */
    private @Nullable PageTool pressedWith;

    ActiveTool(PageFlow flow, PageTool usual) {
        this.usual = usual;
        this.tool = usual;
        overlay.setMouseTransparent(true);
        flow.setOnMouseMoved(event -> {
            if (flow.isOnControl(event)) {
                tool.exited(event);
            } else {
                tool.moved(event);
            }
        });
        flow.setOnMouseExited(event -> tool.exited(event));
        flow.setOnMousePressed(event -> {
            pressedWith = flow.scroller().isEmpty() || flow.isOnControl(event) ? null : tool;
            inGesture(PageTool::pressed, event);
        });
        flow.setOnMouseDragged(event -> inGesture(PageTool::dragged, event));
        flow.setOnMouseReleased(event -> inGesture(PageTool::released, event));
    }

    Node overlay() {
        return overlay;
    }

    void use(PageTool next) {
        tool.deactivate();
        tool = next;
        overlay.getChildren().setAll(next.nodes());
        next.activate();
    }

    /** Goes back to the usual tool. */
    void putAway() {
        if (!tool.equals(usual)) {
            use(usual);
        }
    }

    void keyPressed(KeyEvent event) {
        tool.keyPressed(event);
    }

    private void inGesture(BiConsumer<PageTool, MouseEvent> step, MouseEvent event) {
        if (tool.equals(pressedWith)) {
            step.accept(tool, event);
        }
    }
}
