package dev.riffle.view.mark;

import dev.riffle.model.geometry.Point;
import dev.riffle.model.mark.Mark;
import dev.riffle.view.flow.MarkLayer;
import dev.riffle.view.flow.PagePlace;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;

/** The frame around a selected mark with its handles, and the mark itself while it is dragged. */
final class MarkFrame {
    // In layout pixels.
    private static final double HANDLE = 7;
    private static final double MARGIN = 3;

    private final MarkLayer dragged = new MarkLayer();
    private final Group frame = new Group();
    private final Group node = new Group();

    MarkFrame() {
        node.getChildren().addAll(dragged.nodes());
        node.getChildren().add(frame);
        node.setManaged(false);
        node.setMouseTransparent(true);
    }

    static Optional<Grip> handleAt(PagePlace place, Mark mark, double x, double y) {
        return Grip.handlesOf(mark).stream()
                .filter(grip -> middleOf(grip, place, mark).distance(x, y) <= HANDLE)
                .findFirst();
    }

    Node node() {
        return node;
    }

    void show(PagePlace place, Mark mark, boolean lifted) {
        Rectangle2D box = place.toView(mark.figure().box());
        Rectangle outline = new Rectangle(
                box.getMinX() - MARGIN,
                box.getMinY() - MARGIN,
                box.getWidth() + 2 * MARGIN,
                box.getHeight() + 2 * MARGIN);
        outline.getStyleClass().add("mark-frame");
        frame.getChildren().setAll(mark.kind().isLine() ? List.of() : List.of(outline));
        for (Grip grip : Grip.handlesOf(mark)) {
            Point2D middle = middleOf(grip, place, mark);
            Rectangle handle = new Rectangle(middle.getX() - HANDLE / 2, middle.getY() - HANDLE / 2, HANDLE, HANDLE);
            handle.getStyleClass().add("mark-handle");
            frame.getChildren().add(handle);
        }
        frame.applyCss();
        place.show(dragged, lifted ? List.of(mark) : List.of());
    }

    /** Handles lie just outside the mark, so that a small mark can still be dragged by its middle. */
    private static Point2D middleOf(Grip grip, PagePlace place, Mark mark) {
        Point2D edge = place.toView(grip.on(mark));
        Point2D outwards = edge.subtract(place.toView(
                new Point(mark.figure().box().middleX(), mark.figure().box().middleY())));
        DoubleUnaryOperator step =
                way -> grip.corner() >= 0 || Math.abs(way) < 0.5 ? 0 : Math.copySign(MARGIN + 1, way);
        return edge.add(step.applyAsDouble(outwards.getX()), step.applyAsDouble(outwards.getY()));
    }
}
