package dev.riffle.view.flow;

import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.geometry.Point2D;

/** Scrolls a flow while a drag is at or beyond its edge. It speeds up with the distance, and with the time spent there. */
public final class EdgeScroll extends AnimationTimer {
    /** Pixels a frame for each pixel that the pointer is out. */
    private static final double SPEED = 0.5;

    /** A window that fills the screen has no outside, so scrolling starts this far in. */
    private static final double BORDER = 16;

    private static final double SECONDS_TO_DOUBLE = 1.5;
    private static final double MOST_BOOST = 50;

    private final PageFlow flow;
    private final Supplier<Point2D> pointer;
    private final Runnable onFrame;
    private long outSince;
    private double lastDown;

    public EdgeScroll(PageFlow flow, Supplier<Point2D> pointer, Runnable onFrame) {
        this.flow = flow;
        this.pointer = pointer;
        this.onFrame = onFrame;
    }

    @Override
    public void handle(long now) {
        if (flow.getScene() == null) {
            stop();
            return;
        }
        double down = beyond(pointer.get().getY(), flow.getHeight());
        outSince = down * lastDown > 0 ? outSince : now;
        lastDown = down;
        double boost = Math.min(Math.pow(2, (now - outSince) / 1e9 / SECONDS_TO_DOUBLE), MOST_BOOST);
        flow.scrollBy(beyond(pointer.get().getX(), flow.getWidth()) * SPEED, down * SPEED * boost);
        onFrame.run();
    }

    @Override
    public void stop() {
        super.stop();
        lastDown = 0;
    }

    private static double beyond(double value, double limit) {
        return value < BORDER ? value - BORDER : Math.max(0, value - limit + BORDER);
    }
}
