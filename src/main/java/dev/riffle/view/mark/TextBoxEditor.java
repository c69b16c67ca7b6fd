package dev.riffle.view.mark;

import dev.riffle.document.Document;
import dev.riffle.document.state.GrowingStep;
import dev.riffle.model.Look;
import dev.riffle.model.PageId;
import dev.riffle.model.comments.Discussion;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.mark.Comment;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkPart;
import dev.riffle.model.mark.Ruler;
import dev.riffle.view.Typing;
import dev.riffle.view.flow.MarkFont;
import dev.riffle.view.flow.MarkLayer;
import dev.riffle.view.flow.MarkPainter;
import dev.riffle.view.flow.PagePlace;
import dev.riffle.view.page.PageView;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.property.SimpleObjectProperty;
import javafx.css.PseudoClass;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Types into a text box where it is on the page. The box grows with its text, and is removed if it is left empty. */
final class TextBoxEditor {
    private final PageView view;
    private final Document document;
    private final PageId page;
    private final GrowingStep step;
    private final TextArea area;
    private final Typing typing;

    /** A callout's frame and arrow. */
    private final MarkLayer rest = new MarkLayer();

    /** Whether the box widens with its text. Otherwise the text is wrapped to the box. */
    private final boolean growsWider;

    private final Mark mark;

    /** {@code onDone} runs when the user leaves with Esc or Tab. */
    TextBoxEditor(PageView view, PageId page, Mark mark, Runnable onDone) {
        this.view = view;
        this.page = page;
        this.mark = mark;
        document = view.document();
        step = document.newStep();
        area = new TextArea(mark.comment().text());
        typing = new Typing(area, Comment.LONGEST / 2, this::keep);
        growsWider = mark.comment().text().isEmpty()
                || PagePlace.of(view.flow(), page)
                        .filter(place -> TextBoxes.isSnug(mark, place.ruler()))
                        .isPresent();
        area.getStyleClass().add("text-box-editor");
        area.pseudoClassStateChanged(PseudoClass.getPseudoClass("opaque"), !mark.isNew());
        area.setManaged(false);
        area.setWrapText(true);
        area.setAccessibleText("Text box");
        area.textProperty().addListener((property, before, now) -> view.requestLayout());
        area.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE || event.getCode() == KeyCode.TAB) {
                event.consume();
                onDone.run();
            }
        });
        view.floating().addAll(rest.nodes());
        view.floating().add(area);
        view.appearance().liftedProperty().set(Optional.of(new Discussion(page, mark, List.of())));
        view.requestLayout();
        area.applyCss();
        area.requestFocus();
        area.end();
    }

    /** Returns false if its page is gone. */
    boolean place() {
        Optional<PagePlace> found = PagePlace.of(view.flow(), page);
        found.ifPresent(place -> {
            Figure figure = with(area.getText(), place.ruler()).figure();
            String ink = new MarkPainter(
                            place.page().sizeInFile(),
                            mark.isNew() ? place.raster().look() : Look.NORMAL)
                    .inkOf(mark.colour())
                    .toString();
            area.fontProperty().bind(new SimpleObjectProperty<>(MarkFont.font(figure.size() * place.zoom())));
            // A control has no other way to be given a colour that is data.
            area.setStyle(String.format(
                    Locale.ROOT,
                    "-fx-text-fill: #%s; -fx-padding: %2$.1f 0 0 %2$.1f;",
                    ink.substring(2),
                    MarkPart.PADDING * place.zoom()));
            area.applyCss();
            place.cover(area, figure.box(), figure.turn());
            place.show(rest, mark.kind().hasIntent() ? List.of(mark.with(figure).saying("")) : List.of());
        });
        return found.isPresent();
    }

    void flush() {
        typing.flush();
    }

    void close() {
        flush();
        boolean hadFocus = area.isFocused()
                || view.getScene() == null
                || area.equals(view.getScene().getFocusOwner());
        if (hadFocus) {
            view.requestFocus();
        }
        view.floating().remove(area);
        view.floating().removeAll(rest.nodes());
        if (area.getText().isBlank() && !area.getText().equals(mark.comment().text())) {
            step.retract();
            document.marks()
                    .find(page, mark.id())
                    .ifPresent(empty -> document.edit(document.marks().removing(empty, empty.mark())));
        } else if (area.getText().equals(mark.comment().text())) {
            step.retract();
        }
    }

    private void keep(String text) {
        document.pages()
                .withId(page)
                .ifPresent(shown ->
                        step.add(document.marks().putting(page, with(text, new Ruler(shown.sizeInFile())))));
    }

    private Mark with(String text, Ruler ruler) {
        PageSize room = ruler.sizeOf(mark.figure());
        Mark said = mark.saying(text);
        return growsWider
                ? TextBoxes.sized(said, ruler, TextBoxes.naturalWidth(said), 0)
                : TextBoxes.sized(said, ruler, room.widthPoints(), room.heightPoints());
    }
}
