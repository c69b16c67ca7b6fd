package dev.riffle.app;

import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.Commands;
import dev.riffle.app.dialogs.Dialogs;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.Tabs;
import dev.riffle.async.Registration;
import dev.riffle.async.SharedTimer;
import dev.riffle.document.Document;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.DocumentState;
import dev.riffle.document.state.Milestone;
import dev.riffle.view.EarlyKeys;
import dev.riffle.view.Nodes;
import dev.riffle.view.flow.PageFlow;
import java.time.Duration;
import java.util.Set;
import javafx.application.Platform;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.GestureEvent;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/**
 * Keys that came too early for a file that is opening. Those after the first wait too, or the words typed after Ctrl+F would
 * run as shortcuts. Meanwhile the pages stay still, so that the keys act on the page where they were pressed.
 */
final class WaitingKeys {
    /** These never wait, and drop what does. */
    private static final Set<Action> LEAVING =
            Set.of(Action.ESCAPE, Action.CLOSE_TAB, Action.QUIT, Action.NEXT_TAB, Action.PREVIOUS_TAB);

    private static final Duration QUIET_WAIT = Duration.ofSeconds(1);

    private final Scene scene;
    private final Tabs tabs;
    private final Dialogs dialogs;
    private final DocumentPane pane;
    private final EarlyKeys keys;
    private final EventHandler<InputEvent> filter = this::take;
    private final Registration failing;
    private boolean waiting = true;

    /** Holds keys from this one on, for the current tab. */
    WaitingKeys(KeyEvent first, Scene scene, Tabs tabs, Dialogs dialogs) {
        this.scene = scene;
        this.tabs = tabs;
        this.dialogs = dialogs;
        pane = tabs.current().orElseThrow();
        keys = new EarlyKeys(scene, this::endsTheWait);
        keys.hold(first);
        scene.addEventFilter(InputEvent.ANY, filter);
        SharedTimer.after(QUIET_WAIT, () -> Platform.runLater(this::explain));
        // The keys after the first may need the sizes, even if that one does not.
        pane.document().when(Milestone.SIZED, () -> Platform.runLater(this::finish));
        failing = pane.document().on(DocumentEvent.StateChanged.class, changed -> {
            if (!isOpening(pane.document())) {
                Platform.runLater(this::finish);
            }
        });
    }

    /** Whether a key that no control has taken must wait for a tab's file. */
    static boolean isTooEarly(KeyEvent key, DocumentPane pane, Commands commands) {
        if (!isOpening(pane.document())) {
            return false;
        }
        boolean onlyMovesFocus = key.getCode() == KeyCode.TAB
                && !pane.filler().hasFieldsProperty().get();
        boolean scrolls = key.getCode().isNavigationKey() || key.getCode() == KeyCode.SPACE;
        return !onlyMovesFocus
                && Action.of(key)
                        .map(action -> !LEAVING.contains(action) && !commands.isEnabled(action))
                        .orElse(scrolls && !pane.document().state().isReady());
    }

    private static boolean isOpening(Document document) {
        return document.state() instanceof DocumentState.Opening
                || (document.state().isReady() && !document.hasReached(Milestone.SIZED));
    }

    private void take(InputEvent event) {
        if (endsTheWait(event)) {
            drop();
        } else if (movesPages(event)) {
            event.consume();
            explain();
        }
    }

    private void explain() {
        if (waiting) {
            pane.status().mention("Waiting for the file to open. Press Esc to cancel.");
        }
    }

    private void finish() {
        failing.close();
        if (waiting && isWanted() && pane.document().state().isReady()) {
            waiting = false;
            scene.removeEventFilter(InputEvent.ANY, filter);
            keys.replay();
        } else if (waiting) {
            drop();
        }
    }

    private void drop() {
        waiting = false;
        scene.removeEventFilter(InputEvent.ANY, filter);
        keys.drop();
        if (pane.document().state().isReady()) {
            pane.status().mention("Keys pressed while the file was opening were ignored.");
        }
    }

    private boolean isWanted() {
        return tabs.whether(pane::equals).getAsBoolean() && !dialogs.isOpen();
    }

    private boolean endsTheWait(InputEvent event) {
        return !isWanted()
                || (event instanceof KeyEvent key
                        && key.getEventType() == KeyEvent.KEY_PRESSED
                        && Action.of(key).filter(LEAVING::contains).isPresent());
    }

    private static boolean movesPages(InputEvent event) {
        return (event instanceof GestureEvent
                        || event.getEventType() == MouseEvent.MOUSE_PRESSED
                        || event.getEventType() == MouseEvent.MOUSE_DRAGGED)
                && event.getTarget() instanceof Node target
                && Nodes.isWithin(target, PageFlow.class::isInstance);
    }
}
