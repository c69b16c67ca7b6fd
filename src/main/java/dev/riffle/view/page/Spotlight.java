package dev.riffle.view.page;

import dev.riffle.async.Registration;
import dev.riffle.model.geometry.Area;
import dev.riffle.view.flow.PagePlace;
import javafx.animation.FadeTransition;
import javafx.geometry.Rectangle2D;
import javafx.scene.shape.Rectangle;

/** Draws the eye to a place on a page, and fades. */
public final class Spotlight {
    private static final javafx.util.Duration SHINING = javafx.util.Duration.seconds(3);
    private static final javafx.util.Duration FADING = javafx.util.Duration.seconds(1);

    /** In layout pixels. */
    private static final double MARGIN = 4;

    private Spotlight() {}

    /** Replaces any earlier spotlight. It goes by the page's position, and so outlasts a reload. */
    public static void shine(PageView view, int position, Area area) {
        view.floating().removeIf(node -> node.getStyleClass().contains("spotlight"));
        Rectangle light = new Rectangle();
        light.getStyleClass().add("spotlight");
        light.setManaged(false);
        light.setMouseTransparent(true);
        view.floating().add(light);
        Registration following = view.addOnLaidOut(() -> {
            Rectangle2D seen = PagePlace.at(
                            view.flow(), view.flow().scroller().layout().pages().clamp(position))
                    .toView(area);
            light.setX(seen.getMinX() - MARGIN);
            light.setY(seen.getMinY() - MARGIN);
            light.setWidth(seen.getWidth() + 2 * MARGIN);
            light.setHeight(seen.getHeight() + 2 * MARGIN);
        });
        Registration out = following.and(() -> view.floating().remove(light));
        FadeTransition fade = new FadeTransition(FADING, light);
        fade.setDelay(SHINING);
        fade.setToValue(0);
        fade.setOnFinished(event -> out.close());
        fade.play();
        view.requestLayout();
    }
}
