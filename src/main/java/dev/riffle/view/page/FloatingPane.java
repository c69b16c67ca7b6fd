package dev.riffle.view.page;

import dev.riffle.view.Nodes;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;

/** Holds what floats over a page view, such as a field's control or a mark's card, and knows which of it last had the keyboard. */
final class FloatingPane extends Pane {
    private final Region view;
    private Node lastFocused;

    FloatingPane(Region view) {
        this.view = view;
        lastFocused = view;
        setPickOnBounds(false);
    }

    /** Call before adding a node. A view over which nothing ever floats is spared the clip and the listener. */
    void prepare() {
        if (view.getClip() != null) {
            return;
        }
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(view.widthProperty());
        clip.heightProperty().bind(view.heightProperty());
        view.setClip(clip);
        view.sceneProperty().flatMap(Scene::focusOwnerProperty).subscribe(owner -> {
            if (view.equals(owner) || Nodes.isWithin(owner, this::equals)) {
                lastFocused = owner;
            }
        });
    }

    /** Gives the keyboard back to the node that had it, or to the view if that node is gone. */
    void resumeFocus() {
        (lastFocused.getScene() == null ? view : lastFocused).requestFocus();
    }

    boolean hasCard() {
        return getChildren().stream().anyMatch(child -> child.getStyleClass().contains("mark-card"));
    }
}
