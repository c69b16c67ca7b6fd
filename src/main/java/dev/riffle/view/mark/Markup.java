package dev.riffle.view.mark;

import dev.riffle.document.Document;
import dev.riffle.document.marks.TextMarking;
import dev.riffle.document.text.SearchResults;
import dev.riffle.model.PageId;
import dev.riffle.model.Sentences;
import dev.riffle.model.comments.Discussion;
import dev.riffle.model.form.Field;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.Dimension;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkKind;
import dev.riffle.model.mark.MarkKinds;
import dev.riffle.model.mark.PngFile;
import dev.riffle.model.mark.Ruler;
import dev.riffle.model.mark.Tool;
import dev.riffle.model.measure.Measurement;
import dev.riffle.model.measure.Scale;
import dev.riffle.model.text.Selection;
import dev.riffle.view.flow.PagePlace;
import dev.riffle.view.flow.Spot;
import dev.riffle.view.page.PageTool;
import dev.riffle.view.page.PageView;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.geometry.Point2D;

/** Marking up in one page view: the tool in use, and what can be asked of it. */
public final class Markup {

    private final PageView view;
    private final Document document;
    private final MarkStyles styles;
    private final Consumer<String> say;
    private final MarkSelection selection;
    private final ReadOnlyObjectWrapper<Tool> tool = new ReadOnlyObjectWrapper<>(Tool.SELECT);

    /** {@code say} shows a message to the user, and {@code copy} copies the selected text. */
    public Markup(PageView view, MarkStyles styles, Consumer<String> say, Runnable copy) {
        this.view = view;
        this.styles = styles;
        this.say = say;
        document = view.document();
        selection = new MarkSelection(view, styles);
        view.tools().add(selection);
        // Not a change listener: beside one flatMap of the same property, JavaFX gives that a stale old value.
        view.tools().inUseProperty().subscribe(() -> tool.set(Tool.SELECT));
        new SelectionBar(view, this, copy);
    }

    public ReadOnlyObjectProperty<Tool> toolProperty() {
        return tool.getReadOnlyProperty();
    }

    public MarkStyles styles() {
        return styles;
    }

    /** A tool for text marks what is selected at once, if anything is. */
    public void use(Tool next) {
        if (next.gesture() == Tool.Gesture.OVER_TEXT && hasSelectedText()) {
            markSelection(next.kind(), false);
        } else {
            use(next, Optional.empty());
        }
    }

    /** For a tool that needs a picture, which follows the pointer until it is put down. */
    public void use(Tool next, PngFile picture) {
        use(next, Optional.of(picture));
        say.accept("Click to place it, or press Enter and move it with the arrow keys.");
    }

    /** Uses a tool that puts a mark down with one click, at a point of the view. */
    public void placeAt(Tool next, Point2D point) {
        use(next);
        if (view.tools().inUseProperty().get() instanceof PlaceTool placing) {
            placing.putAt(point.getX(), point.getY());
        }
    }

    /** Returns false if there is no mark at that point of the view. */
    public boolean selectAt(Point2D point) {
        return !view.flow().scroller().isEmpty()
                && selection.selectAt(Spot.at(view.flow(), point.getX(), point.getY()));
    }

    public void writeOnSelected() {
        selection.write();
    }

    public void deleteSelected() {
        selection.delete();
    }

    /** Fits a signature into a form's signature field. */
    public void sign(PngFile picture, PageId page, Field.Widget field) {
        document.pages().withId(page).ifPresent(known -> {
            PageSize size = field.turn().turn(known.sizeInFile());
            Area room = field.area().turned(field.turn());
            double width =
                    Math.min(room.width() * size.widthPoints(), room.height() * size.heightPoints() / picture.aspect());
            Point corner = new Point(room.left(), room.middleY() - width * picture.aspect() / size.heightPoints() / 2)
                    .turned(field.turn().inverse());
            Area box = new Ruler(known.sizeInFile()).from(corner, width, width * picture.aspect(), field.turn());
            add(
                    page,
                    styles.create(MarkKinds.SIGNATURE, Figure.filling(box, 0, field.turn()))
                            .with(picture));
        });
    }

    public boolean hasSelectedText() {
        return !view.selectionProperty().get().isEmpty();
    }

