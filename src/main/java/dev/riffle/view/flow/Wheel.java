package dev.riffle.view.flow;

import javafx.geometry.Point2D;
import javafx.scene.input.ScrollEvent;

/** Reads the events of a mouse wheel. */
public final class Wheel {
    /** The distance that JavaFX reports for one notch. Only touchpads on macOS report true distances. */
    private static final double PIXELS_PER_NOTCH = 40;

    /** At JavaFX's own distance, a wheel would crawl through a document. */
    private static final double SPEED_UP = 2.5;

    private Wheel() {}

    /** How far it was turned up, in notches, which may be a fraction. */
    public static double notches(ScrollEvent event) {
        return event.getDeltaY() / Math.max(PIXELS_PER_NOTCH, event.getMultiplierY());
    }

    static boolean isNotch(ScrollEvent event) {
        return event.getMultiplierY() >= PIXELS_PER_NOTCH;
    }

    /** How far to scroll, in layout pixels. */
    static Point2D distance(ScrollEvent event) {
        return new Point2D(event.getDeltaX(), event.getDeltaY()).multiply(isNotch(event) ? -SPEED_UP : -1);
    }
}
