package dev.riffle.view.flow;

import dev.riffle.model.layout.Box;
import java.util.List;
import java.util.function.BiConsumer;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.geometry.Orientation;
import javafx.scene.control.ScrollBar;

/** A scroller's two bars. They lie over the content, so that their coming and going never changes the layout. */
final class ScrollBars {
    /** As a share of the bar. In a long document the true share would be too small to grab. */
    private static final double SMALLEST_THUMB = 0.06;

    private final Scroller scroller;
    private final ScrollBar across = new ScrollBar();
    private final ScrollBar down = new ScrollBar();
    private boolean following;

    ScrollBars(Scroller scroller, BiConsumer<Double, Double> scrollTo) {
        this.scroller = scroller;
        down.setOrientation(Orientation.VERTICAL);
        down.setAccessibleText("Scroll up and down");
        across.setAccessibleText("Scroll sideways");
        for (ScrollBar bar : nodes()) {
            bar.setManaged(false);
            bar.setVisible(false);
            bar.valueProperty().addListener((property, before, now) -> {
                if (!following) {
                    scrollTo.accept(across.getValue(), down.getValue());
                }
            });
        }
    }

    ReadOnlyBooleanProperty heldProperty() {
        return down.pressedProperty();
    }

    List<ScrollBar> nodes() {
        return List.of(across, down);
    }

    void layOut(double width, double height) {
        Box view = scroller.view();
        following = true;
        follow(across, view.x(), view.width(), scroller.rangeX());
        follow(down, view.y(), view.height(), scroller.rangeY());
        following = false;

        double thickness = down.prefWidth(-1);
        down.resizeRelocate(width - thickness, 0, thickness, height);
        across.resizeRelocate(0, height - thickness, width - (down.isVisible() ? thickness : 0), thickness);
    }

    private static void follow(ScrollBar bar, long offset, long visible, long range) {
        // Rounding can leave a page that fits the width a pixel too wide.
        bar.setVisible(range > 1);
        bar.setMax((double) range);
        bar.setValue(Math.max(0, (double) offset));
        bar.setVisibleAmount(range * Math.max(SMALLEST_THUMB, (double) visible / Math.max(1, range + visible)));
        bar.setBlockIncrement(visible * 0.9);
        bar.setUnitIncrement(visible * 0.1);
    }
}
