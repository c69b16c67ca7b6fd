package dev.riffle.view.page;

import javafx.geometry.Rectangle2D;
import javafx.scene.layout.Region;

/** Where a card goes that floats over the pages. */
public final class Cards {
    private Cards() {}

    /** Below an area if there is room, and otherwise above it or over it. It is hidden while the area is out of sight. */
    public static void placeBeside(Region card, Rectangle2D area, Region view) {
        double gap = 10;
        card.setVisible(area.intersects(-1, -1, view.getWidth(), view.getHeight()));
        card.applyCss();
        card.autosize();
        double below = area.getMaxY() + gap;
        double above = area.getMinY() - gap - card.getHeight();
        double lowest = view.getHeight() - card.getHeight() - gap;
        card.relocate(
                card.snapPositionX(
                        Math.max(gap, Math.min(area.getMinX(), view.getWidth() - card.getWidth() - 2 * gap))),
                card.snapPositionY(Math.max(0, below <= lowest || above < 0 ? Math.min(below, lowest) : above)));
    }
}
