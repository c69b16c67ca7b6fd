package dev.riffle.model.layout;

import dev.riffle.model.Pages;
import java.util.Optional;

/**
 * A spot on a page, which keeps its meaning when the layout changes. It is a fraction of the page each way, plus the
 * pixels by which the spot lay outside the page, since margins do not grow with the zoom.
 */
public record Anchor(int position, double across, double down, double beyondX, double beyondY) {
    public static Anchor at(PageLayout layout, double x, double y) {
        int position = layout.positionAt((long) x, (long) y);
        Box page = layout.box(position);
        double insideX = Math.max(0, Math.min(x - page.x(), (double) page.width()));
        double insideY = Math.max(0, Math.min(y - page.y(), (double) page.height()));
        return new Anchor(
                position,
                insideX / page.width(),
                insideY / page.height(),
                x - page.x() - insideX,
                y - page.y() - insideY);
    }

    public Anchor onPageAt(int other) {
        return new Anchor(other, across, down, beyondX, beyondY);
    }

    public double x(PageLayout layout) {
        Box page = layout.box(layout.pages().clamp(position));
        return page.x() + across * page.width() + beyondX;
    }

    public double y(PageLayout layout) {
        Box page = layout.box(layout.pages().clamp(position));
        return page.y() + down * page.height() + beyondY;
    }

    /** The same place in another order of pages. Empty if its page is not among them. */
    public Optional<Anchor> carried(Pages from, Pages to) {
        return to.positionOf(from.get(from.clamp(position)).id()).stream()
                .mapToObj(this::onPageAt)
                .findFirst();
    }
}
