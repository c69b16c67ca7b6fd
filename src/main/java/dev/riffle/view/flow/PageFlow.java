package dev.riffle.view.flow;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.async.Registration;
import dev.riffle.document.Document;
import dev.riffle.document.render.DrawnTile;
import dev.riffle.document.render.Renderer;
import dev.riffle.document.render.Viewport;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.model.Look;
import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import dev.riffle.model.Rect;
import dev.riffle.model.Tile;
import dev.riffle.model.layout.Box;
import dev.riffle.model.layout.PageLayout;
import dev.riffle.view.Nodes;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.InputEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/**
 * A scrolling list of pages in which only the visible ones have nodes. It tells its document what it wants drawn. The
 * page view, the thumbnail strip and the overview are each one of these, and differ in their layout and their cells.
 */
public final class PageFlow extends Region {
    /** Lays pages out for a view of a size in layout pixels, at a scale. */
    public interface Arrangement {
        PageLayout arrange(Pages pages, double width, double height, double scale);
    }

    /** What a layout was made for. A change to any of it needs a new one. */
    private record Basis(Pages pages, Look look, double width, double height, double scale) {}

    /** A pause this long ends a burst of zoom steps, a resize or a fling. */
    private static final javafx.util.Duration RESIZE_PAUSE = javafx.util.Duration.millis(120);

    /** A resize that comes this long after the last one is not part of a burst. */
    private static final Duration LONE_RESIZE = Duration.ofMillis(300);

    /** How far beyond the view, in layout pixels, a cell reaches, so that its own edge is never seen there. */
    private static final int OVERHANG = 48;

    /** Without a GPU, stretching a thumbnail over the view takes longer than drawing most pages. */
    private static final boolean STRETCHES_SLOWLY = !Platform.isSupported(ConditionalFeature.SCENE3D);

    private final Appearance appearance;
    private final Document document;
    private final Supplier<Pages> pages;
    private final Viewport.Kind kind;
    private final Arrangement arrangement;
    private final Scroller scroller;
    private final CellPool cells;
    private final Pace pace = new Pace();
    private final Glide glide = new Glide(this::glideBy);
    private final ReadOnlyBooleanWrapper scrubbing = new ReadOnlyBooleanWrapper();
    private final PauseTransition resizePause = new PauseTransition(RESIZE_PAUSE);
    private final ObservableValue<Number> renderScale = sceneProperty()
            .flatMap(Scene::windowProperty)
            .flatMap(Window::renderScaleXProperty)
            .orElse(1.0);

    private @Nullable ScrollBars bars;
    private @Nullable Basis basis;
    private @Nullable Runnable whenArranged;
    private final List<Runnable> onMoved = new CopyOnWriteArrayList<>();
    private boolean looksAhead = true;
    private @Nullable Tiles source;
    private Viewport published;
    private Box lastView = new Box(0, 0, 0, 0);
    private long resizedNanos = System.nanoTime() - 2 * LONE_RESIZE.toNanos();

    /** During a burst of zoom steps or resizes, the pixels at hand are stretched. */
    private boolean resizing;

    /** While the view moves further in a frame than was drawn ahead, nothing is drawn ahead. */
    private boolean leaping;

    /** A flow of the document's own pages. */
    public PageFlow(Appearance appearance, Viewport.Kind kind, Arrangement arrangement, Supplier<PageCell> newCell) {
        this(appearance, appearance::pages, kind, arrangement, newCell);
    }

    /** The supplier gives the same object until the pages change. */
    public PageFlow(
            Appearance appearance,
            Supplier<Pages> pages,
            Viewport.Kind kind,
            Arrangement arrangement,
            Supplier<PageCell> newCell) {
        this.pages = pages;
        this.appearance = appearance;
        this.document = appearance.document();
        this.kind = kind;
        this.arrangement = arrangement;
        this.scroller = new Scroller(kind);
        this.cells = new CellPool(newCell, kind);
        this.published = Viewport.empty(kind);

        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        setClip(clip);
        getChildren().add(cells.node());

        document.on(Renderer.Drawn.class, drawn -> requestLayout());
        document.on(DocumentEvent.PagesChanged.class, changed -> requestLayout());
        document.on(DocumentEvent.Edited.class, edited -> requestLayout());
        appearance.onChange(this::requestLayout);
        appearance.liftedProperty().addListener((property, before, now) -> requestLayout());
        renderScale.addListener((property, before, now) -> requestLayout());
        sceneProperty().addListener((property, before, now) -> leaveOrEnter(now));
        resizePause.setOnFinished(event -> {
            resizing = false;
            leaping = false;
            requestLayout();
        });
        setOnScroll(this::wheel);
    }

