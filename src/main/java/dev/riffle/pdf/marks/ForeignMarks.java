package dev.riffle.pdf.marks;

import dev.riffle.model.geometry.Point;
import dev.riffle.model.mark.Line;
import dev.riffle.model.mark.MarkInPoints;
import dev.riffle.model.mark.MarkPart;
import dev.riffle.model.mark.Paths;
import dev.riffle.model.mark.Style;
import dev.riffle.pdf.objects.Cos;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.QuadCurve2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Draws what no kind of mark does: carets, icons, and other programs' polygons, callouts and dimensions. */
final class ForeignMarks {
    private ForeignMarks() {}

    static List<MarkPart> partsOf(COSDictionary annotation, MarkInPoints mark) {
        List<Point> vertices = Cos.points(annotation.getDictionaryObject(COSName.VERTICES));
        List<Point> callout = Cos.points(annotation.getDictionaryObject(COSName.CL));
        return switch (annotation.getNameAsString(COSName.SUBTYPE, "")) {
            case "Polygon" ->
                mark.filledAndStroked(
                        Paths.around(Cos.numbers(annotation.getDictionaryObject(COSName.VERTICES))), mark.size());
            case "PolyLine" ->
                Line.through(vertices, mark.size(), mark.style(), mark.style().ends());
            case "FreeText" ->
                callout.isEmpty()
                        ? List.of()
                        : Line.through(
                                callout,
                                Math.max(1, mark.style().border()),
                                Style.PLAIN,
                                List.of(annotation.getNameAsString(COSName.LE, ""), ""));
            case "Caret" ->
                List.of(new MarkPart.Fill(
                        Paths.fitted(Paths.around(0, 0, 0.5, 1, 1, 0, 0.5, 0.3), mark.box()), MarkPart.Paint.OWN));
            case "FileAttachment" -> icon(mark.box(), Paths.through(), paperClip());
            case "Sound" ->
                icon(
                        mark.box(),
                        Paths.around(0.1, 0.35, 0.3, 0.35, 0.55, 0.12, 0.55, 0.88, 0.3, 0.65, 0.1, 0.65),
                        new QuadCurve2D.Double(0.7, 0.25, 0.95, 0.5, 0.7, 0.75));
            default -> List.of();
        };
    }

    /** A line may lie beside what it measures, joined to it by two leaders, and have its comment as a caption. Returns the line as it then lies. */
    static MarkInPoints dimension(COSDictionary annotation, MarkInPoints mark, Pen pen) {
        Point start = mark.paths().get(0).get(0);
        Point end = mark.paths().get(0).get(1);
        double length = Math.hypot(end.x() - start.x(), end.y() - start.y());
        double offset = annotation.getFloat(COSName.LL, 0);
        double reach = offset + Math.signum(offset) * annotation.getFloat(COSName.LLE, 0);
        AffineTransform along = AffineTransform.getTranslateInstance(start.x(), start.y());
        along.rotate(end.x() - start.x(), end.y() - start.y());
        for (double x : offset == 0 ? List.<Double>of() : List.of(0.0, length)) {
            new PartPainter(pen, annotation)
                    .paint(new MarkPart.Stroke(
                            along.createTransformedShape(Paths.through(x, 0, x, reach)), mark.size()));
        }
        along.translate(0, offset);
        if (annotation.getBoolean(COSName.CAP, false)) {
            pen.colour(MarkProperties.colourOf(annotation), false);
            pen.fill(Lettering.line(
                            mark.comment(),
                            Lettering.font("", 9),
                            new Rectangle2D.Double(0, mark.size(), length, 11),
                            1)
                    .transformed(along));
        }
        double[] ends = {0, 0, length, 0};
        along.transform(ends, 0, ends, 0, 2);
        return new MarkInPoints(
                mark.box(),
                List.of(List.of(new Point(ends[0], ends[1]), new Point(ends[2], ends[3]))),
                mark.size(),
                mark.turn(),
                mark.style(),
                mark.comment());
    }

    private static List<MarkPart> icon(Rectangle2D room, Shape solid, Shape lines) {
        double side = Math.max(12, Math.min(room.getWidth(), room.getHeight()));
        Rectangle2D box =
                new Rectangle2D.Double(room.getCenterX() - side / 2, room.getCenterY() - side / 2, side, side);
        return List.of(
                new MarkPart.Fill(Paths.fitted(solid, box), MarkPart.Paint.OWN),
                new MarkPart.Stroke(Paths.fitted(lines, box), side / 14, MarkPart.Paint.OWN, List.of(), true));
    }

    private static Shape paperClip() {
        Path2D wire = Paths.through(0.58, 0.7, 0.58, 0.3);
        wire.curveTo(0.58, 0.18, 0.42, 0.18, 0.42, 0.3);
        wire.lineTo(0.42, 0.78);
        wire.curveTo(0.42, 1, 0.73, 1, 0.73, 0.78);
        wire.lineTo(0.73, 0.27);
        wire.curveTo(0.73, -0.03, 0.27, -0.03, 0.27, 0.27);
        wire.lineTo(0.27, 0.72);
        return wire;
    }
}
