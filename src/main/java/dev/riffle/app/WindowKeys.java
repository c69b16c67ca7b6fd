package dev.riffle.app;

import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.Commands;
import dev.riffle.app.actions.KeyEditor;
import dev.riffle.app.dialogs.Dialogs;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.Tabs;
import dev.riffle.document.Document;
import dev.riffle.document.state.DocumentState;
import java.util.Set;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;

/** Takes a window's keys to its commands, and says what Esc does. */
final class WindowKeys {
    /** What still works while a dialog is open. */
    private static final Set<Action> OVER_DIALOGS = Set.of(Action.ESCAPE, Action.KEYS, Action.QUIT);

    private final Stage stage;
    private final Tabs tabs;
    private final Dialogs dialogs;
    private final Presentation presentation;
    private final SidePanel side;

    WindowKeys(Stage stage, Tabs tabs, Dialogs dialogs, Presentation presentation, SidePanel side) {
        this.side = side;
        this.stage = stage;
        this.tabs = tabs;
        this.dialogs = dialogs;
        this.presentation = presentation;
    }

    void routeTo(Commands commands) {
        Scene scene = stage.getScene();
        EventHandler<KeyEvent> route = event -> {
            if (!dialogs.isOpen()
                    && tabs.whether(pane -> WaitingKeys.isTooEarly(event, pane, commands))
                            .getAsBoolean()) {
                new WaitingKeys(event, scene, tabs, dialogs);
            } else if (!dialogs.isOpen()
                    || Action.of(event).filter(OVER_DIALOGS::contains).isPresent()) {
                commands.handle(event);
            }
        };
        // Focus traversal would take Ctrl+Tab, and lists take function keys, before these got to the scene.
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            boolean isAwaited = event.getTarget() instanceof Node target
                    && target.getStyleClass().contains(KeyEditor.LISTENING);
            if (!isAwaited && (event.getCode() == KeyCode.TAB || event.getCode().isFunctionKey())) {
                route.handle(event);
            }
        });
        scene.addEventFilter(KeyEvent.ANY, commands::dropTakenLetter);
        scene.setOnKeyPressed(route);
    }

    void defineAll(Commands commands) {
        commands.on(Action.ESCAPE, this::escape);
        commands.greyUnless(Action.ESCAPE, this::isWorking);
    }

    private boolean isWorking() {
        return tabs.inFront().stream().anyMatch(pane -> pane.document().isWorking());
    }

    /** Each press of Esc does one thing: the first here that applies. An open menu or the page field takes the key earlier. */
    private void escape() {
        DocumentPane pane = tabs.currentProperty().get();
        if (dialogs.isOpen()) {
            dialogs.close();
        } else if (side.stopSearch()) {
            return;
        } else if (pane != null && pane.tab().isFinding()) {
            pane.findBar().close();
        } else if (pane != null && pane.document().state() instanceof DocumentState.NeedsPassword) {
            tabs.close(pane.tab());
        } else if (isWorking()) {
            tabs.inFront().stream()
                    .map(DocumentPane::document)
                    .filter(Document::isWorking)
                    .forEach(Document::stop);
        } else if (pane != null && pane.overview().isPresent()) {
            pane.showOverview(false);
        } else if (pane != null && pane.markup().escape()) {
            pane.focus();
        } else if (presentation.activeProperty().get()) {
            presentation.toggle();
        } else {
            stage.setFullScreen(false);
            tabs.current().ifPresent(DocumentPane::resumeFocus);
        }
    }
}
