package dev.riffle.view.mark;

import dev.riffle.model.PageId;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.mark.Mark;
import dev.riffle.view.flow.MarkLayer;
import dev.riffle.view.flow.PagePlace;
import dev.riffle.view.page.PageTool;
import dev.riffle.view.page.PageView;
import java.util.List;
import java.util.Optional;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** A tool that shows the mark that it is about to make, until it has made it. A gesture stays on the page where it began. */
abstract class SketchTool implements PageTool {
    final PageView view;
    private final MarkLayer sketch = new MarkLayer();
    private @Nullable PageId page;

    SketchTool(PageView view) {
        this.view = view;
    }

    /** The pointer has reached a point: called for the press, each move with the button down, and the release. */
    abstract void reach(PagePlace place, Point point, MouseEvent event);

    abstract void finish(PagePlace place, MouseEvent event);

    @Override
    public List<Node> nodes() {
        return sketch.nodes();
    }

    @Override
    public Cursor cursor() {
        return Cursor.CROSSHAIR;
    }

    @Override
    public final void pressed(MouseEvent event) {
        page = placeUnder(event).page().id();
        dragged(event);
    }

    @Override
    public final void dragged(MouseEvent event) {
        place().ifPresent(place -> reach(place, place.toPage(event.getX(), event.getY()), event));
    }

    @Override
    public final void released(MouseEvent event) {
        dragged(event);
        place().ifPresent(place -> {
            sketch(place, List.of());
            finish(place, event);
        });
        page = null;
    }

    final PagePlace placeUnder(MouseEvent event) {
        return PagePlace.nearest(view.flow(), event.getX(), event.getY());
    }

    final void sketch(PagePlace place, List<Mark> marks) {
        place.show(sketch, marks);
    }

    private Optional<PagePlace> place() {
        return Optional.ofNullable(page).flatMap(known -> PagePlace.of(view.flow(), known));
    }
}
