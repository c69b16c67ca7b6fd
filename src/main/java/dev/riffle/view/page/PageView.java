package dev.riffle.view.page;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.async.Registration;
import dev.riffle.document.Document;
import dev.riffle.document.render.Viewport;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.text.DocumentOutline;
import dev.riffle.document.text.Hit;
import dev.riffle.document.text.Search;
import dev.riffle.model.Area;
import dev.riffle.model.Pages;
import dev.riffle.model.Target;
import dev.riffle.model.compare.PageChanges;
import dev.riffle.model.layout.Layouts;
import dev.riffle.model.layout.PageLayout;
import dev.riffle.model.layout.Zoom;
import dev.riffle.model.text.PageDetails;
import dev.riffle.model.text.Selection;
import dev.riffle.view.Typing;
import dev.riffle.view.flow.Appearance;
import dev.riffle.view.flow.ChangeLayer;
import dev.riffle.view.flow.Navigator;
import dev.riffle.view.flow.PageFlow;
import dev.riffle.view.flow.PagePlace;
import dev.riffle.view.flow.Sheet;
import dev.riffle.view.flow.Spot;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.ObservableList;
import javafx.css.PseudoClass;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** A document's pages, to scroll through, zoom, search and select from. */
public final class PageView extends Region {
    // In layout pixels.
    private static final int MARGIN = 20;
    private static final int GAP = 14;

    private static final double ZOOM_PER_NOTCH = 1.2;
    private static final PseudoClass PRESENTING = PseudoClass.getPseudoClass("presenting");

    private final Appearance appearance;
    private final Document document;
    private final Overlay overlay;
    private ChangeLayer.Show changesShown = ChangeLayer.Show.NOTHING;
    private Optional<PageChanges.Change> currentChange = Optional.empty();
    private final LinkCursor links;
    private @Nullable ScrubPreview scrub;
    private Node lastFocused = this;
    private final PageFlow flow;
    private final Navigator navigator;
    private final ScrollKeys keys;
    private final Hover hover;
    private final SelectTool selecting;
    private final ActiveTool tool;
    private final Pane floating = new Pane();
    private final List<Runnable> onLaidOut = new CopyOnWriteArrayList<>();
    private final HitMarks marks = new HitMarks();
    private final ObjectProperty<Selection> selection = new SimpleObjectProperty<>(this, "selection", Selection.NONE);
    private final ReadOnlyObjectWrapper<Zoom> zoom = new ReadOnlyObjectWrapper<>(this, "zoom", Zoom.Fit.WIDTH);
    private final ReadOnlyDoubleWrapper factor = new ReadOnlyDoubleWrapper(this, "factor", 1);
    private Consumer<Target> onOtherLink = target -> {};
    private boolean followsSearch = true;

