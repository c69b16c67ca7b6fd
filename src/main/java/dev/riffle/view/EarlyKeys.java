package dev.riffle.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyEvent;

/** Holds keys that came before what they are meant for was ready, and later replays them in order. */
public final class EarlyKeys {
    private static final int MOST_EVENTS = 512;

    private final Scene scene;
    private final List<KeyEvent> held = new ArrayList<>();
    private final EventHandler<KeyEvent> filter;

    /** Holds the window's keys from now on. */
    public EarlyKeys(Scene scene, Predicate<KeyEvent> goesThrough) {
        this.scene = scene;
        filter = event -> {
            if (!goesThrough.test(event)) {
                hold(event);
            }
        };
        scene.getWindow().addEventFilter(KeyEvent.ANY, filter);
    }

    public void hold(KeyEvent event) {
        event.consume();
        if (held.size() < MOST_EVENTS) {
            held.add(event);
        }
    }

    public void replay() {
        drop();
        for (KeyEvent key : held) {
            // A control takes keys only once it has a skin, and a view knows its place only once it is laid out.
            scene.getRoot().applyCss();
            scene.getRoot().layout();
            Node target = Objects.requireNonNullElse(scene.getFocusOwner(), scene.getRoot());
            target.fireEvent(key.copyFor(target, target));
        }
    }

    /** Ends the holding without a replay. */
    public void drop() {
        scene.getWindow().removeEventFilter(KeyEvent.ANY, filter);
    }
}
