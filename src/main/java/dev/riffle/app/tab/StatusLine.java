package dev.riffle.app.tab;

import atlantafx.base.theme.Styles;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.app.actions.Action;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** One quiet line over the foot of the page: what is going on, and one thing to do about it. */
final class StatusLine extends BorderPane {
    /** In layout pixels. With less room, the links go beneath the words. */
    private static final double ROOM_FOR_A_ROW = 620;

    /** So few letters fit beside a link in any room. */
    private static final int SHORT = 24;

    private final Label text = new Label();
    private final Hyperlink link = link();
    private final HBox links = new HBox(link);
    private @Nullable PauseTransition leaving;

    StatusLine() {
        getStyleClass().add("status-line");
        setCenter(text);
        parentProperty().flatMap(Node::layoutBoundsProperty).subscribe(room -> arrange());
        managedProperty().bind(visibleProperty());
        setMaxWidth(USE_PREF_SIZE);
        text.setWrapText(true);
    }

    void show(String status, String offer, Runnable action) {
        text.setText(status);
        link.setText(offer);
        link.setOnAction(event -> action.run());
        arrange();
    }

    void show(String status, String offer, Action key, Runnable action) {
        show(status, key.keyText().isEmpty() ? offer : offer + " (" + key.keyText() + ")", action);
    }

    /** Only the first call counts, until it has left or is told to stay. The time starts again while the pointer is on the line. */
    void leaveAfter(javafx.util.Duration time, Runnable leave) {
        if (leaving == null) {
            PauseTransition pause = new PauseTransition(time);
            leaving = pause;
            pause.setOnFinished(event -> {
                if (getParent() != null && getScene() != null && isHover()) {
                    pause.playFromStart();
                } else if (getParent() != null) {
                    leaving = null;
                    leave.run();
                }
            });
            pause.play();
        }
    }

    void stay() {
        Optional.ofNullable(leaving).ifPresent(PauseTransition::stop);
        leaving = null;
        setVisible(true);
    }

    boolean isWarning() {
        return getPseudoClassStates().contains(Styles.STATE_WARNING)
                || getStyleClass().contains("invalid")
                || getStyleClass().contains("doubtful");
    }

    private void arrange() {
        boolean stacked = getParent() != null
                && getParent().getLayoutBounds().getWidth() < ROOM_FOR_A_ROW
                && text.getText().length() > SHORT;
        if (links.getParent() == null || stacked != links.equals(getBottom())) {
            setRight(null);
            setBottom(stacked ? links : null);
            setRight(stacked ? null : links);
        }
    }

    /** Makes it stand out, for news that costs work if it is missed. */
    @CanIgnoreReturnValue
    StatusLine warn() {
        pseudoClassStateChanged(Styles.STATE_WARNING, true);
        return this;
    }

    /** Adds another link, before the main one. */
    void offer(String offer, Runnable action) {
        Hyperlink other = link();
        other.setText(offer);
        other.setOnAction(event -> action.run());
        links.getChildren().add(links.getChildren().size() - 1, other);
    }

    private static Hyperlink link() {
        Hyperlink link = new Hyperlink();
        link.setMinWidth(USE_PREF_SIZE);
        link.setFocusTraversable(false);
        return link;
    }
}
