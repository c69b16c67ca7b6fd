package dev.riffle.view.page;

import dev.riffle.model.Pages;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.layout.Layouts;
import dev.riffle.model.layout.PageLayout;
import dev.riffle.model.layout.Zoom;
import dev.riffle.view.flow.Appearance;
import dev.riffle.view.flow.Navigator;
import dev.riffle.view.flow.PageFlow;
import dev.riffle.view.flow.PagePlace;
import dev.riffle.view.flow.Spot;
import dev.riffle.view.flow.Wheel;
import java.util.Optional;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.geometry.Rectangle2D;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;

/** How large a page view's pages are: the chosen zoom, the layout that it gives, and what stays in view when that changes. */
public final class PageZoom {
    // In layout pixels.
    private static final int MARGIN = 20;
    private static final int GAP = 14;

    private static final double ZOOM_PER_NOTCH = 1.2;

    private final Region view;
    private final Appearance appearance;
    private final PageFlow flow;
    private final Navigator navigator;
    private final ReadOnlyObjectWrapper<Zoom> zoom = new ReadOnlyObjectWrapper<>(this, "zoom", Zoom.Fit.WIDTH);
    private final ReadOnlyDoubleWrapper factor = new ReadOnlyDoubleWrapper(this, "factor", 1);

    PageZoom(Region view, Appearance appearance, PageFlow flow, Navigator navigator) {
        this.view = view;
        this.appearance = appearance;
        this.flow = flow;
        this.navigator = navigator;
    }

    public ReadOnlyObjectProperty<Zoom> chosenProperty() {
        return zoom.getReadOnlyProperty();
    }

    /** How large the current page is shown. 1 is actual size. */
    public ReadOnlyDoubleProperty factorProperty() {
        return factor.getReadOnlyProperty();
    }

    /** A presentation shows whole pages, whatever zoom was chosen. */
    Zoom inUse() {
        return appearance.isPresenting() ? Zoom.Fit.PAGE : zoom.get();
    }

    /** A fit keeps the top of the view in place, and a fixed zoom its middle. */
    public void set(Zoom next) {
        zoomAbout(next, view.getWidth() / 2, next instanceof Zoom.Fit ? 0 : view.getHeight() / 2);
    }

    public void zoomIn() {
        set(new Zoom.Fixed(factor.get()).larger());
    }

    public void zoomOut() {
        if (factor.get() > Zoom.SMALLEST) {
            set(new Zoom.Fixed(factor.get()).smaller());
        }
    }

    public void zoomByWheel(ScrollEvent event) {
        zoomBy(Math.pow(ZOOM_PER_NOTCH, Wheel.notches(event)), event.getX(), event.getY());
    }

    /** The spot under the point, which is in the view's layout pixels, stays where it is. */
    void zoomBy(double ratio, double x, double y) {
        if (ratio > 1 || (ratio < 1 && factor.get() > Zoom.SMALLEST)) {
            zoomAbout(new Zoom.Fixed(factor.get() * ratio), x, y);
        }
    }

    /** Fills the view with an area of a page, as its file shows it. Back returns to the place. */
    public void zoomTo(int position, Area area) {
        Rectangle2D seen = PagePlace.at(flow, position).toView(area);
        if (seen.getWidth() > 0 && seen.getHeight() > 0) {
            double now = PagePlace.at(flow, position).zoom() / Zoom.LAYOUT_PIXELS_PER_POINT;
            navigator.remember();
            set(new Zoom.Fixed(now
                    * Math.min(
                            (view.getWidth() - MARGIN) / seen.getWidth(),
                            (view.getHeight() - MARGIN) / seen.getHeight())));
            navigator.centreOn(
                    new Spot(position, appearance.pages().get(position).id(), area.middleX(), area.middleY()));
        }
    }

    /** Another flow of the same size can use it to look alike. */
    public PageLayout arrange(Pages pages, double width, double height, double scale) {
        Zoom chosen = inUse();
        int margin = appearance.isPresenting() ? 0 : MARGIN;
        int gap = appearance.isPresenting() ? 0 : GAP;
        int columns = appearance.spread().columns();
        double roomAcross = Math.max(1, (width - 2 * margin - (columns - 1) * gap / 2.0) / columns);
        double roomDown = Math.max(1, height - 2 * gap);
        flow.scroller().setPaged(appearance.isPaged());
        return Layouts.spreads(
                pages,
                Layouts.rasters(
                        pages,
                        size -> chosen.factor(size, roomAcross, roomDown) * Zoom.LAYOUT_PIXELS_PER_POINT * scale,
                        appearance.look()),
                new PageLayout.Spacing((int) (margin * scale), (int) (gap * scale), 0),
                appearance.spread(),
                appearance.document().hints().rightToLeft(),
                appearance.isPaged() ? (int) Math.ceil(height * scale) : 0);
    }

    /** A fit has a factor only once the pages are laid out, and it can differ from page to page. */
    void measureFactor() {
        PageLayout layout = flow.scroller().layout();
        if (!flow.scroller().isEmpty()) {
            int position = layout.pages().clamp(navigator.position());
            double points = layout.pages().get(position).size().widthPoints();
            factor.set(
                    inUse() instanceof Zoom.Fixed fixed
                            ? fixed.factor()
                            : layout.raster(position).width() / points / Zoom.LAYOUT_PIXELS_PER_POINT / flow.scale());
        }
    }

    /** After the appearance has changed: lays the pages out anew, without losing the reader's place. */
    void rearrange() {
        int current = navigator.position();
        PageLayout before = flow.scroller().layout();
        Optional<Spot> middle = flow.scroller().isEmpty()
                ? Optional.empty()
                : Optional.of(Spot.at(flow, view.getWidth() / 2, view.getHeight() / 2));
        flow.rearrangeAbout(view.getWidth() / 2, 0);
        PageLayout after = flow.scroller().layout();
        middle.ifPresent(spot -> {
            boolean turned = before.raster(0).rotation() != after.raster(0).rotation();
            if (turned && inUse() instanceof Zoom.Fixed) {
                navigator.centreOn(spot);
            } else if (turned || after.height() != before.height()) {
                navigator.goTo(current);
            }
        });
    }

    private void zoomAbout(Zoom next, double x, double y) {
        if (appearance.isPresenting()) {
            return;
        }
        int current = navigator.position();
        zoom.set(next);
        flow.rearrangeAbout(x, y);
        if (!flow.scroller().isEmpty()
                && (next == Zoom.Fit.PAGE || (next == Zoom.Fit.WIDTH && !navigator.isInView(current)))) {
            navigator.goTo(current);
        }
        navigator.keepCurrentInView();
        measureFactor();
    }
}
