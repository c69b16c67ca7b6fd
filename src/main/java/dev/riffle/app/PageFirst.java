package dev.riffle.app;

import dev.riffle.document.Document;
import dev.riffle.document.state.Milestone;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.Scene;

/**
 * Puts a new window's controls off until its first page is on screen. Loading them, their theme and their fonts takes JavaFX
 * as long as everything else before that page.
 */
final class PageFirst {
    /** A slow file must not keep the reader from the controls. */
    static final javafx.util.Duration LONGEST_WAIT = javafx.util.Duration.millis(400);

    /** A frame that has been laid out still needs this thread once more, to reach the screen. */
    private static final javafx.util.Duration PAINTING = javafx.util.Duration.millis(60);

    private final Document document;
    private final PauseTransition wait = new PauseTransition();
    private final Runnable onFrame = this::afterLayout;

    /** {@code addControls} may be called more than once. */
    PageFirst(Scene scene, Document document, Runnable addControls, javafx.util.Duration longestWait) {
        this.document = document;
        document.when(Milestone.TRIED, () -> {
            if (!document.workingCopy().isOpen()) {
                addControls.run();
            }
        });
        scene.addPostLayoutPulseListener(onFrame);
        wait.setDuration(longestWait);
        wait.setOnFinished(event -> {
            scene.removePostLayoutPulseListener(onFrame);
            Platform.runLater(addControls);
        });
    }

    private void afterLayout() {
        if (!wait.getDuration().equals(PAINTING) && document.hasReached(Milestone.FIRST_PAGE_DRAWN)) {
            wait.stop();
            wait.setDuration(PAINTING);
        }
        wait.play();
    }
}
