package dev.riffle.view;

import dev.riffle.model.Box;
import dev.riffle.model.Look;
import dev.riffle.model.PageLayout;
import dev.riffle.model.Pages;
import dev.riffle.model.Rect;
import dev.riffle.pipeline.OpenDocument;
import dev.riffle.pipeline.Viewport;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Scene;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/**
 * A scrolling list of pages in which only the visible ones have nodes. It tells its document what it wants drawn. The
 * page view and the thumbnail strip are both one of these, and differ in their layout and their cells.
 */
final class PageFlow extends Region {
    /** Lays pages out for a view of a size in layout pixels, at a scale. */
    interface Arrangement {
        PageLayout arrange(Pages pages, double width, double height, double scale);
    }

    private record Basis(Pages pages, Look look, double width, double height, double scale) {}

    /** A pause this long ends a burst of zoom steps, a resize or a fling. */
    private static final javafx.util.Duration SETTLE_TIME = javafx.util.Duration.millis(120);

    /** How far beyond the view, in layout pixels, a cell reaches, so that its own edge is never seen there. */
    private static final int OVERHANG = 48;

    private final Appearance appearance;
    private final OpenDocument document;
    private final Viewport.Kind kind;
    private final Arrangement arrangement;
    private final Scroller scroller;
    private final CellPool cells;
    private final ScrollBars bars;
    private final PauseTransition settle = new PauseTransition(SETTLE_TIME);
    private final ObservableValue<Number> renderScale = sceneProperty()
            .flatMap(Scene::windowProperty)
            .flatMap(Window::renderScaleXProperty)
            .orElse(1.0);

    private @Nullable Basis basis;
    private @Nullable Runnable whenArranged;
    private final List<Runnable> onMoved = new ArrayList<>();
    private boolean looksAhead = true;
    private Viewport published;
    private Box lastView = new Box(0, 0, 0, 0);
    private boolean resizing;
    private boolean leaping;

    PageFlow(Appearance appearance, Viewport.Kind kind, Arrangement arrangement, Supplier<PageCell> newCell) {
        this.appearance = appearance;
        this.document = appearance.document();
        this.kind = kind;
        this.arrangement = arrangement;
        this.scroller = new Scroller(kind == Viewport.Kind.PAGES);
        this.cells = new CellPool(newCell);
        this.bars = new ScrollBars(scroller, this::scrollTo);
        this.published = Viewport.empty(kind);

        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        setClip(clip);
        getChildren().add(cells.node());
        getChildren().addAll(bars.nodes());

        document.addListener(this::requestLayout);
        appearance.onChange(this::requestLayout);
        renderScale.addListener((property, before, now) -> requestLayout());
        sceneProperty().addListener((property, before, now) -> leaveOrEnter(now));
        settle.setOnFinished(event -> {
            resizing = false;
            leaping = false;
            requestLayout();
        });
        setOnScroll(this::wheel);
    }

    /** Runs after each scroll that the user made, or that was asked for. */
    void addOnMoved(Runnable listener) {
        onMoved.add(listener);
    }

    /** Whether pages near the view are drawn before they are needed. */
    void setLooksAhead(boolean looksAhead) {
        this.looksAhead = looksAhead;
    }

    Scroller scroller() {
        return scroller;
    }

    double scale() {
        return renderScale.getValue().doubleValue();
    }

    /** Runs a move now, or as soon as there are pages and room to show them. A later move replaces a waiting one. */
    void whenArranged(Runnable move) {
        whenArranged = move;
        arrangeIfNeeded();
        requestLayout();
    }

    /** Arranges anew, keeping the spot under a point of the view in place. The point is in layout pixels. */
    void rearrangeAbout(double x, double y) {
        basisNow().ifPresent(now -> arrange(now, x / now.width(), y / now.height()));
    }

    /** Distances are in layout pixels. */
    void scrollBy(double dx, double dy) {
        move(() -> scroller.scrollBy(dx * scale(), dy * scale()));
    }

    /** The place is in device pixels. */
    void scrollTo(double x, double y) {
        move(() -> scroller.scrollTo(x, y));
    }

    /** The position says which row a paged view is to be in. */
    void scrollTo(double x, double y, int position) {
        move(() -> scroller.scrollTo(x, y, position));
    }