    public PageView(Appearance appearance) {
        this.document = appearance.document();
        this.appearance = appearance;

        flow = new PageFlow(appearance, Viewport.Kind.PAGES, this::arrange, this::newSheet);
        overlay = new Overlay(appearance);
        navigator = new Navigator(document, flow);
        navigator.setStart(() -> document.hints().opening().ifPresent(navigator::goTo));
        keys = new ScrollKeys(
                flow,
                navigator,
                () -> zoomInUse() == Zoom.Fit.PAGE,
                () -> document.hints().rightToLeft());
        hover = new Hover(appearance);
        selecting = new SelectTool(document, flow, hover, selection, this::clicked);
        tool = new ActiveTool(flow, selecting);
        links = new LinkCursor(flow, navigator, hover, this::follow);

        flow.scrubbingProperty().addListener((property, before, now) -> requestLayout());
        getChildren().addAll(flow, marks.node(), tool.overlay(), hover.node(), floating);
        floating.setPickOnBounds(false);
        floating.setOnScroll(event -> {
            event.consume();
            flow.fireEvent(event.copyFor(flow, flow));
        });
        getStyleClass().add("page-view");
        setAccessibleText("Pages");
        setFocusTraversable(true);

        flow.refreshOn(Highlights.EVENTS);
        flow.refreshOn(ChangeLayer.EVENTS);
        document.on(Search.HitChosen.class, chosen -> {
            if (followsSearch) {
                reveal(chosen.hit());
            }
        });
        document.on(DocumentOutline.Changed.class, changed -> requestLayout());
        selection.addListener((property, before, now) -> flow.requestLayout());
        navigator.positionProperty().addListener((property, before, now) -> requestLayout());
        appearance.onChange(this::restyle);
        document.on(DocumentEvent.PagesChanged.class, changed -> {
            selecting.forget();
            selection.set(Selection.NONE);
        });

        setOnKeyPressed(event -> {
            if (floating.isFocusWithin()) {
                // Typing never turns a page, or picks a tool.
                if (!Typing.isForWindow(event)) {
                    event.consume();
                }
                return;
            }
            tool.keyPressed(event);
            if (!event.isConsumed()) {
                links.handle(event);
                keys.handle(event);
            }
        });
        setOnScroll(event -> zoomByWheel(event));
        setOnZoom(event -> zoomBy(event.getZoomFactor(), event.getX(), event.getY()));
        flow.addEventFilter(MouseEvent.MOUSE_PRESSED, this::pressed);
    }

    public Appearance appearance() {
        return appearance;
    }

    public PageFlow flow() {
        return flow;
    }

    public ActiveTool tools() {
        return tool;
    }

    /** Over the pages, in the flow's coordinates. Whoever adds a node places it, {@linkplain #addOnLaidOut after each layout}. */
    public ObservableList<Node> floating() {
        if (getClip() == null) {
            Rectangle clip = new Rectangle();
            clip.widthProperty().bind(widthProperty());
            clip.heightProperty().bind(heightProperty());
            setClip(clip);
            sceneProperty().flatMap(Scene::focusOwnerProperty).subscribe(owner -> {
                if (equals(owner)
                        || Stream.iterate(owner, Objects::nonNull, Node::getParent)
                                .anyMatch(floating::equals)) {
                    lastFocused = owner;
                }
            });
        }
        return floating.getChildren();
    }

    /** After a dialog or another tab: the keyboard goes back into a field or a comment that it was in. */
    public void resumeFocus() {
        (lastFocused.getScene() == null ? this : lastFocused).requestFocus();
    }

    @CanIgnoreReturnValue
    public Registration addOnLaidOut(Runnable listener) {
        onLaidOut.add(listener);
        return () -> onLaidOut.remove(listener);
    }

    /** Whether anything of the visible pages has been drawn. */
    public boolean hasPixels() {
        return flow.hasPixels();
    }

    public Navigator navigator() {
        return navigator;
    }

    public Document document() {
        return document;
    }

    /** With only rings, each page is laid over its earlier version. */
    public void showChanges(ChangeLayer.Show show, Optional<PageChanges.Change> current) {
        if (show != changesShown) {
            overlay.setOn(show == ChangeLayer.Show.RINGS);
            flow.setSource(show == ChangeLayer.Show.RINGS ? overlay : null);
        }
        changesShown = show;
        currentChange = current;
        flow.requestLayout();
    }

    /** Shows the next or previous link or note of the current page, as if the pointer were on it. Enter follows a link. */
    public void stepToLink(int direction) {
        requestFocus();
        selecting.leaveHoverToKeys();
        links.step(direction);
    }

    public ObjectProperty<Selection> selectionProperty() {
        return selection;
    }

    public void selectAll() {
        selection.set(Selection.all(appearance.pages()));
    }

    public ReadOnlyObjectProperty<Zoom> zoomProperty() {
        return zoom.getReadOnlyProperty();
    }

    /** How large the current page is shown. 1 is actual size. */
    public ReadOnlyDoubleProperty factorProperty() {
        return factor.getReadOnlyProperty();
    }

