package dev.riffle.view.mark;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.document.Document;
import dev.riffle.document.compare.Snapping;
import dev.riffle.document.marks.DocumentMarks;
import dev.riffle.document.render.Renderer;
import dev.riffle.document.state.GrowingStep;
import dev.riffle.document.text.DocumentText;
import dev.riffle.model.PageId;
import dev.riffle.model.comments.Discussion;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.mark.Dimension;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.text.PageDetails;
import dev.riffle.model.text.Selection;
import dev.riffle.view.flow.PagePlace;
import dev.riffle.view.flow.Spot;
import dev.riffle.view.page.Cards;
import dev.riffle.view.page.PagePart;
import dev.riffle.view.page.PageView;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** The one mark that is selected, and what the mouse and the keys do to it. It holds only the mark's id, so undo needs no care. */
final class MarkSelection implements PagePart {
    private record Selected(PageId page, long id) {}

    private record Drag(Grip grip, Mark from, Point start, Mark now) {}

    /** In layout pixels. */
    private static final double REACH = 4;

    private static final double POINTS_WITH_SHIFT = 10;

    private static final javafx.util.Duration REST = javafx.util.Duration.millis(250);

    private final PageView view;
    private final Document document;
    private final MarkStyles styles;
    private @Nullable Selected selected;
    private @Nullable MarkFrame frame;
    private @Nullable MarkCard card;
    private @Nullable TextBoxEditor editor;
    private @Nullable Drag drag;
    private @Nullable GrowingStep nudging;

    /** A click on a page whose marks were not known yet. */
    private @Nullable Spot awaited;

    MarkSelection(PageView view, MarkStyles styles) {
        this.view = view;
        this.styles = styles;
        document = view.document();
        view.addOnLaidOut(this::place);
        // Reading waits until the pages rest, so that leafing is as quick as without marks.
        PauseTransition rest = new PauseTransition(REST);
        rest.setOnFinished(event -> document.renderer().pagesInView().forEach(page -> readIfMarked(document, page)));
        view.flow().addOnMoved(rest::playFromStart);
        Stream.of(Renderer.Drawn.class, DocumentText.DetailsChanged.class)
                .forEach(kind -> document.on(kind, event -> rest.playFromStart()));
        rest.play();
        document.on(DocumentMarks.Read.class, read -> clickAgain());
        document.on(DocumentText.DetailsChanged.class, changed -> clickAgain());
    }

    /** Reads a page's marks only if it is known to have some, so an ordinary page costs nothing. */
    static void readIfMarked(Document document, PageId page) {
        if (document.text().details(page).filter(PageDetails::hasMarks).isPresent()) {
            document.marks().read(page);
        }
    }

    boolean hasAny() {
        return discussion().isPresent();
    }

    void select(PageId page, Mark mark) {
        Selected next = new Selected(page, mark.id());
        if (!next.equals(selected)) {
            view.tools().letGo();
            view.selectionProperty().set(Selection.NONE);
            selected = next;
            frame = new MarkFrame();
            card = new MarkCard(view, styles, this::discussion, this::write, this::delete);
            view.floating().addAll(frame.node(), card);
            view.requestLayout();
        }
    }

    @CanIgnoreReturnValue
    boolean selectAt(Spot spot) {
        Optional<Discussion> found = markAt(spot);
        found.ifPresent(known -> select(known.page(), known.mark()));
        return found.isPresent();
    }

    /** Gives the keyboard to the selected mark's text. */
    void write() {
        discussion().ifPresent(found -> {
            if (found.mark().kind().isText()) {
                writeNew(found.page(), found.mark());
            } else {
                requireNonNull(card).write();
            }
        });
    }

    /** Opens the editor on a text box, which need not be in the document yet. */
    void writeNew(PageId page, Mark box) {
        view.tools().letGo();
        editor = new TextBoxEditor(view, page, box, () -> {
            letGo();
            document.marks().find(page, box.id()).ifPresent(found -> select(page, box));
        });
    }

    @Override
    public boolean takes(MouseEvent press) {
        return gripUnder(press).isPresent() || isOnDraggableMark(press);
    }

