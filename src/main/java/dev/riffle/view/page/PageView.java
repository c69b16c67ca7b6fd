package dev.riffle.view.page;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.async.Registration;
import dev.riffle.document.Document;
import dev.riffle.document.marks.DocumentMarks;
import dev.riffle.document.render.Viewport;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.survey.Tidying;
import dev.riffle.document.text.DocumentOutline;
import dev.riffle.document.text.Search;
import dev.riffle.model.Target;
import dev.riffle.model.compare.PageChanges;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.layout.Zoom;
import dev.riffle.model.text.PageDetails;
import dev.riffle.model.text.Selection;
import dev.riffle.view.Typing;
import dev.riffle.view.flow.Appearance;
import dev.riffle.view.flow.ChangeLayer;
import dev.riffle.view.flow.Navigator;
import dev.riffle.view.flow.PageFlow;
import dev.riffle.view.flow.PageNode;
import dev.riffle.view.flow.Spot;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.ObservableList;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** A document's pages, to scroll through, zoom, search and select from. */
public final class PageView extends Region {
    private static final PseudoClass PRESENTING = PseudoClass.getPseudoClass("presenting");

    private final Appearance appearance;
    private final Document document;
    private final PageFlow flow;
    private final Navigator navigator;
    private final PageZoom zoom;
    private final OverlayTiles overlay;
    private final ScrollKeys keys;
    private final LinkCursor links;
    private final SelectTool selecting;
    private final ActiveTool tool;
    private final FloatingPane floating = new FloatingPane(this);
    private final HitMarks hitMarks = new HitMarks();
    private final List<Runnable> onLaidOut = new CopyOnWriteArrayList<>();
    private final ObjectProperty<Selection> selection = new SimpleObjectProperty<>(this, "selection", Selection.NONE);

    private @Nullable ScrubPreview scrub;
    private ChangeLayer.Show changesShown = ChangeLayer.Show.NOTHING;
    private Optional<PageChanges.Change> currentChange = Optional.empty();
    private Consumer<Target> onOtherLink = target -> {};
    private boolean followsSearch = true;