    /** Hears of a click on any link that does not lead to one of these pages. The view itself opens nothing. */
    public void setOnOtherLink(Consumer<Target> onOtherLink) {
        this.onOtherLink = onOtherLink;
    }

    /** Hears of a click on a link with the middle button. */
    public void setOnMiddleClick(Consumer<Target> onLink) {
        selecting.setOnMiddleClick(onLink);
    }

    /** Hears of a click with Ctrl, or Cmd, that is on no link. */
    public void setOnShortcutClick(Consumer<Spot> onSpot) {
        selecting.setOnShortcutClick(onSpot);
    }

    /** Of a document's two views, only one goes to its hits. */
    public void setFollowsSearch(boolean follows) {
        followsSearch = follows;
    }

    /** Shows what another view of the same document shows, as that one does. */
    public void takePlaceOf(PageView other) {
        appearance.rotationProperty().set(other.appearance.rotationProperty().get());
        appearance.spreadProperty().set(other.appearance.spreadProperty().get());
        appearance
                .continuousProperty()
                .set(other.appearance.continuousProperty().get());
        setZoom(other.zoom.get());
        other.navigator.place().ifPresent(navigator::goTo);
    }

    /** The target of the link that the pointer was last on. */
    public Optional<Target> linkAtPointer() {
        return flow.scroller().isEmpty() ? Optional.empty() : selecting.link().map(PageDetails.Link::target);
    }

    public void follow(Target target) {
        if (target instanceof Target.Destination place
                && document.pages().positionOf(place.page()).isEmpty()) {
            onOtherLink.accept(new Target.Refused("its page is no longer in the document"));
        } else if (target instanceof Target.Destination place) {
            navigator.remember();
            navigator.goTo(place);
        } else if (target instanceof Target.Step step) {
            navigator.take(step);
        } else {
            onOtherLink.accept(target);
        }
    }

    /** Lets the reader drag a rectangle on a page. The area is one of the page as its file shows it. */
    public void pickRegion(BiConsumer<Integer, Area> onPicked) {
        tool.borrow(back -> new RegionTool(flow, navigator::position, onPicked, back));
        requestFocus();
    }

    /** Zooms about the middle of the view. */
    public void setZoom(Zoom next) {
        zoomAbout(next, getWidth() / 2, next instanceof Zoom.Fit ? 0 : getHeight() / 2);
    }

    /** Fills the view with an area of a page, as its file shows it. Back returns to the place. */
    public void zoomTo(int position, Area area) {
        Rectangle2D seen = PagePlace.at(flow, position).toView(area);
        if (seen.getWidth() > 0 && seen.getHeight() > 0) {
            double now = PagePlace.at(flow, position).zoom() / Zoom.LAYOUT_PIXELS_PER_POINT;
            navigator.remember();
            setZoom(new Zoom.Fixed(now
                    * Math.min((getWidth() - MARGIN) / seen.getWidth(), (getHeight() - MARGIN) / seen.getHeight())));
            navigator.centreOn(
                    new Spot(position, appearance.pages().get(position).id(), area.middleX(), area.middleY()));
        }
    }

    /** About the pointer. */
    public void zoomByWheel(ScrollEvent event) {
        zoomBy(
                Math.pow(ZOOM_PER_NOTCH, event.getDeltaY() / Math.max(40, event.getMultiplierY())),
                event.getX(),
                event.getY());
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
        keys.handle(event);
    }

    @Override
    protected void layoutChildren() {
        getManagedChildren().forEach(child -> child.resize(getWidth(), getHeight()));
        flow.layout();
        navigator.keepCurrentInView();
        measureFactor();
        placeScrubPreview();
        marks.show(document.search().results(), flow.scroller().layout(), getWidth(), getHeight());
        if (!flow.scroller().isEmpty()) {
            onLaidOut.forEach(Runnable::run);
        }
    }

