package dev.riffle.model;

import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Rotation;

/**
 * How a page lies on its sheet: in the middle, and turned if it is wide.
 *
 * @param paper upright
 * @param fit whether it is scaled to the paper, or keeps its true size
 */
public record PrintLayout(PageSize paper, boolean fit) {
    /** Few printers reach nearer to the edge. */
    public static final double MARGIN_POINTS = 12;

    public static Rotation turnOf(PageSize page) {
        return page.widthPoints() > page.heightPoints() ? Rotation.LEFT : Rotation.NONE;
    }

    public double scaleOf(PageSize page) {
        return fit
                ? turnOf(page)
                        .turn(page)
                        .scaleToFit(paper.widthPoints() - 2 * MARGIN_POINTS, paper.heightPoints() - 2 * MARGIN_POINTS)
                : 1;
    }
}
