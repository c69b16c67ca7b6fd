package dev.riffle.app.tab;

import dev.riffle.document.Document;
import dev.riffle.document.state.DocumentState;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.DragEvent;
import javafx.scene.input.InputEvent;
import javafx.scene.input.MouseEvent;

/** Keeps the mouse from marking, filling in or editing pages whose sizes may be guessed. Actions wait by themselves. */
final class ScrollingOnly {
    private ScrollingOnly() {}

    static void whileSizing(Document document, Node view) {
        view.addEventFilter(InputEvent.ANY, event -> {
            boolean points =
                    event instanceof MouseEvent || event instanceof ContextMenuEvent || event instanceof DragEvent;
            if (points && document.state() instanceof DocumentState.Sizing && !isOnScrollBar(event)) {
                event.consume();
            }
        });
    }

    private static boolean isOnScrollBar(InputEvent event) {
        return Stream.iterate((Node) event.getTarget(), Objects::nonNull, Node::getParent)
                .anyMatch(ScrollBar.class::isInstance);
    }
}
