package dev.riffle.pdf.objects;

import dev.riffle.model.PageSpace;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.geometry.Rotation;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.pdmodel.PDPageTree;
import org.jspecify.annotations.Nullable;

/** Maps between a page's own coordinates and fractions of it as it is shown, cropped and turned just as PDFium has it. */
public final class PageFrame {
    private static final Rectangle2D LETTER = new Rectangle2D.Double(0, 0, 612, 792);

    private final Rotation rotation;
    private final Rectangle2D box;
    private final double unit;

    public PageFrame(COSDictionary page) {
        Rectangle2D media = Cos.rectangle(PDPageTree.getInheritableAttribute(page, COSName.MEDIA_BOX));
        Rectangle2D whole = media.isEmpty() ? LETTER : media;
        Rectangle2D cropped =
                whole.createIntersection(Cos.rectangle(PDPageTree.getInheritableAttribute(page, COSName.CROP_BOX)));
        box = cropped.isEmpty() ? whole : cropped;
        rotation = Rotation.of(
                PDPageTree.getInheritableAttribute(page, COSName.ROTATE) instanceof COSNumber degrees
                        ? degrees.intValue() / 90
                        : 0);
        unit = FileObjects.unitOf(page);
    }

    public Rotation rotation() {
        return rotation;
    }

    /** In points, as it is shown. */
    public PageSize size() {
        return rotation.turn(new PageSize(box.getWidth(), box.getHeight()).scaled(unit));
    }

    /** Takes the unit square onto an area, upright as it is seen once the shown page has been turned. */
    public AffineTransform onto(Area area, Rotation turn) {
        Area seen = area.turned(turn);
        List<Point2D> corners = Stream.of(
                        new Point(seen.left(), seen.bottom()),
                        new Point(seen.right(), seen.bottom()),
                        new Point(seen.left(), seen.top()))
                .map(corner -> toPage(corner.turned(turn.inverse())))
                .toList();
        double x = corners.get(0).getX();
        double y = corners.get(0).getY();
        return new AffineTransform(
                corners.get(1).getX() - x,
                corners.get(1).getY() - y,
                corners.get(2).getX() - x,
                corners.get(2).getY() - y,
                x,
                y);
    }

    public Rectangle2D box() {
        return box;
    }

    /** Points for each of the page's own units. */
    public double unit() {
        return unit;
    }

    public Point2D toPage(Point point) {
        Point unturned = point.turned(rotation.inverse());
        return new Point2D.Double(
                box.getX() + unturned.x() * box.getWidth(), box.getMaxY() - unturned.y() * box.getHeight());
    }

    public Rectangle2D toPage(Area area) {
        Rectangle2D rectangle = new Rectangle2D.Double();
        rectangle.setFrameFromDiagonal(
                toPage(new Point(area.left(), area.top())), toPage(new Point(area.right(), area.bottom())));
        return rectangle;
    }

    public COSArray toPage(List<Point> points) {
        return Cos.arrayOf(points.stream()
                .map(this::toPage)
                .flatMapToDouble(point -> DoubleStream.of(point.getX(), point.getY()))
                .toArray());
    }

    public Point toShown(double x, double y) {
        return new Point((x - box.getX()) / box.getWidth(), (box.getMaxY() - y) / box.getHeight()).turned(rotation);
    }

    public Area toShown(Rectangle2D rectangle) {
        return toShown(rectangle.getMinX(), rectangle.getMinY())
                .asArea()
                .union(toShown(rectangle.getMaxX(), rectangle.getMaxY()).asArea());
    }

    public List<Point> toShown(@Nullable COSBase array) {
        return Cos.points(array).stream()
                .map(point -> toShown(point.x(), point.y()))
                .toList();
    }

    /** The turn of the shown page that makes upright what is rotated so many degrees anticlockwise. */
    public Rotation turnFor(int degrees) {
        return Rotation.of(degrees / 90).plus(rotation.inverse());
    }

    public PageSpace space() {
        Point2D corner = toPage(new Point(0, 0));
        Point2D right = toPage(new Point(1, 0));
        Point2D below = toPage(new Point(0, 1));
        return new PageSpace(
                corner.getX(),
                corner.getY(),
                right.getX() - corner.getX(),
                right.getY() - corner.getY(),
                below.getX() - corner.getX(),
                below.getY() - corner.getY());
    }
}