    /** Runs after each scroll that the user made, or that was asked for. */
    @CanIgnoreReturnValue
    public Registration addOnMoved(Runnable listener) {
        onMoved.add(listener);
        return () -> onMoved.remove(listener);
    }

    /** For cells that show more than pixels: they are filled again after each of these events. */
    public void refreshOn(List<Class<? extends DocumentEvent>> kinds) {
        kinds.forEach(kind -> document.on(kind, event -> requestLayout()));
    }

    /** Whether pages near the view are drawn before they are needed. */
    public void setLooksAhead(boolean looksAhead) {
        this.looksAhead = looksAhead;
    }

    /** For cells that mix several pages' pixels, all of which must then be drawn. Null means each cell's own page. */
    public void setSource(@Nullable Tiles source) {
        this.source = source;
    }

    /** For a node that lies over the flow: the wheel scrolls the flow from there too. */
    public void takeWheelFrom(Node above) {
        above.setOnScroll(event -> {
            event.consume();
            fireEvent(event.copyFor(this, this));
        });
    }

    public Scroller scroller() {
        return scroller;
    }

    public double scale() {
        return renderScale.getValue().doubleValue();
    }

    /** Runs a move now, or as soon as there are pages and room to show them. A later move replaces a waiting one. */
    public void whenArranged(Runnable move) {
        whenArranged = move;
        arrangeIfNeeded();
        requestLayout();
    }

    boolean isArranged() {
        return whenArranged == null && !scroller.isEmpty();
    }

    /** Arranges anew, keeping the spot under a point of the view in place. The point is in layout pixels. */
    public void rearrangeAbout(double x, double y) {
        basisNow().ifPresent(now -> arrange(now, x / now.width(), y / now.height(), true));
    }

    /** Distances are in layout pixels. */
    public void scrollBy(double dx, double dy) {
        move(() -> scroller.scrollBy(dx * scale(), dy * scale()));
    }

    /** The place is in device pixels. */
    public void scrollTo(double x, double y) {
        move(() -> scroller.scrollTo(x, y));
    }

    /** Scrolls as little as shows the whole of a page and its caption, or centres it if it was far away. */
    public void bringIntoView(int position) {
        PageLayout layout = scroller.layout();
        Box view = scroller.view();
        Box row = layout.rowOf(layout.pages().clamp(position));
        long bottom = row.bottom() + layout.spacing().margin();
        long nearest = Math.min(row.y(), Math.max(view.y(), bottom - view.height()));
        boolean far = Math.abs(nearest - view.y()) > view.height();
        scrollTo((double) view.x(), far ? (row.y() + bottom - view.height()) / 2.0 : nearest);
    }

    /** From a point of this node, in layout pixels, to the layout's device pixels. */
    public Point2D toLayout(Point2D point) {
        return point.multiply(scale())
                .add((double) scroller.view().x(), (double) scroller.view().y());
    }

    /** The page, with its caption, at a point of this node. */
    public OptionalInt positionUnder(double x, double y) {
        Point2D at = toLayout(new Point2D(x, y));
        PageLayout layout = scroller.layout();
        return layout.positionsIn(new Box(0, (long) at.getY(), 1, 1))
                .filter(position -> at.getX() >= layout.box(position).x()
                        && at.getX() < layout.box(position).right())
                .findFirst();
    }

    /** Whether an event is for a scroll bar or a notice, rather than for the pages. */
    public static boolean isOnControl(InputEvent event) {
        return Nodes.isWithin(
                (Node) event.getTarget(), node -> node instanceof ScrollBar || node instanceof ProblemNotice);
    }

    /** Whether the vertical scroll bar is being held. */
    public ReadOnlyBooleanProperty scrubbingProperty() {
        return scrubbing.getReadOnlyProperty();
    }

    /** The position says which row a paged view is to be in. */
    void scrollTo(double x, double y, int position) {
        move(() -> scroller.scrollTo(x, y, position));
    }

    /** For a flow that is about to be shown at a size: its pages are drawn while the window lays out its first frame. */
    public void askAhead(double width, double height) {
        resize(width, height);
        arrangeIfNeeded();
        sayWhatIsWanted();
    }

    @Override
    protected void layoutChildren() {
        arrangeIfNeeded();
        sayWhatIsWanted();
        placeCells(scroller.view());
        if (bars != null) {
            bars.layOut(getWidth(), getHeight());
        }
    }

    /** Whether anything of the visible pages has been drawn. */
    public boolean hasPixels() {
        return published.visible().stream()
                .flatMap(demand -> demand.tiles().stream())
                .anyMatch(tile -> document.renderer().drawn(tile).isPresent());
    }

