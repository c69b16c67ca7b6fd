package dev.riffle.app;

import dev.riffle.app.tab.DocumentTab;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Scene;

/**
 * Keeps a new window bare, without any controls, until its first page is on screen. Loading the controls, their theme and their
 * fonts takes JavaFX as long as everything else before that page.
 */
final class PageFirst {
    /** A slow file must not keep the reader from the controls. */
    static final javafx.util.Duration LONGEST_WAIT = javafx.util.Duration.millis(400);

    /** A frame that has been laid out still needs this thread once more, to reach the screen. */
    private static final javafx.util.Duration PAINTING = javafx.util.Duration.millis(60);

    private final Scene scene;
    private final DocumentTab tab;
    private final BooleanProperty bare;
    private final PauseTransition wait = new PauseTransition();
    private final HeldKeys typedAhead;
    private final Runnable onFrame = this::afterLayout;

    /** Sets {@code bare} to false once the page is shown. Keys pressed before that are held, and replayed afterwards. */
    PageFirst(Scene scene, DocumentTab tab, BooleanProperty bare, javafx.util.Duration longestWait) {
        this.scene = scene;
        this.tab = tab;
        this.bare = bare;
        typedAhead = new HeldKeys(scene, key -> false);
        scene.addPostLayoutPulseListener(onFrame);
        wait.setDuration(longestWait);
        // No dialog can be opened during an animation, and a held key may ask for one.
        wait.setOnFinished(event -> {
            scene.removePostLayoutPulseListener(onFrame);
            Platform.runLater(this::end);
        });
    }

    private void afterLayout() {
        if (!wait.getDuration().equals(PAINTING) && (tab.pageView().hasPixels() || !bare.get())) {
            wait.stop();
            wait.setDuration(PAINTING);
        }
        wait.play();
    }

    private void end() {
        bare.set(false);
        typedAhead.replay();
        scene.getRoot().applyCss();
    }
}
