package dev.riffle.view.page;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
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
}