    @Override
    public void letGo() {
        TextBoxEditor closing = editor;
        editor = null;
        Optional.ofNullable(closing).ifPresent(TextBoxEditor::close);
        if (card != null && frame != null) {
            card.close();
            view.floating().removeAll(frame.node(), card);
        }
        view.appearance().liftedProperty().set(Optional.empty());
        selected = null;
        frame = null;
        card = null;
        drag = null;
        nudging = null;
        awaited = null;
    }

    @Override
    public void commitTyping() {
        Optional.ofNullable(editor).ifPresent(TextBoxEditor::flush);
        Optional.ofNullable(card).ifPresent(MarkCard::flush);
    }

    @Override
    public void moved(MouseEvent event) {
        Spot spot = Spot.at(view.flow(), event.getX(), event.getY());
        readIfMarked(document, spot.page());
        gripUnder(event)
                .or(() -> Optional.of(Grip.WHOLE).filter(whole -> isOnDraggableMark(event)))
                .ifPresent(grip -> view.flow()
                        .setCursor(grip.cursor(
                                view.appearance().pages().get(spot.position()).rotation())));
    }

    @Override
    public void pressed(MouseEvent event) {
        Optional<Grip> grip = gripUnder(event);
        if (grip.isEmpty()) {
            markUnder(event).ifPresent(found -> select(found.page(), found.mark()));
        }
        withPlace((place, mark) ->
                drag = new Drag(grip.orElse(Grip.WHOLE), mark, place.toPage(event.getX(), event.getY()), mark));
    }

    @Override
    public void dragged(MouseEvent event) {
        Drag begun = drag;
        if (begun != null && !event.isStillSincePress()) {
            withPlace((place, mark) -> {
                Point free = place.toPage(event.getX(), event.getY());
                Point held = begun.grip().on(begun.from());
                Point to = begun.grip().corner() < 0
                                || !(begun.from().kind() instanceof Dimension)
                                || event.isShortcutDown()
                        ? free
                        : document.snapping()
                                .near(
                                        place.page(),
                                        view.isOverlaid(),
                                        free,
                                        Snapping.REACH / place.zoom(),
                                        Optional.empty())
                                .map(snap -> new Point(
                                        begun.start().x() + snap.point().x() - held.x(),
                                        begun.start().y() + snap.point().y() - held.y()))
                                .orElse(free);
                Mark now = begun.grip()
                        .dragged(
                                begun.from(),
                                to.x() - begun.start().x(),
                                to.y() - begun.start().y(),
                                place.page().sizeInFile());
                drag = new Drag(begun.grip(), begun.from(), begun.start(), TextBoxes.tallEnough(now, place.ruler()));
                view.appearance().liftedProperty().set(discussion());
                view.requestLayout();
            });
        }
    }

    @Override
    public void released(MouseEvent event) {
        Drag ended = drag;
        drag = null;
        view.appearance().liftedProperty().set(Optional.empty());
        if (ended != null && !ended.now().equals(ended.from())) {
            discussion()
                    .ifPresent(found -> document.edit(document.marks()
                            .putting(
                                    found.page(),
                                    found.mark()
                                            .kind()
                                            .reshaped(
                                                    found.mark(),
                                                    ended.now().figure(),
                                                    document.pages()
                                                            .withId(found.page())
                                                            .orElseThrow()
                                                            .sizeInFile()))));
        } else if (event.getClickCount() == 2) {
            write();
        }
    }

    /** A drag over marked text selects the text, so such a mark is selected only by a click. */
    @Override
    public void clicked(MouseEvent event) {
        awaited = Spot.at(view.flow(), event.getX(), event.getY());
        clickAgain();
    }