    private void placeScrubPreview() {
        if (!flow.scrubbingProperty().get() || flow.scroller().isEmpty()) {
            getChildren().remove(scrub);
            return;
        }
        scrub = scrub == null ? new ScrubPreview(appearance) : scrub;
        if (scrub.getParent() == null) {
            getChildren().add(scrub);
            scrub.applyCss();
        }
        scrub.show(appearance.pages().clamp(navigator.position()));
        scrub.autosize();
        double along = (double) flow.scroller().view().y()
                / Math.max(1, flow.scroller().rangeY());
        scrub.relocate(
                snapPositionX(getWidth() - scrub.getWidth() - MARGIN),
                snapPositionY(GAP + along * (getHeight() - scrub.getHeight() - 2 * GAP)));
        scrub.layout();
    }

    private Sheet newSheet() {
        return new Sheet(
                appearance,
                overlay,
                List.of(
                        new ChangeLayer(document, () -> changesShown, () -> currentChange),
                        new Highlights(document, OptionalInt::of, selection::get)));
    }

    /** Another flow that is as large can have its pages laid out alike. */
    public PageLayout arrange(Pages pages, double width, double height, double scale) {
        Zoom chosen = zoomInUse();
        int margin = isPresenting() ? 0 : MARGIN;
        int gap = isPresenting() ? 0 : GAP;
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
                document.hints().rightToLeft(),
                appearance.isPaged() ? (int) Math.ceil(height * scale) : 0);
    }

    private void measureFactor() {
        PageLayout layout = flow.scroller().layout();
        if (!flow.scroller().isEmpty()) {
            int position = layout.pages().clamp(navigator.position());
            double points = layout.pages().get(position).size().widthPoints();
            factor.set(
                    zoomInUse() instanceof Zoom.Fixed fixed
                            ? fixed.factor()
                            : layout.raster(position).width() / points / Zoom.LAYOUT_PIXELS_PER_POINT / flow.scale());
        }
    }

    private void restyle() {
        pseudoClassStateChanged(PRESENTING, isPresenting());
        int current = navigator.position();
        PageLayout before = flow.scroller().layout();
        Optional<Spot> middle = flow.scroller().isEmpty()
                ? Optional.empty()
                : Optional.of(Spot.at(flow, getWidth() / 2, getHeight() / 2));
        flow.rearrangeAbout(getWidth() / 2, 0);
        PageLayout after = flow.scroller().layout();
        middle.ifPresent(spot -> {
            boolean turned = before.raster(0).rotation() != after.raster(0).rotation();
            if (turned && zoomInUse() instanceof Zoom.Fixed) {
                navigator.centreOn(spot);
            } else if (turned || after.height() != before.height()) {
                navigator.goTo(current);
            }
        });
    }

    private void zoomBy(double ratio, double x, double y) {
        if (ratio > 1 || (ratio < 1 && factor.get() > Zoom.SMALLEST)) {
            zoomAbout(new Zoom.Fixed(factor.get() * ratio), x, y);
        }
    }

    private void zoomAbout(Zoom next, double x, double y) {
        if (isPresenting()) {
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

    private void reveal(Hit hit) {
        navigator.reveal(
                hit.position(),
                details -> document.search().hitsIn(details.text().chars()).stream()
                        .skip(hit.ordinal())
                        .limit(1)
                        .flatMap(span -> details.text().areas(span).stream())
                        .findFirst());
    }

    private void pressed(MouseEvent event) {
        requestFocus();
        if (event.getButton() == MouseButton.BACK) {
            navigator.back();
        } else if (event.getButton() == MouseButton.FORWARD) {
            navigator.forward();
        }
    }

    private void clicked(Optional<Target> link) {
        link.ifPresentOrElse(this::follow, () -> {
            if (isPresenting()) {
                selection.set(Selection.NONE);
                navigator.turnPages(1);
            }
        });
    }

    private Zoom zoomInUse() {
        return isPresenting() ? Zoom.Fit.PAGE : zoom.get();
    }

    private boolean isPresenting() {
        return appearance.presentingProperty().get();
    }
}
