package dev.riffle.view.page;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.model.Target;
import dev.riffle.model.text.PageDetails;
import dev.riffle.view.flow.Appearance;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import javafx.animation.PauseTransition;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** What appears while the pointer rests on a link or a note: an address, a preview of the target, or the note's text. */
final class Hover {
    private static final javafx.util.Duration DELAY = javafx.util.Duration.millis(300);
    private static final double DISTANCE = 18;

    private final Appearance appearance;
    private final BooleanSupplier isEditing;
    private final Pane layer = new Pane();
    private final PauseTransition pause = new PauseTransition(DELAY);
    private @Nullable LinkPreview preview;
    private @Nullable Object subject;

    /** {@code isEditing} tells whether a mark's card is open, which has all that a note would show. */
    Hover(Appearance appearance, BooleanSupplier isEditing) {
        this.isEditing = isEditing;
        this.appearance = appearance;
        layer.setMouseTransparent(true);
    }

    Pane node() {
        return layer;
    }

    /** An address shows at once, since a click opens it. */
    void show(PageDetails.Link link, Point2D pointer) {
        if (!change(link)) {
            return;
        }
        link.target().caption().ifPresent(caption -> place(card("address", new Label(caption)), pointer));
        if (link.target() instanceof Target.Destination destination) {
            afterAMoment(() -> {
                preview = preview == null ? new LinkPreview(appearance) : preview;
                place(preview, pointer);
                preview.show(destination);
            });
        }
    }

    void show(PageDetails.Note note, Point2D pointer) {
        if (isEditing.getAsBoolean()) {
            hide();
        } else if (change(note)) {
            Label author = new Label(note.author());
            author.getStyleClass().add("author");
            Label text = new Label(note.text());
            afterAMoment(
                    () -> place(note.author().isEmpty() ? card("note", text) : card("note", author, text), pointer));
        }
    }

    /** Outlines a link or note that was reached by keyboard. The outline stays until the pointer or the view moves. */
    void outline(Rectangle around) {
        around.getStyleClass().add("band");
        layer.getChildren().add(around);
    }

    boolean isShowing(Object linkOrNote) {
        return linkOrNote.equals(subject);
    }

    void hide() {
        change(null);
    }

    /** Clears the layer for another link or note. Returns false if it is the same one. */
    @CanIgnoreReturnValue
    private boolean change(@Nullable Object next) {
        if (Objects.equals(subject, next)) {
            return false;
        }
        subject = next;
        pause.stop();
        layer.getChildren().clear();
        return true;
    }

    private void afterAMoment(Runnable show) {
        pause.setOnFinished(event -> show.run());
        pause.playFromStart();
    }

    /** Below the pointer if there is room, and otherwise above it. */
    private void place(Region card, Point2D pointer) {
        layer.getChildren().add(card);
        card.setManaged(false);
        card.applyCss();
        double width = Math.min(
                card.prefWidth(-1),
                Math.min(layer.getWidth() - DISTANCE, card.getMaxWidth() > 0 ? card.getMaxWidth() : Double.MAX_VALUE));
        double height = Math.min(card.prefHeight(width), layer.getHeight() / 2);
        double x = Math.max(DISTANCE / 2, Math.min(pointer.getX() - width / 3, layer.getWidth() - width - DISTANCE));
        boolean below = pointer.getY() + DISTANCE + height <= layer.getHeight();
        double y = below ? pointer.getY() + DISTANCE : Math.max(0, pointer.getY() - DISTANCE - height);
        card.resizeRelocate(
                card.snapPositionX(x), card.snapPositionY(y), card.snapSizeX(width), card.snapSizeY(height));
    }

    private static Region card(String styleClass, Label... lines) {
        VBox card = new VBox(lines);
        card.getStyleClass().addAll("hover-card", styleClass);
        Arrays.stream(lines).forEach(line -> line.setWrapText(true));
        return card;
    }
}