    public void highlightHits() {
        SearchResults results = document.search().results();
        marking(
                        MarkKinds.HIGHLIGHT,
                        "No matches in the page text.",
                        marked -> say.accept("Highlighted " + Sentences.count(marked.marks(), "match") + "."))
                .of(results);
    }

    /** Makes a mark of a measurement. */
    public void keep(PageId page, Measurement measured, Scale scale) {
        PagePlace.of(view.flow(), page).ifPresent(place -> {
            Dimension kind = Dimension.of(measured);
            Figure figure = Figure.along(List.of(measured.points()), styles.sizeOn(place.ruler(), kind))
                    .withTurn(place.page().rotation());
            put(
                    page,
                    kind.measuring(
                            styles.create(kind, figure), scale, place.page().sizeInFile()));
        });
    }

    /** Goes to a mark, and selects it. */
    public void show(Discussion discussion) {
        view.tools().putAway();
        document.pages()
                .positionOf(discussion.page())
                .ifPresent(position -> view.navigator()
                        .reveal(position, discussion.mark().figure().box()));
        selection.select(discussion.page(), discussion.mark());
    }

    /** Puts the tool away, or lets go of the selected mark. Returns false if there was neither. */
    public boolean escape() {
        boolean any = !view.tools().isPutAway() || selection.hasAny();
        view.tools().putAway();
        selection.letGo();
        return any;
    }

    void markSelection(MarkKind kind, boolean thenComment) {
        Selection selected = view.selectionProperty().get();
        view.selectionProperty().set(Selection.NONE);
        marking(
                        kind,
                        "There is no text to mark.",
                        marked -> marked.last().filter(made -> thenComment).ifPresent(made -> {
                            selection.select(made.page(), made.mark());
                            selection.write();
                        }))
                .of(selected);
    }

    /** Tells the user of any trouble. {@code onMarked} runs only if there was none. */
    private TextMarking marking(MarkKind kind, String ifNone, Consumer<TextMarking.Marked> onMarked) {
        Consumer<TextMarking.Marked> tell = marked -> {
            if (marked.unreadablePages() > 0) {
                say.accept("Marked, without " + Sentences.count(marked.unreadablePages(), "page")
                        + " that could not be read.");
            } else if (marked.marks() == 0) {
                say.accept(ifNone);
            } else {
                onMarked.accept(marked);
            }
        };
        return document.markText(
                styles.maker(kind), tell, reason -> say.accept("Nothing was marked, since " + reason + "."));
    }

    private void use(Tool next, Optional<PngFile> picture) {
        BiConsumer<PageId, Mark> keep = next.gesture() == Tool.Gesture.CLICK_AND_WRITE
                        || (next.gesture() == Tool.Gesture.DRAG && next.kind().isText())
                ? this::addAndWrite
                : next.stays() ? this::put : this::add;
        PageTool pageTool = switch (next.gesture()) {
            case NONE -> view.tools().usual();
            case OVER_TEXT -> new TextTool(view, () -> markSelection(next.kind(), false));
            case PEN -> new PenTool(view, styles);
            case ERASER -> new EraserTool(view);
            case DRAG -> new ShapeTool(view, styles, next.kind(), keep);
            case CLICK, CLICK_AND_WRITE, SIGNATURE, PICTURE ->
                new PlaceTool(
                        view,
                        (place, at) -> {
                            Mark blank = styles.create(
                                    next.kind(),
                                    Figure.filling(
                                            at.asArea(), styles.sizeOn(place.ruler(), next.kind()), Rotation.NONE));
                            return next.placing()
                                    .place(
                                            picture.map(blank::with).orElse(blank),
                                            new Tool.Click(
                                                    place.ruler(), place.page().rotation(), at));
                        },
                        keep);
        };
        view.selectionProperty().set(Selection.NONE);
        view.tools().use(pageTool);
        tool.set(next);
        view.requestFocus();
    }

    private void put(PageId page, Mark mark) {
        document.edit(document.marks().putting(page, mark));
    }

    private void add(PageId page, Mark mark) {
        view.tools().putAway();
        put(page, mark);
        selection.select(page, mark);
        view.requestFocus();
    }

    /** A text box enters the document only once it has some text. */
    private void addAndWrite(PageId page, Mark mark) {
        if (mark.kind().isText()) {
            view.tools().putAway();
            selection.writeNew(page, mark);
        } else {
            add(page, mark);
            selection.write();
        }
    }
}
