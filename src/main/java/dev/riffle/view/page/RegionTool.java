package dev.riffle.view.page;

import dev.riffle.model.geometry.Area;
import dev.riffle.view.flow.PageFlow;
import dev.riffle.view.flow.Spot;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntSupplier;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.shape.Rectangle;

/** Lets the reader drag a rectangle on a page. Enter takes all that is seen of the current page. */
public final class RegionTool implements PageTool {
    private final PageFlow flow;
    private final IntSupplier current;
    private final BiConsumer<Integer, Area> onPicked;
    private final Runnable onEnd;
    private final Rectangle band = new Rectangle();
    private Point2D start = Point2D.ZERO;

    /** {@code onPicked} gets a page's position, and an area of that page as its file shows it. */
    RegionTool(PageFlow flow, IntSupplier current, BiConsumer<Integer, Area> onPicked, Runnable onEnd) {
        this.flow = flow;
        this.current = current;
        this.onPicked = onPicked;
        this.onEnd = onEnd;
        band.getStyleClass().add("band");
        band.setManaged(false);
    }

    @Override
    public List<Node> nodes() {
        return List.of(band);
    }

    @Override
    public Cursor cursor() {
        return Cursor.CROSSHAIR;
    }

    @Override
    public void pressed(MouseEvent event) {
        start = new Point2D(event.getX(), event.getY());
    }

    @Override
    public void dragged(MouseEvent event) {
        band.setLayoutX(Math.min(start.getX(), event.getX()));
        band.setLayoutY(Math.min(start.getY(), event.getY()));
        band.setWidth(Math.abs(event.getX() - start.getX()));
        band.setHeight(Math.abs(event.getY() - start.getY()));
    }

    @Override
    public void released(MouseEvent event) {
        onEnd.run();
        if (!event.isStillSincePress()) {
            Point2D end = new Point2D(event.getX(), event.getY());
            Point2D middle = start.midpoint(end);
            pick(Spot.at(flow, middle.getX(), middle.getY()).position(), start, end);
        }
    }

    @Override
    public void keyPressed(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.ESCAPE) {
            event.consume();
            onEnd.run();
        }
        if (event.getCode() == KeyCode.ENTER) {
            pick(current.getAsInt(), Point2D.ZERO, new Point2D(flow.getWidth(), flow.getHeight()));
        }
    }

    private void pick(int position, Point2D one, Point2D other) {
        onPicked.accept(
                position,
                Spot.on(flow, position, one.getX(), one.getY())
                        .onPage()
                        .union(Spot.on(flow, position, other.getX(), other.getY())
                                .onPage()));
    }
}
