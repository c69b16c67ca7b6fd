package dev.riffle.view.thumbnail;

import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;

/** A place that takes pages which are dragged out of their thumbnails, such as a tab. Points are in the scene. */
public interface PageDrop {
    /** Shows where they would go. */
    void hover(Point2D point);

    void leave();

    /** Pages of another document are copied, unless {@code moving}. */
    void drop(Point2D point, boolean moving);

    /** The supplier is asked during each drag over the node, and gives nothing if the node does not take these pages. */
    static void offer(Node node, Supplier<Optional<PageDrop>> target) {
        node.getProperties().put(PageDrop.class, target);
    }

    /** A target that is lit as a whole while pages are over it. */
    static PageDrop lighting(Node node, BiConsumer<Point2D, Boolean> onDrop) {
        PseudoClass lit = PseudoClass.getPseudoClass("drop");
        return new PageDrop() {
            @Override
            public void hover(Point2D point) {
                node.pseudoClassStateChanged(lit, true);
            }

            @Override
            public void leave() {
                node.pseudoClassStateChanged(lit, false);
            }

            @Override
            public void drop(Point2D point, boolean moving) {
                onDrop.accept(point, moving);
            }
        };
    }

    /** The one beneath the pointer. */
    static Optional<PageDrop> at(MouseEvent event) {
        for (Node node = event.getPickResult().getIntersectedNode(); node != null; node = node.getParent()) {
            if (node.hasProperties() && node.getProperties().get(PageDrop.class) instanceof Supplier<?> target) {
                return ((Optional<?>) target.get()).map(PageDrop.class::cast);
            }
        }
        return Optional.empty();
    }
}
