package dev.riffle.app.scan;

import dev.riffle.model.Look;
import dev.riffle.model.Page;
import dev.riffle.model.geometry.Area;
import dev.riffle.view.flow.Appearance;
import dev.riffle.view.flow.PagePreview;
import dev.riffle.view.flow.Shapes;
import java.util.List;
import java.util.function.BiFunction;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.shape.FillRule;
import javafx.scene.shape.PathElement;

/** A page with a frame over it. A drag moves the edges that it starts on, or the whole frame, or draws a new one. */
final class CropFrame extends Pane {
    /** How near to an edge a drag must start, in layout pixels. */
    private static final double REACH = 9;

    private final ObjectProperty<Area> area = new SimpleObjectProperty<>(Area.WHOLE);
    private final double width;
    private final double height;
    private final javafx.scene.shape.Path shade = Shapes.empty("crop-shade");
    private final javafx.scene.shape.Path frame = Shapes.empty("crop-frame");
    private BiFunction<Double, Double, Area> dragging = (x, y) -> area.get();

    /** It shows all of the page, with a longer side of so many layout pixels. */
    CropFrame(Appearance appearance, Page page, double side) {
        Page whole = page.cropped(Area.WHOLE);
        width = Math.rint(whole.size().widthPoints() * whole.size().scaleToFit(side, side));
        height = Math.rint(whole.size().heightPoints() * whole.size().scaleToFit(side, side));
        PagePreview preview = new PagePreview(appearance, () -> Look.NORMAL);
        preview.flow().setManaged(false);
        preview.flow().resize(width, height);
        preview.show(whole);
        shade.setFillRule(FillRule.EVEN_ODD);
        getChildren().addAll(preview.flow(), shade, frame);
        getStyleClass().addAll("paper", "crop");
        setMinSize(width, height);
        setMaxSize(width, height);
        setAccessibleText("The part of the page to keep");
        setOnMouseMoved(event -> setCursor(cursorAt(event)));
        setOnMousePressed(event -> dragging = dragFrom(event));
        setOnMouseDragged(event -> area.set(
                dragging.apply(event.getX() / width, event.getY() / height).intersection(Area.WHOLE)));
        area.set(page.crop().turned(page.rotation()));
        area.subscribe(this::show);
    }

    /** In fractions of the page as it is seen. */
    ObjectProperty<Area> areaProperty() {
        return area;
    }

    private BiFunction<Double, Double, Area> dragFrom(MouseEvent press) {
        Area from = area.get();
        Area start = Area.at(press.getX() / width, press.getY() / height);
        int across = edgeAt(press.getX(), from.left() * width, from.right() * width);
        int down = edgeAt(press.getY(), from.top() * height, from.bottom() * height);
        if (isNear(press) && (across != 0 || down != 0)) {
            return (x, y) -> Area.at(across < 0 ? x : from.left(), down < 0 ? y : from.top())
                    .union(Area.at(across > 0 ? x : from.right(), down > 0 ? y : from.bottom()));
        }
        return isNear(press) && !from.isWhole()
                ? (x, y) -> from.moved(x - start.left(), y - start.top()).onPage()
                : (x, y) -> start.union(Area.at(x, y));
    }

    private Cursor cursorAt(MouseEvent event) {
        int across = edgeAt(event.getX(), area.get().left() * width, area.get().right() * width);
        int down = edgeAt(event.getY(), area.get().top() * height, area.get().bottom() * height);
        if (!isNear(event) || (across == 0 && down == 0)) {
            return isNear(event) && !area.get().isWhole() ? Cursor.MOVE : Cursor.CROSSHAIR;
        }
        return down == 0
                ? Cursor.H_RESIZE
                : across == 0 ? Cursor.V_RESIZE : across == down ? Cursor.NW_RESIZE : Cursor.NE_RESIZE;
    }

    private boolean isNear(MouseEvent event) {
        return area.get()
                .touches(new Area(
                        (event.getX() - REACH) / width,
                        (event.getY() - REACH) / height,
                        (event.getX() + REACH) / width,
                        (event.getY() + REACH) / height));
    }

    /** -1 for the first edge, 1 for the second, and 0 for neither. */
    private static int edgeAt(double at, double first, double second) {
        return Math.abs(at - second) < REACH ? 1 : Math.abs(at - first) < REACH ? -1 : 0;
    }

    private void show(Area kept) {
        List<PathElement> inner = Shapes.rectangle(
                kept.left() * width, kept.top() * height, kept.right() * width, kept.bottom() * height);
        frame.getElements().setAll(inner);
        shade.getElements().setAll(Shapes.rectangle(0, 0, width, height));
        shade.getElements().addAll(inner);
    }
}
