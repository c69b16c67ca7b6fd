package dev.riffle.view;

import dev.riffle.model.Box;
import dev.riffle.model.PageLayout;
import dev.riffle.model.Pages;
import dev.riffle.model.Zoom;
import dev.riffle.pipeline.OpenDocument;
import dev.riffle.pipeline.Viewport;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

/** A document's pages, to scroll through and zoom. */
public final class PageView extends Region {
    // In layout pixels.
    private static final int MARGIN = 20;
    private static final int GAP = 14;
    private static final int LINE = 56;
    private static final int SCREEN_OVERLAP = 40;

    private static final double ZOOM_PER_NOTCH = 1.2;

    private final PageFlow flow;
    private final ReadOnlyIntegerWrapper position = new ReadOnlyIntegerWrapper(this, "position");
    private final ReadOnlyObjectWrapper<Zoom> zoom = new ReadOnlyObjectWrapper<>(this, "zoom", Zoom.Fit.WIDTH);
    private final ReadOnlyDoubleWrapper factor = new ReadOnlyDoubleWrapper(this, "factor", 1);
    private Point2D dragged = Point2D.ZERO;

    public PageView(OpenDocument document) {
        flow = new PageFlow(document, Viewport.Kind.PAGES, this::arrange, () -> new Sheet(document));
        flow.setOnMoved(() -> moveCurrentTo(flow.scroller().mostVisible()));
        getChildren().add(flow);
        getStyleClass().add("page-view");
        setAccessibleText("Pages");
        setFocusTraversable(true);

        setOnKeyPressed(this::scrollByKey);
        setOnScroll(event -> {
            double notches = event.getDeltaY() / Math.max(40, event.getMultiplierY());
            zoomBy(Math.pow(ZOOM_PER_NOTCH, notches), event.getX(), event.getY());
        });
        setOnZoom(event -> zoomBy(event.getZoomFactor(), event.getX(), event.getY()));
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            requestFocus();
            dragged = new Point2D(event.getX(), event.getY());
        });
        setOnMouseDragged(this::pan);
    }

    /** The position of the current page: the one last gone to, or after scrolling the one most in view. */
    public ReadOnlyIntegerProperty positionProperty() {
        return position.getReadOnlyProperty();
    }

    public int getPosition() {
        return position.get();
    }

    public ReadOnlyObjectProperty<Zoom> zoomProperty() {
        return zoom.getReadOnlyProperty();
    }

    /** How large the current page is shown. 1 is actual size. */
    public ReadOnlyDoubleProperty factorProperty() {
        return factor.getReadOnlyProperty();
    }

    /** Goes to the top of a page, or of the nearest that exists. It may be called before the document is open. */
    public void goTo(int wanted) {
        flow.whenArranged(() -> {
            Scroller scroller = flow.scroller();
            PageLayout layout = scroller.layout();
            int target = layout.pages().clamp(wanted);
            Box page = layout.box(target);
            Box view = scroller.view();
            double x = page.width() <= view.width() ? scroller.rangeX() / 2.0 : view.x();
            int above =
                    target == 0 ? layout.spacing().margin() : layout.spacing().gap();
            flow.scrollTo(x, (double) page.y() - above);
            moveCurrentTo(target);
        });
    }

    /** Zooms about the middle of the view. */
    public void setZoom(Zoom next) {
        zoomAbout(next, getWidth() / 2, next instanceof Zoom.Fit ? 0 : getHeight() / 2);
    }

    public void zoomIn() {
        setZoom(new Zoom.Fixed(factor.get()).larger());
    }

    public void zoomOut() {
        if (factor.get() > Zoom.SMALLEST) {
            setZoom(new Zoom.Fixed(factor.get()).smaller());
        }
    }

    /** Handles the keys that scroll, and consumes the event if it was one. */
    public void scrollByKey(KeyEvent event) {
        if (event.isShortcutDown() || event.isAltDown()) {
            return;
        }
        switch (event.getCode()) {
            case DOWN, KP_DOWN -> flow.scrollBy(0, LINE);
            case UP, KP_UP -> flow.scrollBy(0, -LINE);
            case RIGHT, KP_RIGHT -> sideways(1);
            case LEFT, KP_LEFT -> sideways(-1);
            case PAGE_DOWN -> scrollScreen(1);
            case PAGE_UP -> scrollScreen(-1);
            case SPACE -> scrollScreen(event.isShiftDown() ? -1 : 1);
            default -> {
                return;
            }
        }
        event.consume();
    }

    @Override
    protected void layoutChildren() {
        flow.resize(getWidth(), getHeight());
        flow.layout();
        if (!flow.scroller().isEmpty()) {
            moveCurrentTo(position.get());
        }
    }

    private PageLayout arrange(Pages pages, double width, double height, double scale) {
        Zoom chosen = zoom.get();
        double roomAcross = Math.max(1, width - 2 * MARGIN);
        double roomDown = Math.max(1, height - 2 * GAP);
        return new PageLayout(
                pages,
                size -> chosen.factor(size, roomAcross, roomDown) * Zoom.LAYOUT_PIXELS_PER_POINT * scale,
                new PageLayout.Spacing((int) (MARGIN * scale), (int) (GAP * scale), 0));
    }

    private void moveCurrentTo(int wanted) {
        PageLayout layout = flow.scroller().layout();
        position.set(layout.pages().clamp(wanted));
        factor.set(layout.pixelsPerPoint(position.get()) / Zoom.LAYOUT_PIXELS_PER_POINT / flow.scale());
    }

    private void zoomBy(double ratio, double x, double y) {
        if (ratio > 1 || (ratio < 1 && factor.get() > Zoom.SMALLEST)) {
            zoomAbout(new Zoom.Fixed(factor.get() * ratio), x, y);
        }
    }

    private void zoomAbout(Zoom next, double x, double y) {
        int current = position.get();
        zoom.set(next);
        flow.rearrangeAbout(x, y);
        Scroller scroller = flow.scroller();
        if (scroller.isEmpty()) {
            return;
        }
        boolean stillInView =
                !scroller.layout().box(current).partIn(scroller.view()).isEmpty();
        if (next == Zoom.Fit.PAGE || (next == Zoom.Fit.WIDTH && !stillInView)) {
            goTo(current);
        } else {
            moveCurrentTo(stillInView ? current : scroller.mostVisible());
        }
    }

    private void scrollScreen(int direction) {
        if (zoom.get() == Zoom.Fit.PAGE) {
            goTo(position.get() + direction);
        } else {
            flow.scrollBy(0, direction * Math.max(LINE, getHeight() - SCREEN_OVERLAP));
        }
    }

    /** With nothing to scroll to on either side, these keys turn the page. */
    private void sideways(int direction) {
        if (flow.scroller().rangeX() > 1) {
            flow.scrollBy(direction * LINE, 0);
        } else {
            goTo(position.get() + direction);
        }
    }

    private void pan(MouseEvent event) {
        flow.scrollBy(dragged.getX() - event.getX(), dragged.getY() - event.getY());
        dragged = new Point2D(event.getX(), event.getY());
    }
}
