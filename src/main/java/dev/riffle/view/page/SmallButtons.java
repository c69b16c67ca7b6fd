package dev.riffle.view.page;

import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The buttons of what floats over the pages. */
public final class SmallButtons {
    private static final javafx.util.Duration TOOLTIP_DELAY = javafx.util.Duration.millis(450);

    private SmallButtons() {}

    public static Button icon(Feather icon, String name, Runnable action) {
        return of(new FontIcon(icon), name, action);
    }

    public static Button of(@Nullable Node graphic, String name, Runnable action) {
        Button button = new Button(null, graphic);
        button.getStyleClass().addAll("flat", "icon-button");
        button.setFocusTraversable(false);
        button.setAccessibleText(name);
        button.setOnAction(event -> action.run());
        Tooltip tooltip = new Tooltip(name);
        tooltip.setShowDelay(TOOLTIP_DELAY);
        tooltip.setHideOnEscape(false);
        button.setTooltip(tooltip);
        return button;
    }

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
