package dev.riffle.app;

import dev.riffle.app.tab.DocumentTab;
import dev.riffle.app.tab.Tabs;
import dev.riffle.async.Registration;
import dev.riffle.async.UiLoop;
import dev.riffle.view.flow.SpareImages;
import java.time.Duration;
import java.util.stream.Stream;
import javafx.collections.ListChangeListener;
import javafx.scene.Scene;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;

/**
 * Collects garbage once a window has come to rest with fewer tabs or pixels than it had. Java gives memory back only after a full
 * collection, which an idle program never has.
 */
final class MemoryReturn {
    private static final Duration REST = Duration.ofSeconds(2);

    /** A collection stops the window for some tens of milliseconds, and is not worth that for less. */
    private static final long WORTHWHILE_BYTES = 48L << 20;

    /** JavaFX lets go of an image's texture only when it draws again, after that image has been collected. */
    private static final int ROUNDS = 3;

    private final Scene scene;
    private final UiLoop ui;
    private Registration pending = Registration.NONE;
    private boolean wasUsed;

    MemoryReturn(Scene scene, Tabs tabs, UiLoop ui) {
        this.scene = scene;
        this.ui = ui;
        tabs.all().addListener((ListChangeListener<DocumentTab>) change -> {
            while (change.next()) {
                if (change.wasRemoved()) {
                    collectSoon(ROUNDS);
                }
            }
        });
        Stream.of(ScrollEvent.SCROLL, KeyEvent.KEY_PRESSED, MouseEvent.MOUSE_DRAGGED)
                .forEach(type -> scene.addEventFilter(type, event -> wasUsed = true));
        Stream.of(scene.widthProperty(), scene.heightProperty())
                .forEach(side -> side.subscribe((before, now) -> {
                    if (now.doubleValue() < before.doubleValue()) {
                        collectSoon(ROUNDS);
                    }
                }));
    }

    private void collectSoon(int rounds) {
        pending.close();
        wasUsed = false;
        pending = ui.postAfter(REST, () -> {
            if (wasUsed) {
                collectSoon(rounds);
            } else if (scene.getWindow().isShowing() && Runtime.getRuntime().totalMemory() > WORTHWHILE_BYTES) {
                SpareImages.of(scene).clear();
                System.gc();
                Theme.repaint(scene);
                if (rounds > 1) {
                    collectSoon(rounds - 1);
                }
            }
        });
    }
}
