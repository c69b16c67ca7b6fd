package dev.riffle.view.page;

import java.util.List;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/**
 * What the mouse and the keys do on the pages. A page view has one active tool, and selects when no other is in use.
 * Events are in the coordinates of the view, and none is for a scroll bar or a notice.
 */
public interface PageTool {
    /** Shown over the pages while the tool is active. */
    default List<Node> nodes() {
        return List.of();
    }

    /** Whether it is taken up again after a region has been picked. */
    default boolean resumes() {
        return false;
    }

    /** The cursor over the pages. Null for the usual one, or if the tool sets it as the pointer moves. */
    default @Nullable Cursor cursor() {
        return null;
    }

    default void activate() {}

    default void deactivate() {}

    default void moved(MouseEvent event) {}

    /** The pointer has left the pages, perhaps for a scroll bar. */
    default void exited(MouseEvent event) {}

    void pressed(MouseEvent event);

    void dragged(MouseEvent event);

    void released(MouseEvent event);

    /** A key that it consumes goes no further. */
    default void keyPressed(KeyEvent event) {}
}
