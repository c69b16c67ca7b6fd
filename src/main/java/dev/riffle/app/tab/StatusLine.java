package dev.riffle.app.tab;

import atlantafx.base.theme.Styles;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.app.actions.Action;
import javafx.animation.PauseTransition;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** One quiet line over the foot of the page: what is going on, and one thing to do about it. */
final class StatusLine extends HBox {
    private final Label text = new Label();
    private final Hyperlink link = link();
    private boolean isLeaving;

    StatusLine() {
        getStyleClass().add("status-line");
        getChildren().addAll(text, link);
        setMaxWidth(USE_PREF_SIZE);
        text.setWrapText(true);
    }

    void show(String status, String offer, Runnable action) {
        text.setText(status);
        link.setText(offer);
        link.setOnAction(event -> action.run());
    }

    void show(String status, String offer, Action key, Runnable action) {
        show(status, offer + " (" + key.keyText() + ")", action);
    }

    /** Only the first call counts. The time starts again while the pointer is on the line. */
    void leaveAfter(javafx.util.Duration time, Runnable remove) {
        if (!isLeaving) {
            isLeaving = true;
            PauseTransition pause = new PauseTransition(time);
            pause.setOnFinished(event -> {
                if (getParent() != null && getScene() != null && isHover()) {
                    pause.playFromStart();
                } else if (getParent() != null) {
                    remove.run();
                }
            });
            pause.play();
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
        getChildren().add(getChildren().size() - 1, other);
    }

    private static Hyperlink link() {
        Hyperlink link = new Hyperlink();
        link.setMinWidth(USE_PREF_SIZE);
        link.setFocusTraversable(false);
        return link;
    }
}