    /** Whether all that is visible of a page has been drawn as it now is. */
    public boolean isSharp(PageId page) {
        return published.visible().stream()
                .filter(demand -> demand.page().equals(page))
                .flatMap(demand -> demand.tiles().stream())
                .allMatch(tile -> document.renderer()
                        .drawn(tile)
                        .filter(DrawnTile::finished)
                        .isPresent());
    }

    /** They are the only controls in a flow, and loading the first control takes JavaFX long. */
    public void addScrollBars() {
        if (bars == null) {
            bars = new ScrollBars(scroller, this::scrollTo);
            scrubbing.bind(bars.heldProperty());
            getChildren().addAll(bars.nodes());
            requestLayout();
        }
    }

    private boolean glideBy(Point2D step) {
        boolean hasRoom = getScene() != null && scroller.hasRoomFor(step.getX(), step.getY());
        if (hasRoom) {
            shift(() -> scroller.scrollBy(step.getX() * scale(), step.getY() * scale()));
        }
        return hasRoom;
    }

    /** Scrolls, and ends any glide that is under way. */
    private void move(Runnable move) {
        glide.stop();
        shift(move);
        if (kind == Viewport.Kind.PAGES && !published.visible().isEmpty()) {
            // The engine can be at work before the next frame begins. A new view waits, since its size may yet change.
            sayWhatIsWanted();
        }
    }

    private void shift(Runnable move) {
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
                : Optional.of(new Basis(pages.get(), appearance.look(), getWidth(), getHeight(), scale()));
    }

    private void arrangeIfNeeded() {
        Optional<Basis> now = basisNow();
        if (now.isEmpty()) {
            return;
        }
        if (!now.get().equals(basis)) {
            // A lone change of size, such as maximising, is drawn at once.
            // Dragging an edge is a burst from its second step on.
            boolean lone = System.nanoTime() - resizedNanos > LONE_RESIZE.toNanos();
            resizedNanos = basis == null || scroller.isEmpty() ? resizedNanos : System.nanoTime();
            arrange(now.get(), 0.5, 0, !lone);
        }
        Runnable move = whenArranged;
        if (move != null && !scroller.isEmpty()) {
            whenArranged = null;
            move.run();
        }
    }

    /** The spot at a point of the view, given as fractions of its size, stays in place. */
    private void arrange(Basis now, double across, double down, boolean moreMayFollow) {
        boolean resized = basis == null || (basis.pages().equals(now.pages()) && basis.look() == now.look());
        basis = now;
        scroller.rearrange(
                arrangement.arrange(now.pages(), now.width(), now.height(), now.scale()),
                (int) Math.ceil(now.width() * now.scale()),
                (int) Math.ceil(now.height() * now.scale()),
                across,
                down);
        lastView = scroller.view();
        // With nothing to stretch, as when the window manager sizes a new window, waiting would only delay the page.
        if (resized && moreMayFollow && (resizing || hasPixels())) {
            resizing = true;
            resizePause.playFromStart();
        }
        requestLayout();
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
            cell.show(new PageCell.Place(
                    position,
                    layout.pages().captionAt(position),
                    layout.raster(position),
                    shown,
                    page.partIn(screen),
                    scale,
                    pace.isFast() && STRETCHES_SLOWLY));
        });
    }

    /** Replaces each page by all that must be drawn for it, which with an overlay includes its earlier version. */
    private List<Viewport.Demand> withParts(List<Viewport.Demand> demands) {
        Tiles from = source;
        return from == null
                ? demands
                : demands.stream()
                        .flatMap(demand -> from.partsOf(new Tile(demand.raster(), demand.drawnArea())).stream())
                        .map(part -> new Viewport.Demand(part.raster(), part.area()))
                        .toList();
    }

    private void sayWhatIsWanted() {
        Box view = scroller.view();
        double screens = lastView.height() == 0 ? 0 : Math.abs(view.y() - lastView.y()) / (double) view.height();
        lastView = view;
        boolean leap = screens > pace.screensAhead();
        leaping |= leap;
        pace.moved(leap || kind == Viewport.Kind.THUMBNAILS ? 0 : screens, System.nanoTime());
        if (leap || pace.isFast()) {
            resizePause.playFromStart();
        }
        publish(new Viewport(
                kind,
                withParts(scroller.visible()),
                leaping || !looksAhead ? List.of() : withParts(scroller.nearby(pace.screensAhead())),
                resizing));
    }

    private void publish(Viewport viewport) {
        if (!viewport.equals(published)) {
            published = viewport;
            document.renderer().show(this, viewport);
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
            Point2D step = Wheel.distance(event);
            if (Wheel.isNotch(event) && scroller.hasRoomFor(step.getX(), step.getY())) {
                glide.add(step);
            } else {
                scrollBy(step.getX(), step.getY());
            }
            event.consume();
        }
    }
}
