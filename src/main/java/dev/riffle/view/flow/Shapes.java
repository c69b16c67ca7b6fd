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

    /** Makes a path cover some areas of a page, as far as that is shown. */
    public static void cover(Path shape, List<Area> areas, PageCell.Place place) {
        List<PathElement> outline = new ArrayList<>();
        for (Area area : areas) {
            Rect pixels = area.on(place.raster()).intersection(place.shown());
            if (!pixels.isEmpty()) {
                Rect at = pixels.relativeTo(place.shown());
                double scale = place.scale();
                outline.addAll(List.of(
                        new MoveTo(at.x() / scale, at.y() / scale),
                        new HLineTo(at.right() / scale),
                        new VLineTo(at.bottom() / scale),
                        new HLineTo(at.x() / scale),
                        new ClosePath()));
            }
        }
        if (!outline.isEmpty() || !shape.getElements().isEmpty()) {
            shape.getElements().setAll(outline);
        }
    }
}
