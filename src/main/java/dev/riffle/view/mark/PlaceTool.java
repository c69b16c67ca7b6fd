package dev.riffle.view.mark;

import dev.riffle.model.PageId;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.mark.Mark;
import dev.riffle.view.flow.PagePlace;
import dev.riffle.view.page.PageView;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** Puts down a mark that follows the pointer. Enter puts it in the middle of the view. */
final class PlaceTool extends SketchTool {
    private final BiFunction<PagePlace, Point, Mark> markAt;
    private final BiConsumer<PageId, Mark> onPlaced;

    PlaceTool(PageView view, BiFunction<PagePlace, Point, Mark> markAt, BiConsumer<PageId, Mark> onPlaced) {
        super(view);
        this.markAt = markAt;
        this.onPlaced = onPlaced;
    }

    @Override
    public void moved(MouseEvent event) {

        if (!view.flow().scroller().isEmpty()) {
            PagePlace place = placeUnder(event);
            reach(place, place.toPage(event.getX(), event.getY()), event);
        }
    }

    @Override
    public void exited(MouseEvent event) {
        PagePlace.inView(view.flow()).stream().findAny().ifPresent(place -> sketch(place, List.of()));
    }

    @Override
    public void keyPressed(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER && !view.flow().scroller().isEmpty()) {
            event.consume();
            putAt(view.getWidth() / 2, view.getHeight() / 2);
        }
    }

    void putAt(double x, double y) {
        put(PagePlace.nearest(view.flow(), x, y), x, y);
    }

    @Override
    void reach(PagePlace place, Point point, MouseEvent event) {
        sketch(place, List.of(markAt.apply(place, point)));
    }

    @Override
    void finish(PagePlace place, MouseEvent event) {
        put(place, event.getX(), event.getY());
    }

    private void put(PagePlace place, double x, double y) {
        if (view.document().workingCopy().original().knowsSizeOf(place.page().id())) {
            onPlaced.accept(place.page().id(), markAt.apply(place, place.toPage(x, y)));
        }
    }
}
