package dev.riffle.view.flow;

import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.geometry.Quad;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.HLineTo;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.shape.VLineTo;

/** The paths that layers lay over a page. */
public final class Shapes {
    private Shapes() {}

    public static Path empty(String styleClass) {
        Path shape = new Path();
        shape.getStyleClass().add(styleClass);
        shape.setManaged(false);
        shape.setMouseTransparent(true);
        return shape;
    }

    public static List<PathElement> rectangle(double left, double top, double right, double bottom) {
        return List.of(
                new MoveTo(left, top), new HLineTo(right), new VLineTo(bottom), new HLineTo(left), new ClosePath());
    }

    /** Makes a path cover some areas of a page, as far as that is shown. */
    public static void cover(Path shape, List<Area> areas, PageCell.Place place) {
        coverText(shape, areas.stream().map(Quad::of).toList(), place);
    }

    /** The same for lines of text, which may be slanted. */
    public static void coverText(Path shape, List<Quad> quads, PageCell.Place place) {
        List<PathElement> outline = new ArrayList<>();
        for (Quad quad : quads) {
            Rect pixels = place.raster().pixelsOf(quad.bounds()).intersection(place.shown());
            if (!pixels.isEmpty() && quad.alongX() * quad.alongY() != 0) {
                outline.addAll(slanted(quad, place));
            } else if (!pixels.isEmpty()) {
                Rect at = pixels.relativeTo(place.shown());
                double scale = place.scale();
                outline.addAll(rectangle(at.x() / scale, at.y() / scale, at.right() / scale, at.bottom() / scale));
            }
        }
        if (!outline.isEmpty() || !shape.getElements().isEmpty()) {
            shape.getElements().setAll(outline);
        }
    }

    private static List<PathElement> slanted(Quad quad, PageCell.Place place) {
        Raster raster = place.raster();
        List<Point> corners =
                raster.toShown(quad).scaled(raster.width(), raster.height()).corners();
        List<PathElement> outline = new ArrayList<>();
        for (int corner : new int[] {0, 1, 3, 2}) {
            double x = (corners.get(corner).x() - place.shown().x()) / place.scale();
            double y = (corners.get(corner).y() - place.shown().y()) / place.scale();
            outline.add(outline.isEmpty() ? new MoveTo(x, y) : new LineTo(x, y));
        }
        outline.add(new ClosePath());
        return outline;
    }
}
