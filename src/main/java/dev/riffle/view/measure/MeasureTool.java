package dev.riffle.view.measure;

import dev.riffle.async.Registration;
import dev.riffle.document.compare.Snapping;
import dev.riffle.document.facts.PageScales;
import dev.riffle.model.PageId;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.measure.Lines;
import dev.riffle.model.measure.Measurement;
import dev.riffle.model.measure.Scale;
import dev.riffle.model.measure.Unit;
import dev.riffle.view.flow.PagePlace;
import dev.riffle.view.flow.Spot;
import dev.riffle.view.page.Cards;
import dev.riffle.view.page.PageTool;
import dev.riffle.view.page.PageView;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.Rectangle;

/**
 * Measures a length or an area. A drag gives a line or a rectangle. Clicks give corners, until a double click, Enter, or a
 * click on the first. Shift makes a side horizontal or vertical. Corners snap to the drawing, unless Ctrl is held. The view can be scrolled and zoomed between clicks.
 */
public final class MeasureTool implements PageTool {
    /** In layout pixels: a click this near a corner is on it. */
    private static final double REACH = 6;

    private final PageView view;
    private final boolean closed;
    private final Supplier<Optional<Unit>> unit;
    private final Consumer<Measurement> onMeasured;
    private final Polyline line = new Polyline();
    private final Label label = new Label();
    private final Rectangle snapped = new Rectangle(Snapping.REACH + 2, Snapping.REACH + 2);
    private Registration following = Registration.NONE;

    /** That of the last press. */
    private Optional<PageId> page = Optional.empty();

    /** The last that the mouse did, to be looked at again when the lines have been read. */
    private Optional<MouseEvent> resting = Optional.empty();

    /** The corners so far, or the last measurement. */
    private Optional<Measurement> fixed = Optional.empty();

    /** Present while there is a next corner to come. */
    private Optional<Point> pointer = Optional.empty();

    /** Without a unit, lengths have that of their scale. */
    public MeasureTool(PageView view, boolean closed, Supplier<Optional<Unit>> unit, Consumer<Measurement> onMeasured) {
        this.view = view;
        this.closed = closed;
        this.unit = unit;
        snapped.getStyleClass().add("snap");
        snapped.setManaged(false);
        snapped.setVisible(false);
        this.onMeasured = onMeasured;
        line.getStyleClass().add(closed ? "measured-area" : "measured-line");
        line.setManaged(false);
        label.getStyleClass().add("measurement");
        label.setManaged(false);
        label.setVisible(false);
    }

    public boolean isForAreas() {
        return closed;
    }

    /** Empty until a measurement is finished. */
    public Optional<Measurement> result() {
        return fixed.filter(any -> pointer.isEmpty());
    }

    /** The scale at the first corner or, before there is one, in the middle of the view. */
    public Optional<Scale> scale() {
        Area middle = middleOfView().onPage();
        return view.document()
                .scales()
                .at(page(), fixed.map(made -> made.points().get(0)).orElse(new Point(middle.left(), middle.top())))
                .map(scale -> unit.get().map(scale::in).orElse(scale));
    }

    public PageId page() {
        return fixed.flatMap(any -> page).orElseGet(() -> middleOfView().page());
    }

    /** Empty while the scale is being read. */
    public Optional<String> describe(Measurement made) {
        return PagePlace.of(view.flow(), page())
                .flatMap(
                        place -> scale().map(scale -> made.describe(place.page().sizeInFile(), scale)));
    }

    public void clear() {
        fixed = Optional.empty();
        pointer = Optional.empty();
        view.requestLayout();
    }

    @Override
    public List<Node> nodes() {
        return List.of(line, snapped, label);
    }

    @Override
    public boolean resumes() {
        return true;
    }

    @Override
    public Cursor cursor() {
        return Cursor.CROSSHAIR;
    }

    @Override
    public void activate() {

        following = view.addOnLaidOut(this::place)
                .and(view.flow().addOnMoved(() -> snapped.setVisible(false)))
                .and(view.document().on(PageScales.Changed.class, changed -> view.requestLayout()))
                .and(view.document().on(Snapping.Changed.class, changed -> resting.ifPresent(this::moved)));
    }

    @Override
    public void deactivate() {

        following.close();
    }

    @Override
    public void moved(MouseEvent event) {

        if (!view.flow().scroller().isEmpty()) {
            resting = Optional.of(event);
            Optional<Point> next = pointAt(event);
            pointer = pointer.flatMap(any -> next);
            view.requestLayout();
        }
    }

    @Override
    public void exited(MouseEvent event) {
        resting = Optional.empty();
        snapped.setVisible(false);
    }

    @Override
    public void pressed(MouseEvent event) {
        if (pointer.isEmpty() && event.getClickCount() == 1) {
            page = Optional.of(Spot.at(view.flow(), event.getX(), event.getY()).page());
            pointer = pointAt(event);
            fixed = pointer.map(first -> new Measurement(List.of(first), closed));
        }
    }

