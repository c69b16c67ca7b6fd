package dev.riffle.model.compare;

import dev.riffle.model.geometry.Quad;
import java.util.Locale;

/**
 * How a page was aligned with its earlier version, because all of it has moved or it is a scan.
 *
 * @param earlier where the earlier page lies on the later one, each as its file shows it
 * @param tintBefore how much ink the bare paper seems to have, from 0 to 255
 */
public record Shift(Quad earlier, double millimetres, double degrees, boolean isScan, int tintBefore, int tintAfter) {
    /** Less than this, in either unit, is given as none. */
    private static final double LEAST = 0.05;

    /** Two scans of a sheet never agree more closely than this, in points. */
    static final double PLAY_OF_A_SCAN = 1;

    private static final double PLAY = 0.25;
    private static final int MOST_REACH = 4;

    /** A scan that was only stored again has not. */
    public boolean hasMoved() {
        return millimetres >= LEAST || degrees >= LEAST;
    }

    /** "shifted by 3.0 mm", or "scanned again". */
    public String describe() {
        return !hasMoved()
                ? isScan ? "scanned or stored again" : "page size changed"
                : String.format(Locale.ENGLISH, "shifted by %.1f mm", millimetres)
                        + (degrees < LEAST ? "" : String.format(Locale.ENGLISH, " and turned by %.1f°", degrees));
    }

    /** How many pixels apart the same ink may lie in the two versions. */
    int reach(double pixelsPerPoint) {
        return (int) Math.max(1, Math.min(Math.round((isScan ? PLAY_OF_A_SCAN : PLAY) * pixelsPerPoint), MOST_REACH));
    }
}
