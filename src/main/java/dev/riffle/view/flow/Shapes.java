package dev.riffle.view.flow;

import dev.riffle.model.Area;
import dev.riffle.model.Rect;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.HLineTo;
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
        List<PathElement> outline = new ArrayList<>();
        for (Area area : areas) {
            Rect pixels = area.on(place.raster()).intersection(place.shown());
            if (!pixels.isEmpty()) {
                Rect at = pixels.relativeTo(place.shown());
                double scale = place.scale();
                outline.addAll(rectangle(at.x() / scale, at.y() / scale, at.right() / scale, at.bottom() / scale));
            }
        }
        if (!outline.isEmpty() || !shape.getElements().isEmpty()) {
            shape.getElements().setAll(outline);
        }
    }
}
