package dev.riffle.app.tab;

import dev.riffle.document.Document;
import dev.riffle.document.state.DocumentState;
import dev.riffle.view.flow.PageFlow;
import javafx.scene.Node;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.InputEvent;
import javafx.scene.input.MouseEvent;

/** Keeps the mouse from marking, filling in or editing pages whose sizes may be guessed. Actions wait by themselves. */
final class ScrollingOnly {
    private ScrollingOnly() {}

    static void whileSizing(Document document, Node view) {
        view.addEventFilter(InputEvent.ANY, event -> {
            boolean points = event instanceof MouseEvent || event instanceof ContextMenuEvent;
            if (points && document.state() instanceof DocumentState.Sizing && !PageFlow.isOnControl(event)) {
                event.consume();
            }
        });
    }
}
