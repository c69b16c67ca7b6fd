package dev.riffle.view.page;

import dev.riffle.document.Document;
import dev.riffle.document.text.DocumentText;
import dev.riffle.model.PageId;
import dev.riffle.model.Target;
import dev.riffle.model.text.PageDetails;
import dev.riffle.model.text.PageText;
import dev.riffle.model.text.RawText;
import dev.riffle.model.text.Selection;
import dev.riffle.model.text.Span;
import dev.riffle.view.flow.EdgeScroll;
import dev.riffle.view.flow.PageFlow;
import dev.riffle.view.flow.Spot;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/**
 * The usual tool: it selects text, follows links, shows what the pointer rests on, and drags the view.
 *
 * <p>A page's details are fetched only once the pointer is on it, and so may come after a press or a click. Gestures
 * are therefore kept as spots, and {@link #interpret} makes what it can of them whenever anything changes.
 */
final class SelectTool implements PageTool {
    private record Gesture(Spot from, Spot to, int clicks, boolean extending, boolean rectangular) {}

    private final Document document;
    private final PageFlow flow;
    private final Hover hover;
    private final ObjectProperty<Selection> selection;
    private final Consumer<Optional<Target>> onClick;
    private final EdgeScroll edgeScroll;

    private Point2D pointer = Point2D.ZERO;
    private boolean hovering;
    private boolean panning;
    private Selection extended = Selection.NONE;
    private @Nullable Gesture gesture;
    private boolean clicked;
    private @Nullable Spot middleClick;
    private Consumer<Target> onMiddleClick = link -> {};
    private Consumer<Spot> onShortcutClick = spot -> {};
    private boolean withShortcut;

    /** The scanned pages whose recognition this gesture has already asked for. */
    private final Set<PageId> recognised = new HashSet<>();

    /** A plain click is passed on with the target of the link that it hit, if any. */
    SelectTool(
            Document document,
            PageFlow flow,
            Hover hover,
            ObjectProperty<Selection> selection,
            Consumer<Optional<Target>> onClick) {
        this.document = document;
        this.flow = flow;
        this.hover = hover;
        this.selection = selection;
        this.onClick = onClick;
        this.edgeScroll = new EdgeScroll(flow, () -> pointer, () -> dragTo(pointer));

        flow.addOnMoved(() -> {
            hovering = false;
            hover.hide();
            if (!flow.isPressed()) {
                forget();
            }
        });
        document.on(DocumentText.DetailsChanged.class, changed -> interpret());
    }

    void setOnMiddleClick(Consumer<Target> onLink) {
        onMiddleClick = onLink;
    }

    void setOnShortcutClick(Consumer<Spot> onSpot) {
        onShortcutClick = onSpot;
    }

    /** Drops a gesture that has not taken effect yet, because the pages that it was made on have moved or changed. */
    void forget() {
        gesture = null;
        middleClick = null;
        extended = Selection.NONE;
        clicked = false;
    }

    /** Leaves the hover to the keyboard, until the pointer moves. */
    void leaveHoverToKeys() {
        hovering = false;
    }

    /** The link under the pointer, as far as is known. */
    Optional<PageDetails.Link> link() {
        Spot spot = Spot.at(flow, pointer.getX(), pointer.getY());
        return details(spot).flatMap(details -> linkAt(spot, details));
    }

    @Override
    public void deactivate() {
        edgeScroll.stop();
        hovering = false;
        hover.hide();
        forget();
    }

    @Override
    public void moved(MouseEvent event) {
        follow(event, true);
    }

    @Override
    public void exited(MouseEvent event) {
        follow(event, false);
    }

    private void follow(MouseEvent event, boolean overPages) {
        pointer = new Point2D(event.getX(), event.getY());
        hovering = overPages;
        if (!overPages) {
            hover.hide();
        }
        interpret();
    }

    @Override
    public void pressed(MouseEvent event) {
        follow(event, false);
        Spot spot = Spot.at(flow, event.getX(), event.getY());
        // Away from any text, as on a drawing, there is nothing to select, and a drag moves the page.
        boolean nearText = details(spot)
                .map(details -> isToRecognise(details) || details.text().isNearText(spot.x(), spot.y()))
                .orElse(true);
        // Many window managers keep Alt and a drag for themselves.
        boolean rectangular = event.isAltDown() || event.isShortcutDown();
        panning = event.isMiddleButtonDown()
                || (event.isPrimaryButtonDown() && !nearText && !event.isShiftDown() && !rectangular);
        if (event.getButton() == MouseButton.PRIMARY) {
            extended = event.isShiftDown() ? selection.get() : Selection.NONE;
            gesture = new Gesture(spot, spot, panning ? 1 : event.getClickCount(), !extended.isEmpty(), rectangular);
            clicked = false;
            recognised.clear();
            selection.set(extended);
            interpret();
        }
    }

