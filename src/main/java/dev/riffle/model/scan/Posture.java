package dev.riffle.model.scan;

import dev.riffle.model.geometry.Rotation;

/**
 * What makes a page's lines level and the right way up.
 *
 * @param turn on top of what its file says
 * @param tilt the degrees by which its content is then to be rotated clockwise about its middle
 */
public record Posture(Rotation turn, double tilt) {
    /** A page that is further askew was not meant to be level. */
    public static final double MOST_TILT = 15;

    public Posture {
        if (!(Math.abs(tilt) <= MOST_TILT)) {
            throw new IllegalArgumentException("a page is straightened by at most " + MOST_TILT + " degrees");
        }
    }
}
