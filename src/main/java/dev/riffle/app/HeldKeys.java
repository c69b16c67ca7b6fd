package dev.riffle.app;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyEvent;

/** Holds a window's keys from when it is made, and later replays them in order. */
final class HeldKeys {
    private static final int MOST_EVENTS = 256;

    private final Scene scene;
    private final List<KeyEvent> held = new ArrayList<>();
    private final EventHandler<KeyEvent> filter = this::take;
    private final Predicate<KeyEvent> cancels;

    /** A key that {@code cancels} drops those before it, and goes through. */
    HeldKeys(Scene scene, Predicate<KeyEvent> cancels) {
        this.scene = scene;
        this.cancels = cancels;
        scene.getWindow().addEventFilter(KeyEvent.ANY, filter);
    }

    void hold(KeyEvent event) {
        event.consume();
        if (held.size() < MOST_EVENTS) {
            held.add(event);
        }
    }

    void replay() {
        List<KeyEvent> keys = List.copyOf(held);
        drop();
        for (KeyEvent key : keys) {
            // A control takes keys only once it has a skin, and a view knows its place only once it is laid out.
            scene.getRoot().applyCss();
            scene.getRoot().layout();
            Node target = Objects.requireNonNullElse(scene.getFocusOwner(), scene.getRoot());
            target.fireEvent(key.copyFor(target, target));
        }
    }

    private void take(KeyEvent event) {
        if (cancels.test(event)) {
            drop();
        } else {
            hold(event);
        }
    }

    /** Ends the holding without a replay. */
    void drop() {
        held.clear();
        scene.getWindow().removeEventFilter(KeyEvent.ANY, filter);
    }
}
