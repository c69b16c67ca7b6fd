package dev.riffle.view.flow;

import dev.riffle.document.Document;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.text.DocumentText;
import dev.riffle.document.text.Hit;
import dev.riffle.document.text.Search;
import dev.riffle.model.Page;
import dev.riffle.model.PageId;
import dev.riffle.model.PageSpace;
import dev.riffle.model.Pages;
import dev.riffle.model.Target;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.layout.Anchor;
import dev.riffle.model.layout.Box;
import dev.riffle.model.layout.PageLayout;
import dev.riffle.model.text.PageDetails;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;

/** Takes a flow to pages and to places on them, and knows which page is current and where the reader has been. */
public final class Navigator {
    /** In layout pixels: what is left in view above a destination, and around a hit. */
    private static final int HEADROOM = 24;

    private final Document document;
    private final PageFlow flow;
    private final ReadOnlyIntegerWrapper position = new ReadOnlyIntegerWrapper(this, "position");
    private final VisitedPlaces visited = new VisitedPlaces();
    /** Where the reader left the saved file. */
    private Optional<Anchor> start = Optional.empty();

    private boolean wasMoved;

    /** The rest of a move, which waits for its page's details or hits. It says whether it is done. */
    private BooleanSupplier unfinished = () -> true;

    public Navigator(Document document, PageFlow flow) {
        this.document = document;
        this.flow = flow;
        flow.addOnMoved(() -> {
            unfinished = () -> true;
            followTheView();
        });
        document.on(DocumentText.DetailsChanged.class, changed -> tryToFinish());
        document.on(Search.Changed.class, changed -> tryToFinish());
        document.on(DocumentEvent.PagesChanged.class, changed -> {
            if (changed.cause() != DocumentEvent.Cause.SIZED) {
                unfinished = () -> true;
            }
            if (changed.cause() == DocumentEvent.Cause.OPENED) {
                goToStart();
            } else if (changed.cause() == DocumentEvent.Cause.EDITED) {
                Pages before = changed.before().contents().pages();
                document.pages()
                        .positionOf(before.get(before.clamp(position())).id())
                        .ifPresent(position::set);
            }
        });
    }

    /** Opens at a place of the saved file, and not where the file asks, unless some move has been asked for by then. */
    public void startAt(Anchor place) {
        start = Optional.of(place);
    }

    /** The position of the current page: the one last gone to, or after scrolling the one most in view. */
    public ReadOnlyIntegerProperty positionProperty() {
        return position.getReadOnlyProperty();
    }

    public int position() {
        return position.get();
    }

    /** False while pages, or a move that was asked for, wait for room on screen. */
    public boolean hasArrived() {
        return flow.isArranged();
    }

    public boolean isInView(int at) {
        return flow.scroller().isInView(at);
    }

    /** The spot at the middle of the view's top edge. Empty until pages are shown. */
    public Optional<Anchor> place() {
        Scroller scroller = flow.scroller();
        Box view = scroller.view();
        return scroller.isEmpty()
                ? Optional.empty()
                : Optional.of(Anchor.at(scroller.layout(), view.x() + view.width() / 2.0, (double) view.y()));
    }

    /** Goes to the top of a page, or of the nearest that exists. It may be called before the document is open. */
    public void goTo(int wanted) {
        move(() -> {
            Scroller scroller = flow.scroller();
            PageLayout layout = scroller.layout();
            int target = layout.pages().clamp(wanted);
            Box page = layout.box(target);
            boolean fits = page.width() <= scroller.view().width();
            double x = fits
                    ? page.x() + (page.width() - scroller.view().width()) / 2.0
                    : scroller.view().x();
            arrive(target, x, (double) layout.rowOf(target).y());
        });
    }

    /** Goes to a page, and remembers the present place for {@link #back}. */
    public void leapTo(int wanted) {
        remember();
        goTo(wanted);
    }

    public void goTo(Anchor place) {
        move(() -> {
            PageLayout layout = flow.scroller().layout();
            int target = layout.pages().clamp(place.position());
            // A stored place does not know how far above its page it was.
            double y = place.down() == 0 && place.beyondY() == 0
                    ? layout.rowOf(target).y()
                    : place.y(layout);
            arrive(target, place.x(layout) - flow.scroller().view().width() / 2.0, y);
            followTheView();
        });
    }

    /** Keeps the zoom. The exact place needs the page's crop box, so a first guess is corrected when that is known. */
    public void goTo(Target.Destination place) {
        move(() -> flow.scroller().layout().pages().positionOf(place.page()).ifPresent(target -> {
            Page page = flow.scroller().layout().pages().get(target);
            showFromTop(target, place.in(PageSpace.plain(page.sizeInFile())));
            withDetails(target, details -> {
                if (!details.equals(PageDetails.NONE)) {
                    showFromTop(target, place.in(details.space()));
                }
            });
        }));
    }

    /** Scrolls only if the area, which the page's details give, is not in view yet. */
    public void reveal(int target, Function<PageDetails, Optional<Area>> area) {
        revealFirst(target, details -> Optional.of(area.apply(details).stream().toList()));
    }

    /** Scrolls only if the hit is not in view yet. */
    public void reveal(Hit hit) {
        revealFirst(
                hit.position(),
                details -> document.search()
                        .hitsIn(hit.position(), details.text().chars())
                        .map(spans -> hit.ordinal() < spans.size()
                                ? details.text().areas(spans.get(hit.ordinal()))
                                : List.of()));
    }

    /** Scrolls only if the area is not in view yet. */
    public void reveal(int target, Area area) {
        move(() -> bringIntoView(target, area));
    }

