package dev.riffle.app;

import dev.riffle.app.tab.DocumentTab;
import dev.riffle.document.Document;
import dev.riffle.document.state.DocumentState;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyEvent;

/**
 * Keeps a new window bare, without any controls, until its first page is on screen. Loading the controls, their theme and their
 * fonts takes JavaFX as long as everything else before that page.
 */
final class PageFirst {
    /** A slow file must not keep the reader from the controls. */
    static final javafx.util.Duration LONGEST_WAIT = javafx.util.Duration.millis(400);

    /** A frame that has been laid out still needs this thread once more, to reach the screen. */
    private static final javafx.util.Duration PAINTING = javafx.util.Duration.millis(60);

    private static final int MOST_KEY_EVENTS = 256;

    private final Scene scene;
    private final DocumentTab tab;
    private final BooleanProperty bare;
    private final PauseTransition wait = new PauseTransition();
    private final List<KeyEvent> typedAhead = new ArrayList<>();
    private final EventHandler<KeyEvent> onKey = this::hold;
    private final Runnable onFrame = this::afterLayout;

    /** Sets {@code bare} to false once the page is shown. Keys pressed before that are held, and replayed afterwards. */
    PageFirst(Scene scene, DocumentTab tab, BooleanProperty bare, javafx.util.Duration longestWait) {
        this.scene = scene;
        this.tab = tab;
        this.bare = bare;
        scene.getWindow().addEventFilter(KeyEvent.ANY, onKey);
        scene.addPostLayoutPulseListener(onFrame);
        wait.setDuration(longestWait);
        // No dialog can be opened during an animation, and a held key may ask for one.
        wait.setOnFinished(event -> {
            scene.removePostLayoutPulseListener(onFrame);
            Platform.runLater(this::end);
        });
    }

    private void hold(KeyEvent event) {
        event.consume();
        if (typedAhead.size() < MOST_KEY_EVENTS) {
            typedAhead.add(event);
        }
    }

    private void afterLayout() {
        if (!wait.getDuration().equals(PAINTING) && (tab.pageView().hasPixels() || !bare.get())) {
            wait.stop();
            wait.setDuration(PAINTING);
        }
        wait.play();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It cannot fail.
    private void end() {
        bare.set(false);
        Document document = tab.document();
        if (document.workingCopy().isOpen() && document.state() instanceof DocumentState.Opening) {
            // Most keys do nothing until a long file's later pages have been measured.
            document.settled()
                    .completeOnTimeout(true, (long) LONGEST_WAIT.toMillis(), TimeUnit.MILLISECONDS)
                    .thenRunAsync(this::releaseKeys, Platform::runLater);
        } else {
            releaseKeys();
        }
    }

    private void releaseKeys() {
        scene.getWindow().removeEventFilter(KeyEvent.ANY, onKey);
        for (KeyEvent key : typedAhead) {
            // A control takes keys only once it has a skin.
            scene.getRoot().applyCss();
            Node target = Objects.requireNonNullElse(scene.getFocusOwner(), scene.getRoot());
            target.fireEvent(key.copyFor(target, target));
        }
        typedAhead.clear();
        scene.getRoot().applyCss();
    }
}
