package dev.riffle.model.mark;

import dev.riffle.model.geometry.Point;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Text in a frame, with an arrow to what it is about. Its figure's one path is the arrow's tip. */
public final class Callout extends TextBox {
    /** The size of its letters, in widths of its lines. */
    private static final double LETTERS = 12;

    Callout() {
        super("callout", "Callout", Colour.RED);
    }

    /** Its first letter will be at the click. */
    public static Figure figureOf(Point tip, Tool.Click click, double size) {
        return new Figure(emptyAt(click, size).box(), List.of(List.of(tip)), size, click.turn());
    }

    /** From the tip to the middle of the box's nearest side. */
    public static List<Point> arrowOf(Point tip, Rectangle2D box) {
        return List.of(
                tip,
                Stream.of(
                                new Point(box.getMinX(), box.getCenterY()),
                                new Point(box.getMaxX(), box.getCenterY()),
                                new Point(box.getCenterX(), box.getMinY()),
                                new Point(box.getCenterX(), box.getMaxY()))
                        .min(Comparator.comparingDouble(side -> Math.hypot(side.x() - tip.x(), side.y() - tip.y())))
                        .orElseThrow());
    }

    @Override
    public List<MarkPart> draw(MarkInPoints mark) {
        double width = mark.size() / LETTERS;
        List<MarkPart> parts = new ArrayList<>();
        parts.add(new MarkPart.Text(
                mark.comment(),
                mark.box(),
                mark.turn(),
                mark.size(),
                mark.style().alignment(),
                true));
        parts.add(new MarkPart.Stroke(mark.box(), width));
        mark.paths()
                .forEach(tip -> parts.addAll(Line.through(
                        arrowOf(tip.get(0), mark.box()), width, Style.PLAIN, List.of("OpenArrow", "None"))));
        return parts;
    }

    @Override
    public List<Tool> tools() {
        return List.of(Tool.of(this, Tool.Gesture.DRAG));
    }

    @Override
    public Map<String, Object> entries() {
        return Map.of("IT", "FreeTextCallout", "LE", "OpenArrow", "BS", Map.of("W", 1));
    }
}
