package dev.riffle.view.page;

import dev.riffle.model.Area;
import dev.riffle.view.flow.PageFlow;
import dev.riffle.view.flow.Spot;
import java.util.function.BiConsumer;
import java.util.function.IntSupplier;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;

/** Lies over the pages while the reader drags a rectangle on one of them. Enter takes all that is seen of the current page. */
final class RegionPicker extends Pane {
    private final PageFlow flow;
    private final Rectangle band = new Rectangle();
    private Point2D start = Point2D.ZERO;

    /** The area is one of the page at the position, as its file shows it. */
    RegionPicker(PageFlow flow, IntSupplier current, BiConsumer<Integer, Area> onPicked, Runnable onEnd) {
        this.flow = flow;
        getStyleClass().add("region-picker");
        band.getStyleClass().add("band");
        band.setManaged(false);
        getChildren().add(band);

        setOnMousePressed(event -> start = new Point2D(event.getX(), event.getY()));
        setOnMouseDragged(event -> {
            band.setLayoutX(Math.min(start.getX(), event.getX()));
            band.setLayoutY(Math.min(start.getY(), event.getY()));
            band.setWidth(Math.abs(event.getX() - start.getX()));
            band.setHeight(Math.abs(event.getY() - start.getY()));
        });
        setOnMouseReleased(event -> {
            Point2D end = new Point2D(event.getX(), event.getY());
            int position = Spot.at(
                            flow,
                            start.midpoint(end).getX(),
                            start.midpoint(end).getY())
                    .position();
            onEnd.run();
            if (!event.isStillSincePress()) {
                onPicked.accept(position, between(position, start, end));
            }
        });
        setOnScroll(event -> flow.fireEvent(event.copyFor(flow, flow)));
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                onEnd.run();
            }
            if (event.getCode() == KeyCode.ENTER) {
                onPicked.accept(
                        current.getAsInt(),
                        between(current.getAsInt(), Point2D.ZERO, new Point2D(getWidth(), getHeight())));
            }
        });
    }

    private Area between(int position, Point2D one, Point2D other) {
        return Spot.on(flow, position, one.getX(), one.getY())
                .onPage()
                .union(Spot.on(flow, position, other.getX(), other.getY()).onPage());
    }
}
