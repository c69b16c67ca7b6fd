package dev.riffle.view.compare;

import dev.riffle.document.Document;
import dev.riffle.document.render.Viewport;
import dev.riffle.model.PageId;
import dev.riffle.model.compare.PageChanges;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.layout.Anchor;
import dev.riffle.model.layout.Box;
import dev.riffle.model.layout.PageLayout;
import dev.riffle.view.flow.Appearance;
import dev.riffle.view.flow.ChangeLayer;
import dev.riffle.view.flow.Navigator;
import dev.riffle.view.flow.PageFlow;
import dev.riffle.view.flow.PageNode;
import dev.riffle.view.flow.TurnedPages;
import dev.riffle.view.page.ActiveTool;
import dev.riffle.view.page.HandTool;
import dev.riffle.view.page.PageView;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

/** The earlier version of a comparison. It has the zoom of the page view beside it, and the two scroll in step. */
public final class EarlierView extends Region {
    private final PageView later;
    private final Document document;
    private final PageFlow flow;
    private final Navigator navigator;
    private final TurnedPages pages;
    private PageLayout followed = PageLayout.EMPTY;
    private boolean moving;

    EarlierView(PageView later, Supplier<Optional<PageChanges.Change>> current, Consumer<String> say) {
        this.later = later;
        document = later.document();
        Appearance appearance = later.appearance();
        pages = new TurnedPages(() -> document.changes().comparison().before(), appearance.rotationProperty());
        flow = new PageFlow(
                appearance,
                pages,
                Viewport.Kind.PAGES,
                later.zoom()::arrange,
                () -> new PageNode(
                        appearance, List.of(new ChangeLayer(document, () -> ChangeLayer.Show.ALL, current))));
        flow.addScrollBars();
        navigator = new Navigator(document, flow);
        new ActiveTool(flow, new HandTool(flow));
        flow.addEventFilter(MouseEvent.ANY, event -> {
            boolean drags =
                    later.tools().isPutAway() || later.tools().inUseProperty().get() instanceof HandTool;
            if (!drags && event.getButton() == MouseButton.PRIMARY && !PageFlow.isOnControl(event)) {
                event.consume();
                if (event.getEventType() == MouseEvent.MOUSE_PRESSED) {
                    say.accept("Tools work on the later version. The overlay shows both in one place.");
                }
            }
        });
        flow.refreshOn(ChangeLayer.EVENTS);
        getChildren().add(flow);
        getStyleClass().add("page-view");
        setAccessibleText("The earlier version");
        flow.addOnMoved(() -> carry(flow, later.flow()));
        later.flow().addOnMoved(() -> carry(later.flow(), flow));
        later.addOnLaidOut(this::followTheLayout);
        setOnScroll(later.zoom()::zoomByWheel);
    }

    /** Scrolls only itself, and only if the area is not in view yet. */
    void reveal(PageId page, Area area) {
        alone(() -> pages.get().positionOf(page).ifPresent(position -> navigator.reveal(position, area)));
        flow.requestLayout();
    }

    /** Goes to a removed page. The later view follows, to the gap that the page has left. */
    void goTo(PageId removed) {
        pages.get().positionOf(removed).ifPresent(navigator::goTo);
    }

    @Override
    protected void layoutChildren() {
        flow.resize(getWidth(), getHeight());
        followTheLayout();
    }

    /** The later view's layout changes with its zoom, its size and its look. */
    private void followTheLayout() {
        PageLayout layout = later.flow().scroller().layout();
        boolean isStale = !layout.equals(followed)
                || !flow.scroller().layout().pages().equals(pages.get())
                || flow.scroller().view().width() != (int) Math.ceil(getWidth() * flow.scale());
        if (getScene() != null && getWidth() > 0 && isStale) {
            followed = layout;
            flow.scroller().setPaged(later.appearance().isPaged());
            flow.rearrangeAbout(0, 0);
            carry(later.flow(), flow);
            flow.layout();
        }
    }

    /** Brings the middle of one view to the same spot as that of the other. */
    private void carry(PageFlow from, PageFlow to) {
        if (getScene() == null || from.scroller().isEmpty() || to.scroller().isEmpty()) {
            return;
        }
        PageLayout source = from.scroller().layout();
        PageLayout target = to.scroller().layout();
        Box seen = from.scroller().view();
        Box view = to.scroller().view();
        Anchor middle = Anchor.at(source, seen.x() + seen.width() / 2.0, seen.y() + seen.height() / 2.0);
        alone(() -> document.changes()
                .comparison()
                .carried(source.pages().get(middle.position()).id(), middle, target.pages())
                .ifPresent(spot ->
                        to.scrollTo(spot.x(target) - view.width() / 2.0, spot.y(target) - view.height() / 2.0)));
    }

    /** Runs a move that the other view does not follow. It is skipped during another such move, so the views never echo. */
    private void alone(Runnable move) {
        if (!moving) {
            moving = true;
            move.run();
            moving = false;
        }
    }
}
