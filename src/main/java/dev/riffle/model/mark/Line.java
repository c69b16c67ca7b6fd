package dev.riffle.model.mark;

import dev.riffle.app.dialogs.Form;
import dev.riffle.model.geometry.Point;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A straight line, with or without arrowheads and other shapes at its ends. */
public final class Line extends MarkKind {
    private final List<String> usualEnds;

    Line(String name, String title, List<String> usualEnds) {
        super(name, title, "Line", Form.LINE, Colour.RED);
        this.usualEnds = usualEnds;
    }

    /** Through two points or more. The ends are none, or two. */
    public static List<MarkPart> through(List<Point> points, double width, Style style, List<String> ends) {
        List<MarkPart> parts = new ArrayList<>(
                List.of(new MarkPart.Stroke(Paths.through(points), width, MarkPart.Paint.OWN, style.dashes(), false)));
        int last = points.size() - 1;
        for (int end = 0; last > 0 && end < ends.size(); end++) {
            Point tip = points.get(end * last);
            Point from = points.get(end == 0 ? 1 : last - 1);
            AffineTransform place = AffineTransform.getTranslateInstance(tip.x(), tip.y());
            place.rotate(tip.x() - from.x(), tip.y() - from.y());
            place.scale(Math.max(6 * width, 5), Math.max(6 * width, 5));
            Shape shape = place.createTransformedShape(shapeOf(ends.get(end)));
            if (style.fill().isPresent() && !ends.get(end).contains("Open")) {
                parts.add(new MarkPart.Fill(shape, MarkPart.Paint.FILL));
            }
            parts.add(new MarkPart.Stroke(shape, width));
        }
        return parts;
    }

    @Override
    public List<MarkPart> draw(MarkInPoints mark) {
        List<String> ends =
                mark.style().ends().isEmpty() ? usualEnds : mark.style().ends();
        return mark.paths().stream()
                .flatMap(path -> through(path, mark.size(), mark.style(), ends).stream())
                .toList();
    }

    @Override
    public List<Tool> tools() {
        return usualEnds.isEmpty() ? List.of() : List.of(Tool.of(this, Tool.Gesture.DRAG));
    }

    @Override
    public boolean recognises(Entries annotation) {
        return super.recognises(annotation)
                && (usualEnds.isEmpty() || annotation.at("LE").contains("Arrow"));
    }

    @Override
    public Map<String, Object> entries() {
        return usualEnds.isEmpty() ? Map.of() : Map.of("LE", usualEnds);
    }

    /** At the origin, for a line that comes from the left. */
    private static Shape shapeOf(String end) {
        return switch (end) {
            case "OpenArrow" -> Paths.through(-0.87, 0.5, 0, 0, -0.87, -0.5);
            case "ClosedArrow" -> Paths.around(-0.87, 0.5, 0, 0, -0.87, -0.5);
            case "ROpenArrow" -> Paths.through(0.87, 0.5, 0, 0, 0.87, -0.5);
            case "RClosedArrow" -> Paths.around(0.87, 0.5, 0, 0, 0.87, -0.5);
            case "Square" -> new Rectangle2D.Double(-0.5, -0.5, 1, 1);
            case "Circle" -> new Ellipse2D.Double(-0.5, -0.5, 1, 1);
            case "Diamond" -> Paths.around(-0.5, 0, 0, 0.5, 0.5, 0, 0, -0.5);
            case "Butt" -> Paths.through(0, 0.5, 0, -0.5);
            case "Slash" -> Paths.through(0.25, 0.43, -0.25, -0.43);
            default -> Paths.through();
        };
    }
}
