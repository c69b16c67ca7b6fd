package dev.riffle.model.mark;

import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.measure.Measurement;
import dev.riffle.model.measure.Scale;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** A measurement that is kept: a line or an outline, labelled with what it measures at the scale that it was made with. */
public final class Dimension extends MarkKind {
    // In widths of its line.
    private static final double LETTERS = 10;
    private static final double GAP = 4;

    /** Of the letters' size. It is on the wide side. */
    private static final double LETTER_WIDTH = 0.62;

    private static final PageSize IN_POINTS = new PageSize(1, 1);

    Dimension(String name, String title, String subtype, Form form) {
        super(name, title, subtype, form, Colour.PURPLE);
    }

    public static Dimension of(Measurement measured) {
        return measured.closed()
                ? MarkKinds.AREA
                : measured.points().size() > 2 ? MarkKinds.PATH_LENGTH : MarkKinds.LENGTH;
    }

    /** Gives a new mark of this kind its scale, and what it measures as its comment. */
    public Mark measuring(Mark blank, Scale scale, PageSize page) {
        Mark scaled = blank.with(
                blank.style().with(Optional.of(new Scale(scale.unitsPerPoint(), scale.unit(), Scale.Origin.FILE))));
        return scaled.saying(labelOf(scaled, page));
    }

    /** A comment that begins with the measurement follows it. */
    @Override
    public Mark reshaped(Mark mark, Figure figure, PageSize page) {
        Mark next = mark.with(figure);
        String text = mark.comment().text();
        String label = labelOf(mark, page);
        return !label.isEmpty()
                        && text.startsWith(label)
                        && !text.substring(label.length()).matches("(?s)[\\p{L}\\p{N}].*")
                ? next.saying(labelOf(next, page) + text.substring(label.length()))
                : next;
    }

    @Override
    public List<MarkPart> draw(MarkInPoints mark) {
        List<MarkPart> parts = new ArrayList<>();
        for (List<Point> path : mark.paths()) {
            Measurement measured = new Measurement(path, isClosed());
            parts.addAll(Line.through(
                    measured.outline(), mark.size(), mark.style(), isClosed() ? List.of() : List.of("Butt", "Butt")));
            if (measured.isComplete()) {
                parts.add(labelOf(mark, measured));
            }
        }
        return parts;
    }

    @Override
    public boolean recognises(Entries annotation) {
        return super.recognises(annotation) && !annotation.at("Measure").isEmpty();
    }

    @Override
    public Map<String, Object> entries() {
        return isClosed()
                ? Map.of("IT", "PolygonDimension")
                : isLine()
                        ? Map.of("IT", "LineDimension", "LE", List.of("Butt", "Butt"), "Cap", true, "CP", "Top")
                        : Map.of("IT", "PolyLineDimension", "LE", List.of("Butt", "Butt"));
    }

    @Override
    public double usualSize() {
        return 1;
    }

    private boolean isClosed() {
        return subtype().equals("Polygon");
    }

    /** What it measures, on a page of this size. */
    public String labelOf(Mark mark, PageSize page) {
        return mark.figure().paths().stream()
                .map(path -> new Measurement(path, isClosed())
                        .describe(page, mark.style().scale().orElse(Scale.PAPER)))
                .findFirst()
                .orElse("");
    }

    /** In the middle of an area, or beside the middle of a line's longest piece. If that is too short, it goes beyond its end. */
    private MarkPart labelOf(MarkInPoints mark, Measurement measured) {
        String words = measured.describe(IN_POINTS, mark.style().scale().orElse(Scale.PAPER));
        double size = LETTERS * mark.size();
        PageSize room = mark.turn()
                .turn(new PageSize(
                        LETTER_WIDTH * size * words.length() + 2 * MarkPart.PADDING,
                        1.2 * size + 2 * MarkPart.PADDING));
        Rectangle2D around = Paths.through(measured.points()).getBounds2D();
        double x = around.getCenterX();
        double y = around.getCenterY();
        if (!isClosed()) {
            List<Point> points = measured.points();
            Line2D piece = IntStream.range(1, points.size())
                    .mapToObj(at -> new Line2D.Double(
                            points.get(at - 1).x(),
                            points.get(at - 1).y(),
                            points.get(at).x(),
                            points.get(at).y()))
                    .max(Comparator.comparingDouble(line -> line.getP1().distance(line.getP2())))
                    .orElseThrow();
            double angle =
                    Math.atan((piece.getY2() - piece.getY1()) / (piece.getX2() - piece.getX1() + Double.MIN_NORMAL));
            double cos = Math.cos(angle);
            double sin = Math.sin(angle);
            double length = piece.getP1().distance(piece.getP2());
            double needed = cos * room.widthPoints() + Math.abs(sin) * room.heightPoints();
            double along = length < needed ? (length + needed) / 2 + GAP * mark.size() : 0;
            double aside = length < needed
                    ? 0
                    : GAP * mark.size() + (Math.abs(sin) * room.widthPoints() + cos * room.heightPoints()) / 2;
            x = piece.getBounds2D().getCenterX() + along * cos - aside * sin;
            y = piece.getBounds2D().getCenterY() + along * sin + aside * cos;
        }
        return new MarkPart.Text(
                words,
                new Rectangle2D.Double(
                        x - room.widthPoints() / 2,
                        y - room.heightPoints() / 2,
                        room.widthPoints(),
                        room.heightPoints()),
                mark.turn(),
                size,
                1,
                true);
    }
}
