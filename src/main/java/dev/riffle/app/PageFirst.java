package dev.riffle.app;

import dev.riffle.app.tab.DocumentTab;
import dev.riffle.async.Registration;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.event.EventHandler;
import javafx.scene.Scene;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/**
 * Keeps a new window bare until its first page is on screen. JavaFX takes as long to load its controls, their theme and
 * their fonts as the rest of the way to that page.
 */
final class PageFirst {
    /** A slow file must not keep the reader from the controls. */
    static final javafx.util.Duration LONGEST_WAIT = javafx.util.Duration.millis(400);

    /** A frame that has been laid out still needs this thread once more, to reach the screen. */
    private static final javafx.util.Duration PAINTING = javafx.util.Duration.millis(60);

    private final PauseTransition wait = new PauseTransition();
    private final BooleanProperty bare;
    private final Registration watching;

    /** Clears the flag when the page is there, or when the reader acts. */
    PageFirst(Scene scene, DocumentTab tab, BooleanProperty bare, javafx.util.Duration longestWait) {
        this.bare = bare;
        wait.setDuration(longestWait);
        EventHandler<InputEvent> onInput = event -> end();
        Runnable onFrame = () -> afterLayout(tab);
        scene.addEventFilter(KeyEvent.KEY_PRESSED, onInput);
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, onInput);
        scene.addPostLayoutPulseListener(onFrame);
        watching = () -> {
            scene.removeEventFilter(KeyEvent.KEY_PRESSED, onInput);
            scene.removeEventFilter(MouseEvent.MOUSE_PRESSED, onInput);
            scene.removePostLayoutPulseListener(onFrame);
        };
        wait.setOnFinished(event -> end());
    }

    private void afterLayout(DocumentTab tab) {
        if (tab.pageView().hasPixels() && !wait.getDuration().equals(PAINTING)) {
            wait.stop();
            wait.setDuration(PAINTING);
        }
        wait.play();
    }

    private void end() {
        wait.stop();
        watching.close();
        bare.set(false);
    }
}
