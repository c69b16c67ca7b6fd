package dev.riffle.model;

import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Quad;
import java.util.OptionalDouble;

/**
 * A page's own coordinates, in points with y upwards, as they map onto the page that is seen once it has been cropped
 * and turned as its file says. It is given by the top left corner and the vectors along the top and left edges.
 */
public record PageSpace(double cornerX, double cornerY, double acrossX, double acrossY, double downX, double downY) {
    /** What nearly all pages have, and a good guess until the page has been loaded. */
    public static PageSpace plain(PageSize size) {
        return new PageSpace(0, size.heightPoints(), size.widthPoints(), 0, 0, -size.heightPoints());
    }

    public Area point(double x, double y) {
        return Area.at(along(x, y, acrossX, acrossY), along(x, y, downX, downY));
    }

    /** A destination at a point of the page that is seen. */
    public Target.Destination destination(PageId page, double across, double down) {
        return new Target.Destination(
                page,
                OptionalDouble.of(cornerX + across * acrossX + down * downX),
                OptionalDouble.of(cornerY + across * acrossY + down * downY));
    }

    /** The height at which the page ends, in its own coordinates. */
    public double top() {
        return cornerY + Math.max(0, acrossY) + Math.max(0, downY);
    }

    public Area between(double x1, double y1, double x2, double y2) {
        return point(x1, y1).union(point(x2, y2));
    }

    /** The same for the four numbers of a PDF rectangle. */
    public Area between(float[] edges) {
        return between(edges[0], edges[1], edges[2], edges[3]);
    }

    private double along(double x, double y, double edgeX, double edgeY) {
        double fraction = ((x - cornerX) * edgeX + (y - cornerY) * edgeY) / (edgeX * edgeX + edgeY * edgeY);
        return Double.isFinite(fraction) ? fraction : 0;
    }

    /** The quad is in the page's own coordinates, but with y downwards. */
    public Quad toShown(Quad flipped) {
        double across = acrossX * acrossX + acrossY * acrossY;
        double down = downX * downX + downY * downY;
        Area origin = point(0, 0);
        return across * down > 0
                ? new Quad(
                                origin.left(),
                                origin.top(),
                                acrossX / across,
                                downX / down,
                                -acrossY / across,
                                -downY / down)
                        .carry(flipped)
                : Quad.NONE;
    }

    /** In the page's own coordinates. */
    public Quad toPage(Quad shown) {
        return new Quad(cornerX, cornerY, acrossX, acrossY, downX, downY).carry(shown);
    }
}