    @Override
    public void dragged(MouseEvent event) {
        moved(event);
    }

    @Override
    public void released(MouseEvent event) {
        moved(event);
        if (pointer.isEmpty()) {
            return;
        }
        Measurement soFar = fixed.orElseThrow();
        Point next = pointer.get();
        if (isAt(soFar.last(), event)
                || (closed && isAt(soFar.points().get(0), event))
                || soFar.points().size() == Measurement.MOST_POINTS) {
            finish(soFar);
        } else if (soFar.points().size() == 1 && !event.isStillSincePress()) {
            finish(dragOf(soFar, next));
        } else {
            fixed = Optional.of(soFar.then(next));
        }
    }

    @Override
    public void keyPressed(KeyEvent event) {
        if (pointer.isEmpty()) {
            return;
        }
        Measurement soFar = fixed.orElseThrow();
        if (event.getCode() == KeyCode.ENTER) {
            finish(soFar);
        } else if (event.getCode() == KeyCode.BACK_SPACE && soFar.points().size() > 1) {
            fixed = Optional.of(soFar.withoutLast());
        } else if (event.getCode() == KeyCode.BACK_SPACE || event.getCode() == KeyCode.ESCAPE) {
            clear();
        } else {
            return;
        }
        event.consume();
        view.requestLayout();
    }

    private Spot middleOfView() {
        return Spot.at(view.flow(), view.getWidth() / 2, view.getHeight() / 2);
    }

    private void finish(Measurement made) {
        if (made.isComplete()) {
            fixed = Optional.of(made);
            pointer = Optional.empty();
            onMeasured.accept(made);
        }
    }

    private Measurement dragOf(Measurement start, Point end) {
        Point first = start.last();
        return closed
                ? start.then(new Point(end.x(), first.y())).then(end).then(new Point(first.x(), end.y()))
                : start.then(end);
    }

    /** Where a corner would go. It also shows what that has snapped to. */
    private Optional<Point> pointAt(MouseEvent event) {
        Optional<Point> last = fixed.filter(any -> pointer.isPresent()).map(Measurement::last);
        return PagePlace.of(
                        view.flow(),
                        last.isPresent()
                                ? page()
                                : Spot.at(view.flow(), event.getX(), event.getY())
                                        .page())
                .map(place -> {
                    Point free = place.toPage(event.getX(), event.getY());
                    Optional<Lines.Snap> snap = event.isShortcutDown()
                            ? Optional.empty()
                            : view.document()
                                    .snapping()
                                    .near(place.page(), view.isOverlaid(), free, Snapping.REACH / place.zoom(), last);
                    Point point = snap.map(Lines.Snap::point).orElse(free);
                    Point2D seen = place.toView(point);
                    snapped.setVisible(snap.isPresent());
                    snapped.setRotate(
                            snap.filter(found -> found.kind() == Lines.Kind.CORNER)
                                            .isPresent()
                                    ? 0
                                    : 45);
                    snapped.setX(seen.getX() - snapped.getWidth() / 2);
                    snapped.setY(seen.getY() - snapped.getHeight() / 2);
                    return last.filter(any -> event.isShiftDown())
                            .map(place::toView)
                            .map(from -> Math.abs(seen.getX() - from.getX()) > Math.abs(seen.getY() - from.getY())
                                    ? place.toPage(seen.getX(), from.getY())
                                    : place.toPage(from.getX(), seen.getY()))
                            .orElse(point);
                });
    }

    private boolean isAt(Point corner, MouseEvent event) {
        return PagePlace.of(view.flow(), page())
                .filter(place -> place.toView(corner).distance(event.getX(), event.getY()) < REACH
                        || pointer.filter(next -> place.toView(next).distance(place.toView(corner)) < 1)
                                .isPresent())
                .isPresent();
    }

    private void place() {
        Optional<PagePlace> place = fixed.flatMap(made -> PagePlace.of(view.flow(), page()));
        if (place.isEmpty()) {
            fixed = Optional.empty();
            pointer = Optional.empty();
            line.getPoints().clear();
            label.setVisible(false);
            return;
        }
        Measurement soFar = fixed.orElseThrow();
        boolean dragging = soFar.points().size() == 1 && view.flow().isPressed();
        Measurement shown = pointer.map(next -> dragging ? dragOf(soFar, next) : soFar.then(next))
                .orElse(soFar);
        line.getPoints()
                .setAll(shown.outline().stream()
                        .map(place.get()::toView)
                        .flatMap(point -> Stream.of(point.getX(), point.getY()))
                        .toList());
        label.setText(describe(shown).orElse("…"));
        Cards.placeBeside(label, place.get().toView(pointer.orElse(shown.last()).asArea()), view);
    }
}
