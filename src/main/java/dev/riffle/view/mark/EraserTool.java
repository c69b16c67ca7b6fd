package dev.riffle.view.mark;

import dev.riffle.document.Document;
import dev.riffle.document.state.GrowingStep;
import dev.riffle.model.comments.Discussion;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkKinds;
import dev.riffle.view.flow.PagePlace;
import dev.riffle.view.page.PageView;
import java.util.List;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Takes away each stroke of a pen that it crosses, another program's too. One drag is one step to undo. */
final class EraserTool extends SketchTool {
    /** In layout pixels. */
    private static final double REACH = 6;

    private final Document document;
    private @Nullable GrowingStep step;
    private @Nullable Point last;

    EraserTool(PageView view) {
        super(view);
        document = view.document();
    }

    @Override
    public void moved(MouseEvent event) {

        if (!view.flow().scroller().isEmpty()) {
            MarkSelection.readIfMarked(document, placeUnder(event).page().id());
        }
    }

    @Override
    void reach(PagePlace place, Point point, MouseEvent event) {
        GrowingStep erasing = step == null ? document.newStep() : step;
        List<Point> way = List.of(last == null ? point : last, point);
        step = erasing;
        last = point;
        for (Discussion discussion : document.marks().on(place.page().id())) {
            Mark mark = discussion.mark();
            List<List<Point>> strokes =
                    mark.kind() == MarkKinds.INK ? mark.figure().paths() : List.of();
            double reach = REACH / place.zoom() + mark.figure().size() / 2;
            List<List<Point>> left = strokes.stream()
                    .filter(stroke -> !place.ruler().meet(stroke, way, reach))
                    .toList();
            if (left.size() < strokes.size()) {
                erasing.add(
                        left.isEmpty()
                                ? document.marks().removing(discussion, mark)
                                : document.marks()
                                        .putting(
                                                discussion.page(),
                                                mark.with(Figure.along(
                                                        left, mark.figure().size()))));
            }
        }
    }

    @Override
    void finish(PagePlace place, MouseEvent event) {
        step = null;
        last = null;
    }
}