    public void centreOn(Spot spot) {
        Box point = onLayout(spot.position(), spot.onPage());
        Box view = flow.scroller().view();
        arrive(spot.position(), point.x() - view.width() / 2.0, point.y() - view.height() / 2.0);
    }

    /** By rows, so that a pair of pages turns as one. */
    public void turnPages(int by) {
        move(() -> goTo(flow.scroller().layout().rowsFrom(position(), by)));
    }

    /** Notes the present place for {@link #back}. Call it before a leap. */
    public void remember() {
        place().ifPresent(visited::leave);
    }

    /** Makes the next step back lead out of this document. */
    public void rememberBehind(Runnable elsewhere) {
        visited.addBehind(elsewhere);
    }

    /** Makes the next step forward lead out of this document. */
    public void rememberAhead(Runnable elsewhere) {
        visited.addAhead(elsewhere);
    }

    public void take(Target.Step step) {
        switch (step) {
            case NEXT_PAGE -> turnPages(1);
            case PREVIOUS_PAGE -> turnPages(-1);
            case FIRST_PAGE -> leapTo(0);
            case LAST_PAGE -> leapTo(Integer.MAX_VALUE);
            case BACK -> back();
            case FORWARD -> forward();
        }
    }

    public boolean canGoBack() {
        return visited.canGoBack();
    }

    public boolean canGoForward() {
        return visited.canGoForward();
    }

    public void back() {
        visited.back(place(), this::goTo);
    }

    public void forward() {
        visited.forward(place(), this::goTo);
    }

    /** After the layout has changed: if the current page has left the view, the most visible one becomes current. */
    public void keepCurrentInView() {
        if (!flow.scroller().isEmpty() && flow.getScene() != null && !isInView(position())) {
            position.set(flow.scroller().mostVisible());
        }
    }

    private void followTheView() {
        PageLayout layout = flow.scroller().layout();
        int most = flow.scroller().mostVisible();
        if (position() >= layout.pages().count() || layout.rowsFrom(most, 0) != layout.rowsFrom(position(), 0)) {
            position.set(most);
        }
    }

    private void move(Runnable move) {
        wasMoved = true;
        flow.whenArranged(move);
    }

    private void goToStart() {
        if (!wasMoved) {
            start.ifPresentOrElse(
                    place -> goTo(
                            place.carried(document.workingCopy().savedContents().pages(), document.pages())
                                    .orElse(place)),
                    () -> document.hints().opening().ifPresent(this::goTo));
        }
    }

    private void showFromTop(int target, Area point) {
        Box spot = onLayout(target, point);
        Box view = flow.scroller().view();
        double headroom = HEADROOM * flow.scale();
        boolean besideView = spot.x() < view.x() || spot.x() > view.right() - view.width() / 4;
        double top = Math.max((double) flow.scroller().layout().rowOf(target).y(), spot.y() - headroom);
        arrive(target, besideView ? spot.x() - headroom : view.x(), top);
    }

    private void bringIntoView(int target, Area area) {
        Box spot = onLayout(target, area);
        Box view = flow.scroller().view();
        // More room is left at the top, where bars float over the view.
        double headroom = HEADROOM * flow.scale();
        boolean level = spot.y() >= view.y() + 3 * headroom && spot.bottom() <= view.bottom() - headroom;
        boolean within = spot.x() >= view.x() && spot.right() <= view.right();
        arrive(
                target,
                within ? view.x() : spot.x() + (spot.width() - view.width()) / 2.0,
                level ? view.y() : spot.y() - view.height() / 3.0);
    }

    /** Where an area of a page lies in the layout, in device pixels. */
    private Box onLayout(int target, Area area) {
        PageLayout layout = flow.scroller().layout();
        Box page = layout.box(target);
        Area shown = layout.raster(target).toShown(area);
        return new Box(
                page.x() + (long) (shown.left() * page.width()),
                page.y() + (long) (shown.top() * page.height()),
                (long) (shown.width() * page.width()),
                (long) (shown.height() * page.height()));
    }

    private void arrive(int target, double x, double y) {
        unfinished = () -> true;
        flow.scrollTo(x, y, target);
        position.set(target);
    }

    /** Runs once a page's details are known, unless the view moves first. */
    public void withDetails(int target, Consumer<PageDetails> rest) {
        whenKnown(target, Optional::of, rest);
    }

    /** Goes to the first of some areas, once they are known, or to their page if there are none. */
    private void revealFirst(int target, Function<PageDetails, Optional<List<Area>>> areas) {
        move(() -> {
            if (!isInView(target) && document.text().details(idAt(target)).isEmpty()) {
                goTo(target);
            }
            whenKnown(target, areas, found -> {
                if (!found.isEmpty()) {
                    bringIntoView(target, found.get(0));
                } else if (!isInView(target)) {
                    goTo(target);
                }
            });
        });
    }

    private <T> void whenKnown(int target, Function<PageDetails, Optional<T>> needed, Consumer<T> rest) {
        PageId page = idAt(target);
        unfinished = () -> {
            Optional<T> known = document.text().details(page).flatMap(needed);
            known.ifPresent(
                    it -> flow.scroller().layout().pages().positionOf(page).ifPresent(still -> rest.accept(it)));
            return known.isPresent();
        };
        tryToFinish();
    }

    private void tryToFinish() {
        if (unfinished.getAsBoolean()) {
            unfinished = () -> true;
        }
    }

    private PageId idAt(int at) {
        return flow.scroller().layout().pages().get(at).id();
    }
}
