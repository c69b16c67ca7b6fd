package dev.riffle.view.mark;

import dev.riffle.model.PageId;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.Callout;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkKind;
import dev.riffle.model.mark.Tool;
import dev.riffle.view.flow.PagePlace;
import dev.riffle.view.page.PageView;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Drags out a rectangle, an ellipse, an arrow, a callout or an area to redact. Shift makes a square, a circle, or a horizontal or vertical arrow. */
final class ShapeTool extends SketchTool {
    /** In layout pixels. A shorter drag is a slip. */
    private static final double SHORTEST = 4;

    /** How far from its tip a callout is put by a mere click. */
    private static final double BESIDE = 50;

    private final MarkStyles styles;
    private final MarkKind kind;
    private final BiConsumer<PageId, Mark> onMade;
    private @Nullable Point start;
    private Optional<Mark> mark = Optional.empty();

    ShapeTool(PageView view, MarkStyles styles, MarkKind kind, BiConsumer<PageId, Mark> onMade) {
        super(view);
        this.styles = styles;
        this.kind = kind;
        this.onMade = onMade;
    }

    @Override
    void reach(PagePlace place, Point point, MouseEvent event) {
        Point from = start == null ? point : start;
        start = from;
        Point to = event.isShiftDown() ? regular(place, from, point) : point;
        double size = styles.sizeOn(place.ruler(), kind);
        Area box = from.asArea().union(to.asArea());
        Rectangle2D seen = place.toView(box);
        boolean large = (kind.isLine() || kind.isText()
                        ? Math.max(seen.getWidth(), seen.getHeight())
                        : Math.min(seen.getWidth(), seen.getHeight()))
                >= SHORTEST;
        Figure figure = kind.isText()
                ? Callout.figureOf(
                        from,
                        new Tool.Click(place.ruler(), place.page().rotation(), large ? to : beside(place, from)),
                        size)
                : kind.isLine()
                        ? Figure.along(List.of(List.of(from, to)), size)
                        : kind.isOnText()
                                ? Figure.along(List.of(box.corners()), 0)
                                : Figure.filling(box, size, Rotation.NONE);
        mark = Optional.of(styles.create(kind, figure)).filter(made -> large || kind.isText());
        sketch(place, mark.stream().toList());
    }

    @Override
    void finish(PagePlace place, MouseEvent event) {
        start = null;
        mark.ifPresent(made -> onMade.accept(place.page().id(), made));
        mark = Optional.empty();
    }

    private static Point beside(PagePlace place, Point tip) {
        Point2D seen = place.toView(tip);
        return place.toPage(seen.getX() + BESIDE, seen.getY() - BESIDE);
    }

    private Point regular(PagePlace place, Point from, Point to) {
        Point2D corner = place.toView(from);
        Point2D way = place.toView(to).subtract(corner);
        boolean wide = Math.abs(way.getX()) > Math.abs(way.getY());
        double side = Math.min(Math.abs(way.getX()), Math.abs(way.getY()));
        Point2D end = kind.isLine()
                ? corner.add(wide ? way.getX() : 0, wide ? 0 : way.getY())
                : corner.add(Math.copySign(side, way.getX()), Math.copySign(side, way.getY()));
        return place.toPage(end.getX(), end.getY());
    }
}
