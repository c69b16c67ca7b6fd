package dev.riffle.view.flow;

import java.util.function.Predicate;
import javafx.animation.AnimationTimer;
import javafx.geometry.Point2D;

/**
 * Spreads the steps of a wheel over a few frames. On Linux, JavaFX reports a touchpad as such steps too, and they would
 * otherwise jump.
 */
final class Glide extends AnimationTimer {
    /** The distance that is left shrinks to about a third in this time. */
    private static final double TIME_CONSTANT_NANOS = 45e6;

    private static final long FRAME_NANOS = 16_000_000;

    /** Scrolls by so many layout pixels, and says whether it could. */
    private final Predicate<Point2D> scroll;

    private Point2D left = Point2D.ZERO;
    private long lastNanos;

    Glide(Predicate<Point2D> scroll) {
        this.scroll = scroll;
    }

    /** A step in the opposite direction drops whatever distance was left. */
    void add(Point2D step) {
        if (left.equals(Point2D.ZERO)) {
            lastNanos = System.nanoTime() - FRAME_NANOS;
        }
        left = left.dotProduct(step) < 0 ? step : left.add(step);
        start();
    }

    @Override
    public void handle(long pulse) {
        long now = System.nanoTime();
        Point2D part =
                left.magnitude() < 1.5 ? left : left.multiply(1 - Math.exp((lastNanos - now) / TIME_CONSTANT_NANOS));
        lastNanos = now;
        left = left.subtract(part);
        if (!scroll.test(part) || left.equals(Point2D.ZERO)) {
            stop();
        }
    }

    @Override
    public void stop() {
        super.stop();
        left = Point2D.ZERO;
    }
}
