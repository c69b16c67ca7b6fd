package dev.riffle.app.tab;

import dev.riffle.document.Document;
import dev.riffle.document.state.DocumentState;
import dev.riffle.view.Nodes;
import dev.riffle.view.flow.PageFlow;
import dev.riffle.view.sidebar.ThumbnailStrip;
import javafx.scene.Node;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.InputEvent;
import javafx.scene.input.MouseEvent;

/** Keeps the mouse from marking, filling in or editing pages whose sizes may be guessed. Actions wait by themselves. */
final class ScrollingOnly {
    private ScrollingOnly() {}

    static void whileSizing(Document document, Node view) {
        view.addEventFilter(InputEvent.ANY, event -> {
            if (document.state() instanceof DocumentState.Sizing && mayEdit(event)) {
                event.consume();
            }
        });
    }

    private static boolean mayEdit(InputEvent event) {
        return event instanceof ContextMenuEvent
                || (event instanceof MouseEvent
                        && !PageFlow.isOnControl(event)
                        && !Nodes.isWithin((Node) event.getTarget(), ThumbnailStrip.class::isInstance));
    }
}