    @Override
    public void dragged(MouseEvent event) {
        Point2D now = new Point2D(event.getX(), event.getY());
        if (panning) {
            flow.setCursor(Cursor.CLOSED_HAND);
            flow.scrollBy(pointer.getX() - now.getX(), pointer.getY() - now.getY());
        } else if (event.isPrimaryButtonDown() && gesture != null && !event.isStillSincePress()) {
            dragTo(now);
            edgeScroll.start();
        }
        pointer = now;
    }

    @Override
    public void released(MouseEvent event) {
        edgeScroll.stop();
        panning = false;
        if (event.getButton() == MouseButton.PRIMARY
                && event.isStillSincePress()
                && gesture != null
                && !event.isShiftDown()) {
            clicked = true;
            withShortcut = event.isShortcutDown();
        }
        if (event.getButton() == MouseButton.MIDDLE && event.isStillSincePress()) {
            middleClick = Spot.at(flow, event.getX(), event.getY());
        }
        follow(event, flow.contains(event.getX(), event.getY()));
    }

    private void dragTo(Point2D point) {
        if (gesture != null) {
            Spot to = gesture.rectangular()
                    ? Spot.on(flow, gesture.from().position(), point.getX(), point.getY())
                    : Spot.at(flow, point.getX(), point.getY());
            gesture = new Gesture(gesture.from(), to, gesture.clicks(), gesture.extending(), gesture.rectangular());
            interpret();
        }
    }

    private void interpret() {
        if (flow.scroller().isEmpty()) {
            return;
        }
        if (gesture != null && finish(gesture) && !flow.isPressed()) {
            gesture = null;
        }
        Spot spot = middleClick;
        if (spot != null) {
            details(spot).ifPresent(details -> {
                middleClick = null;
                linkAt(spot, details).map(PageDetails.Link::target).ifPresent(onMiddleClick);
            });
        }
        if (hovering) {
            showWhatIsUnder(Spot.at(flow, pointer.getX(), pointer.getY()));
        }
    }

    /** Turns a gesture into a selection, and perhaps a click. Returns false while its pages' text is still to come. */
    private boolean finish(Gesture made) {
        Optional<PageDetails> from = details(made.from());
        Optional<PageDetails> to = details(made.to());
        if (from.isEmpty() || to.isEmpty()) {
            return false;
        }
        if ((made.clicks() > 1 || !made.from().equals(made.to()))
                && (awaitsWords(made.from().page(), from.get())
                        || awaitsWords(made.to().page(), to.get()))) {
            return false;
        }
        Selection dragged =
                unitAt(made.from(), from.get(), made.clicks()).reaching(unitAt(made.to(), to.get(), made.clicks()));
        if (made.rectangular() && !made.from().equals(made.to())) {
            selection.set(Selection.of(
                    made.from().position(), made.from().onPage().union(made.to().onPage())));
        } else {
            selection.set(made.extending() ? extended.reaching(dragged) : dragged);
        }
        if (clicked) {
            clicked = false;
            Optional<Target> link = linkAt(made.from(), from.get())
                    .filter(any -> made.clicks() == 1)
                    .map(PageDetails.Link::target);
            if (withShortcut && link.isEmpty() && made.clicks() == 1) {
                onShortcutClick.accept(made.from());
            } else {
                onClick.accept(link);
            }
        }
        return true;
    }

    private boolean awaitsWords(PageId page, PageDetails details) {
        if (isToRecognise(details) && recognised.add(page)) {
            document.recognition().pointAt(page);
        }
        return document.recognition().isPointedAt(page);
    }

    private boolean isToRecognise(PageDetails details) {
        return details.isScan()
                && RawText.isUnread(details.text().chars())
                && document.recognition().isAvailable();
    }

    private void showWhatIsUnder(Spot spot) {
        PageDetails details = details(spot).orElse(PageDetails.NONE);
        Optional<PageDetails.Link> link = linkAt(spot, details);
        flow.setCursor(
                link.isPresent()
                        ? Cursor.HAND
                        : isToRecognise(details) || details.text().isOnText(spot.x(), spot.y()) ? Cursor.TEXT : null);
        link.ifPresentOrElse(
                found -> hover.show(found, pointer),
                () -> details.noteAt(spot.x(), spot.y())
                        .ifPresentOrElse(note -> hover.show(note, pointer), hover::hide));
    }

    private Optional<PageDetails.Link> linkAt(Spot spot, PageDetails details) {
        return document.citations().linkAt(spot.page(), details, spot.x(), spot.y());
    }

    private Optional<PageDetails> details(Spot spot) {
        return document.text().details(spot.page());
    }

    /** One click gives a caret, two a word, and three a line. */
    private static Selection unitAt(Spot spot, PageDetails details, int clicks) {
        PageText text = details.text();
        int caret = text.caretAt(spot.x(), spot.y());
        Span unit = clicks == 1
                ? new Span(caret, caret)
                : clicks == 2 ? text.wordAt(spot.x(), spot.y()) : text.lineAt(spot.x(), spot.y());
        return Selection.of(spot.position(), unit);
    }
}
