package dev.riffle.view.mark;

import dev.riffle.document.marks.DocumentMarks;
import dev.riffle.model.comments.Discussion;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkKinds;
import dev.riffle.view.flow.PagePlace;
import dev.riffle.view.page.PageView;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.MouseEvent;

/** Draws smooth strokes. Those that follow each other quickly are one mark, as the letters of a word should be. */
final class PenTool extends SketchTool {
    private static final Duration SAME_MARK = Duration.ofSeconds(2);
    private static final int MOST_STROKES = 40;

    /** A minute of drawing without lifting the pen. */
    private static final int LONGEST_STROKE = 8000;

    private final MarkStyles styles;
    private final List<Point> stroke = new ArrayList<>();
    private long lastMark = -1;
    private long liftedNanos;
    private boolean continues;

    PenTool(PageView view, MarkStyles styles) {
        super(view);
        this.styles = styles;
    }

    @Override
    void reach(PagePlace place, Point point, MouseEvent event) {
        if (stroke.isEmpty()) {
            continues = System.nanoTime() - liftedNanos < SAME_MARK.toNanos();
            // A dot is a stroke too, and some readers draw nothing for one of no length.
            stroke.add(new Point(point.x() - 0.00002, point.y()));
        }
        stroke.add(point);
        sketch(place, List.of(markOf(place, stroke)));
        if (stroke.size() >= LONGEST_STROKE) {
            finish(place, event);
        }
    }

    @Override
    void finish(PagePlace place, MouseEvent event) {
        if (stroke.isEmpty()) {
            return;
        }
        Mark alone = markOf(place, place.ruler().smoothed(List.copyOf(stroke), 1 / place.zoom()));
        stroke.clear();
        DocumentMarks marks = view.document().marks();
        Mark mark = marks.find(place.page().id(), lastMark)
                .map(Discussion::mark)
                .filter(last -> continues && canJoin(last, alone))
                .map(last -> last.with(Figure.along(
                        Stream.concat(last.figure().paths().stream(), alone.figure().paths().stream())
                                .toList(),
                        alone.figure().size())))
                .orElse(alone);
        view.document().edit(marks.putting(place.page().id(), mark));
        lastMark = mark.id();
        liftedNanos = System.nanoTime();
    }

    private static boolean canJoin(Mark last, Mark next) {
        return last.colour() == next.colour()
                && last.figure().size() == next.figure().size()
                && last.figure().paths().size() < MOST_STROKES;
    }

    private Mark markOf(PagePlace place, List<Point> points) {
        return styles.create(MarkKinds.INK, Figure.along(List.of(points), styles.sizeOn(place.ruler(), MarkKinds.INK)));
    }
}
