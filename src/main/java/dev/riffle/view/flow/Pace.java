package dev.riffle.view.flow;

/** How fast a view has lately been moving, and so how far ahead of it pages must be drawn to be there in time. */
final class Pace {
    private static final int FEWEST_SCREENS_AHEAD = 2;
    private static final int MOST_SCREENS_AHEAD = 6;

    /** Drawing this far ahead bridges an engine that starts, or a page that is slower than the others. */
    private static final double LEAD_NANOS = 250e6;

    /** The screens travelled, each counting for less as it ages. At a steady speed, that is how far the view moves in {@link #LEAD_NANOS}. */
    private double screens;

    private long lastNanos;

    void moved(double byScreens, long nowNanos) {
        screens = screens == 0 ? 0 : screens * Math.exp((lastNanos - nowNanos) / LEAD_NANOS);
        screens += byScreens;
        lastNanos = nowNanos;
    }

    boolean isFast() {
        return screensAhead() > FEWEST_SCREENS_AHEAD;
    }

    int screensAhead() {
        return (int) Math.max(FEWEST_SCREENS_AHEAD, Math.min(screens, MOST_SCREENS_AHEAD));
    }
}