    @Override
    protected void layoutChildren() {
        arrangeIfNeeded();
        Box view = scroller.view();
        if (lastView.height() > 0 && Math.abs(view.y() - lastView.y()) > 2 * view.height()) {
            leaping = true;
            settle.playFromStart();
        }
        lastView = view;
        placeCells(view);
        bars.layOut(getWidth(), getHeight());
        publish(new Viewport(
                kind, scroller.visible(), leaping || !looksAhead ? List.of() : scroller.nearby(), resizing));
    }

    private void move(Runnable move) {
        Box before = scroller.view();
        move.run();
        if (!scroller.view().equals(before)) {
            requestLayout();
            onMoved.forEach(Runnable::run);
        }
    }

    /** Empty while there is nowhere to show pages. */
    private Optional<Basis> basisNow() {
        return getScene() == null || getWidth() <= 0 || getHeight() <= 0
                ? Optional.empty()
                : Optional.of(new Basis(appearance.pages(), appearance.look(), getWidth(), getHeight(), scale()));
    }

    private void arrangeIfNeeded() {
        Optional<Basis> now = basisNow();
        if (now.isEmpty()) {
            return;
        }
        if (!now.get().equals(basis)) {
            arrange(now.get(), 0.5, 0);
        }
        Runnable move = whenArranged;
        if (move != null && !scroller.isEmpty()) {
            whenArranged = null;
            move.run();
        }
    }

    private void arrange(Basis now, double across, double down) {
        boolean resized = basis == null || (basis.pages().equals(now.pages()) && basis.look() == now.look());
        basis = now;
        scroller.rearrange(
                arrangement.arrange(now.pages(), now.width(), now.height(), now.scale()),
                (int) Math.ceil(now.width() * now.scale()),
                (int) Math.ceil(now.height() * now.scale()),
                across,
                down);
        lastView = scroller.view();
        if (resized && hasPixelsToStretch()) {
            resizing = true;
            settle.playFromStart();
        }
        requestLayout();
    }

    /** With nothing on screen yet, as when the window manager sizes a new window, waiting would only delay the page. */
    private boolean hasPixelsToStretch() {
        return resizing
                || published.visible().stream()
                        .flatMap(demand -> demand.tiles().stream())
                        .anyMatch(tile -> document.piece(tile).isPresent());
    }

    private void placeCells(Box view) {
        double scale = scale();
        PageLayout layout = scroller.layout();
        long overhang = Math.round(OVERHANG * scale);
        // A parent may have put this view between two device pixels.
        Point2D corner = localToScene(0, 0).multiply(scale);
        double shiftX = Math.rint(corner.getX()) - corner.getX();
        double shiftY = Math.rint(corner.getY()) - corner.getY();

        cells.keepOnly(layout.positionsIn(view).toArray(), (position, cell) -> {
            Box page = layout.box(position).moved(-view.x(), -view.y());
            Box screen = new Box(0, 0, view.width(), view.height());
            Rect shown = page.partIn(screen.grown(overhang, overhang));
            cell.setVisible(!shown.isEmpty());
            cell.resizeRelocate(
                    (page.x() + shown.x() + shiftX) / scale,
                    (page.y() + shown.y() + shiftY) / scale,
                    shown.width() / scale,
                    shown.height() / scale);
            cell.show(new PageCell.Place(position, layout.raster(position), shown, page.partIn(screen), scale));
        });
    }

    private void publish(Viewport viewport) {
        if (!viewport.equals(published)) {
            published = viewport;
            document.show(this, viewport);
        }
    }

    /** A view that is out of the scene, in a hidden tab or sidebar, wants nothing and holds nothing. */
    private void leaveOrEnter(@Nullable Scene scene) {
        if (scene == null) {
            cells.keepOnly(new int[0], (position, cell) -> {});
            publish(Viewport.empty(kind));
            resizing = false;
        }
        requestLayout();
    }

    private void wheel(ScrollEvent event) {
        if (!event.isShortcutDown()) {
            // A wheel's notch arrives as 40 pixels, which is a crawl through a document. Touchpads report true
            // distances.
            double boost = event.getMultiplierY() >= 40 ? 2.5 : 1;
            scrollBy(-event.getDeltaX() * boost, -event.getDeltaY() * boost);
            event.consume();
        }
    }
}
