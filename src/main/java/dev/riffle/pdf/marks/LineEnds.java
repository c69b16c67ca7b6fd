package dev.riffle.pdf.marks;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;

/** The arrowheads and other shapes at the ends of a line. */
final class LineEnds {
    private LineEnds() {}

    /** At the tip of the line that runs to it from another point. */
    static void draw(Pen pen, String kind, double[] points, int tip, int from, double lineWidth, boolean filled) {
        AffineTransform place = AffineTransform.getTranslateInstance(points[tip], points[tip + 1]);
        place.rotate(points[tip] - points[from], points[tip + 1] - points[from + 1]);
        double size = Math.max(6 * lineWidth, 5);
        place.scale(size, size);
        Shape shape = switch (kind) {
            case "OpenArrow" -> Pen.through(-0.87, 0.5, 0, 0, -0.87, -0.5);
            case "ClosedArrow" -> Pen.around(-0.87, 0.5, 0, 0, -0.87, -0.5);
            case "ROpenArrow" -> Pen.through(0.87, 0.5, 0, 0, 0.87, -0.5);
            case "RClosedArrow" -> Pen.around(0.87, 0.5, 0, 0, 0.87, -0.5);
            case "Square" -> new Rectangle2D.Double(-0.5, -0.5, 1, 1);
            case "Circle" -> new Ellipse2D.Double(-0.5, -0.5, 1, 1);
            case "Diamond" -> Pen.around(-0.5, 0, 0, 0.5, 0.5, 0, 0, -0.5);
            case "Butt" -> Pen.through(0, 0.5, 0, -0.5);
            case "Slash" -> Pen.through(0.25, 0.43, -0.25, -0.43);
            default -> null;
        };
        if (shape != null) {
            pen.paint(place.createTransformedShape(shape), true, filled && !kind.contains("Open"));
        }
    }
}
