package dev.riffle.view.mark;

import dev.riffle.model.geometry.Quad;
import dev.riffle.model.mark.MarkKinds;
import dev.riffle.model.mark.Tool;
import dev.riffle.model.text.Selection;
import dev.riffle.view.Buttons;
import dev.riffle.view.flow.PagePlace;
import dev.riffle.view.page.Cards;
import dev.riffle.view.page.PageView;
import java.util.Optional;
import javafx.geometry.Rectangle2D;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The small bar beside selected text, which marks or copies it. It is made when it is first needed. */
final class SelectionBar {
    private final PageView view;
    private final Markup markup;
    private final Runnable copy;
    private @Nullable HBox bar;
    private boolean pressed;

    SelectionBar(PageView view, Markup markup, Runnable copy) {
        this.copy = copy;
        this.view = view;
        this.markup = markup;
        view.addOnLaidOut(this::place);
        view.flow().addEventFilter(MouseEvent.MOUSE_PRESSED, event -> pressed = true);
        view.flow().addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            pressed = false;
            view.requestLayout();
        });
    }

    private void place() {
        Optional<Rectangle2D> end =
                pressed || !markup.toolProperty().get().equals(Tool.SELECT) ? Optional.empty() : lastLine();
        if (end.isEmpty()) {
            Optional.ofNullable(bar).ifPresent(shown -> shown.setVisible(false));
            return;
        }
        bar = bar == null ? create() : bar;
        ((StyleChooser) bar.getChildren().get(0))
                .show(MarkKinds.HIGHLIGHT, markup.styles().colourOf(MarkKinds.HIGHLIGHT), 0, 1);
        Cards.placeBeside(bar, end.get(), view);
    }

    /** The last line of the selection that is in view. */
    private Optional<Rectangle2D> lastLine() {
        Selection selection = view.selectionProperty().get();
        return selection.isEmpty()
                ? Optional.empty()
                : PagePlace.inView(view.flow()).stream()
                        .filter(place -> place.position() >= selection.start().position()
                                && place.position() <= selection.end().position())
                        .flatMap(place -> view
                                .document()
                                .text()
                                .details(place.page().id())
                                .stream()
                                .flatMap(details -> selection.quadsOn(place.position(), details.text()).stream())
                                .map(Quad::bounds)
                                .map(place::toView))
                        .filter(line -> line.intersects(0, 0, view.getWidth(), view.getHeight()))
                        .reduce((earlier, later) -> later);
    }

    private HBox create() {
        FontIcon strikeOut = new FontIcon(Feather.TYPE);
        strikeOut.setStrikethrough(true);
        HBox made = new HBox(
                new StyleChooser(
                        colour -> {
                            markup.styles().setColour(MarkKinds.HIGHLIGHT, colour);
                            markup.markSelection(MarkKinds.HIGHLIGHT, false);
                        },
                        size -> {}),
                Buttons.icon(Feather.UNDERLINE, "Underline", () -> markup.markSelection(MarkKinds.UNDERLINE, false)),
                Buttons.icon(strikeOut, "Strike out", "", () -> markup.markSelection(MarkKinds.STRIKE_OUT, false)),
                Buttons.icon(
                        Feather.MESSAGE_SQUARE,
                        "Highlight and comment",
                        () -> markup.markSelection(MarkKinds.HIGHLIGHT, true)),
                Buttons.icon(
                        Feather.EYE_OFF, "Mark for redaction", () -> markup.markSelection(MarkKinds.REDACTION, false)),
                Buttons.icon(Feather.COPY, "Copy", copy));
        made.getStyleClass().addAll("floating-card", "selection-bar");
        view.floating().add(made);
        return made;
    }
}