    @Override
    public void keyPressed(KeyEvent event) {
        if (!hasAny() || event.isShortcutDown() || event.isAltDown()) {
            return;
        }
        double points = event.isShiftDown() ? POINTS_WITH_SHIFT : 1;
        switch (event.getCode()) {
            case DELETE, BACK_SPACE -> delete();
            case ENTER -> write();
            case LEFT -> nudge(-points, 0);
            case RIGHT -> nudge(points, 0);
            case UP -> nudge(0, -points);
            case DOWN -> nudge(0, points);
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void clickAgain() {
        Spot spot = awaited;
        if (spot == null) {
            return;
        }
        readIfMarked(document, spot.page());
        boolean known = document.marks().knows(spot.page())
                || document.text()
                        .details(spot.page())
                        .filter(details -> !details.hasMarks())
                        .isPresent();
        awaited = known ? null : spot;
        selectAt(spot);
    }

    void delete() {
        Optional<Discussion> found = discussion();
        letGo();
        found.flatMap(before ->
                        document.marks().find(before.page(), before.mark().id()))
                .ifPresent(now -> document.edit(document.marks().removing(now, now.mark())));
    }

    /** Moves the mark by so many points, in the directions of the screen. The view follows it. */
    private void nudge(double across, double down) {
        withPlace((place, mark) -> {
            Point start = new Point(0.5, 0.5);
            Point2D seen = place.toView(start).add(across * place.zoom(), down * place.zoom());
            Point end = place.toPage(seen.getX(), seen.getY());
            Mark moved = Grip.WHOLE.dragged(
                    mark, end.x() - start.x(), end.y() - start.y(), place.page().sizeInFile());
            nudging = nudging == null ? document.newStep() : nudging;
            nudging.add(document.marks().putting(place.page().id(), moved));
            view.navigator().reveal(place.position(), moved.figure().box());
        });
    }

    private void place() {
        if (editor != null && !editor.place()) {
            letGo();
        } else if (selected != null && !withPlace(this::place)) {
            letGo();
        }
    }

    private void place(PagePlace place, Mark mark) {
        boolean dragging =
                drag != null && view.appearance().liftedProperty().get().isPresent();
        requireNonNull(frame).show(place, dragging ? requireNonNull(drag).now() : mark, dragging);
        MarkCard shown = requireNonNull(card);
        shown.refresh();
        Cards.placeBeside(shown, place.toView(mark.figure().box()), view);
        shown.setVisible((shown.isVisible() || shown.isFocusWithin()) && !dragging);
    }

    /** Returns false if nothing is selected, or the selected mark or its page is gone. */
    @CanIgnoreReturnValue
    private boolean withPlace(BiConsumer<PagePlace, Mark> action) {
        Optional<Discussion> found = discussion();
        Optional<PagePlace> place = found.flatMap(known -> PagePlace.of(view.flow(), known.page()));
        place.ifPresent(known -> action.accept(known, found.orElseThrow().mark()));
        return place.isPresent();
    }

    private Optional<Discussion> discussion() {
        return Optional.ofNullable(selected).flatMap(known -> document.marks().find(known.page(), known.id()));
    }

    private Optional<Grip> gripUnder(MouseEvent event) {
        return discussion()
                .flatMap(found -> PagePlace.of(view.flow(), found.page())
                        .flatMap(place -> MarkFrame.handleAt(place, found.mark(), event.getX(), event.getY())
                                .or(() -> Optional.of(Grip.WHOLE)
                                        .filter(whole -> place.toView(
                                                        found.mark().figure().box())
                                                .contains(event.getX(), event.getY())))));
    }

    /** A mark on text is not, since a drag there selects the text. */
    private boolean isOnDraggableMark(MouseEvent event) {
        return markUnder(event).filter(found -> !found.mark().kind().isOnText()).isPresent();
    }

    private Optional<Discussion> markUnder(MouseEvent event) {
        return markAt(Spot.at(view.flow(), event.getX(), event.getY()));
    }

    /** Of overlapping marks the smallest wins, since a larger one can be clicked somewhere else. */
    private Optional<Discussion> markAt(Spot spot) {
        return PagePlace.of(view.flow(), spot.page())
                .flatMap(place -> document.marks().on(spot.page()).stream()
                        .filter(found ->
                                place.ruler().hits(found.mark(), new Point(spot.x(), spot.y()), REACH / place.zoom()))
                        .min(Comparator.comparingDouble(
                                found -> found.mark().figure().box().width()
                                        * found.mark().figure().box().height())));
    }
}