    public PageView(Appearance appearance) {
        this.document = appearance.document();
        this.appearance = appearance;

        flow = new PageFlow(
                appearance,
                new TrimmedPages(appearance, () -> navigator().position()),
                Viewport.Kind.PAGES,
                (pages, width, height, scale) -> zoom().arrange(pages, width, height, scale),
                this::newNode);
        overlay = new OverlayTiles(document);
        navigator = new Navigator(document, flow);
        zoom = new PageZoom(this, appearance, flow, navigator);

        keys = new ScrollKeys(
                flow,
                navigator,
                () -> zoom.inUse() == Zoom.Fit.PAGE,
                () -> document.hints().rightToLeft());
        Hover hover = new Hover(appearance, floating::hasCard);
        selecting = new SelectTool(document, flow, hover, selection, this::clicked);
        tool = new ActiveTool(flow, selecting);
        links = new LinkCursor(flow, navigator, hover, this::follow);

        flow.scrubbingProperty().addListener((property, before, now) -> requestLayout());
        getChildren().addAll(flow, hitMarks.node(), tool.node(), hover.node(), floating);
        flow.takeWheelFrom(floating);
        floating.getChildren().subscribe(hover::hide);
        getStyleClass().add("page-view");
        setAccessibleText("Pages");
        setFocusTraversable(true);

        flow.refreshOn(Highlights.EVENTS);
        flow.refreshOn(ChangeLayer.EVENTS);
        flow.refreshOn(List.of(Tidying.ContentFound.class, DocumentMarks.Read.class));
        flow.refreshOn(OverlayTiles.EVENTS);
        document.on(Search.HitChosen.class, chosen -> {
            if (followsSearch) {
                navigator.reveal(chosen.hit());
            }
        });
        document.on(DocumentOutline.Changed.class, changed -> requestLayout());
        selection.addListener((property, before, now) -> flow.requestLayout());
        navigator.positionProperty().addListener((property, before, now) -> requestLayout());
        appearance.onChange(() -> {
            pseudoClassStateChanged(PRESENTING, appearance.isPresenting());
            zoom.rearrange();
        });
        document.on(DocumentEvent.PagesChanged.class, changed -> {
            selecting.forget();
            selection.set(Selection.NONE);
        });

        setOnKeyPressed(this::keyPressed);
        setOnScroll(zoom::zoomByWheel);
        setOnZoom(event -> zoom.zoomBy(event.getZoomFactor(), event.getX(), event.getY()));
        flow.addEventFilter(MouseEvent.MOUSE_PRESSED, this::pressed);
        flow.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> ignoreIfUnsized(event, event.getX(), event.getY()));
        flow.addEventFilter(
                ContextMenuEvent.CONTEXT_MENU_REQUESTED, event -> ignoreIfUnsized(event, event.getX(), event.getY()));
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
        floating.prepare();
        return floating.getChildren();
    }

    /** After a dialog or another tab: the keyboard goes back into a field or a comment that it was in. */
    public void resumeFocus() {
        floating.resumeFocus();
    }

    @CanIgnoreReturnValue
    public Registration addOnLaidOut(Runnable listener) {
        onLaidOut.add(listener);
        return () -> onLaidOut.remove(listener);
    }

    public Navigator navigator() {
        return navigator;
    }

    public Document document() {
        return document;
    }

    /** Shows a comparison's changes. With {@code RINGS}, each page is also laid over its earlier version. */
    public void showChanges(ChangeLayer.Show show, Optional<PageChanges.Change> current) {
        if (show != changesShown) {
            overlay.setOn(show == ChangeLayer.Show.RINGS);
            flow.setSource(show == ChangeLayer.Show.RINGS ? overlay : null);
        }
        changesShown = show;
        currentChange = current;
        flow.requestLayout();
    }

    public boolean isOverlaid() {
        return changesShown == ChangeLayer.Show.RINGS;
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

    /** Takes over the place, zoom, rotation and layout of another view of the same document. */
    public void takePlaceOf(PageView other) {
        appearance.rotationProperty().set(other.appearance.rotationProperty().get());
        appearance.spreadProperty().set(other.appearance.spreadProperty().get());
        appearance
                .continuousProperty()
                .set(other.appearance.continuousProperty().get());
        zoom.set(other.zoom.chosenProperty().get());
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

    public PageZoom zoom() {
        return zoom;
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
        zoom.measureFactor();
        placeScrubPreview();
        hitMarks.show(document.search().results(), flow.scroller().layout(), getWidth(), getHeight());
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
        scrub.showBeside(flow, appearance.pages().clamp(navigator.position()));
    }

    private PageNode newNode() {
        return new PageNode(
                appearance,
                overlay,
                List.of(
                        new ChangeLayer(document, () -> changesShown, () -> currentChange),
                        new Highlights(document, OptionalInt::of, selection::get),
                        new CommentSigns(appearance)));
    }

    private void keyPressed(KeyEvent event) {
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
    }

    private void pressed(MouseEvent event) {
        requestFocus();
        if (event.getButton() == MouseButton.BACK) {
            navigator.back();
        } else if (event.getButton() == MouseButton.FORWARD) {
            navigator.forward();
        }
    }

    /** A mark on a page whose size is only guessed would get the wrong size. */
    private void ignoreIfUnsized(InputEvent event, double x, double y) {
        if (!flow.scroller().isEmpty()
                && !PageFlow.isOnControl(event)
                && !document.workingCopy()
                        .original()
                        .knowsSizeOf(Spot.at(flow, x, y).page())) {
            event.consume();
        }
    }

    private void clicked(Optional<Target> link) {
        link.ifPresentOrElse(this::follow, () -> {
            if (appearance.isPresenting()) {
                selection.set(Selection.NONE);
                navigator.turnPages(1);
            }
        });
    }
}
