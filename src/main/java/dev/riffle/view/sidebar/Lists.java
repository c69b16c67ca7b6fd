package dev.riffle.view.sidebar;

import dev.riffle.view.page.PageView;
import java.util.function.IntConsumer;
import javafx.scene.control.Control;
import javafx.scene.control.MultipleSelectionModel;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** What the sidebar's lists have in common. */
public final class Lists {
    private static final int ROWS_ABOVE = 3;

    private Lists() {}

    /** Selects a row, or none if it is negative, and scrolls only if it is out of sight. */
    public static void mark(Control list, MultipleSelectionModel<?> selection, int row, IntConsumer scrollTo) {
        if (row < 0) {
            selection.clearSelection();
        } else if (row != selection.getSelectedIndex()) {
            selection.clearAndSelect(row);
            if (!isInSight(list, row)) {
                scrollTo.accept(Math.max(0, row - ROWS_ABOVE));
            }
        }
    }

    /** A list would keep these keys to itself, though they are meant for the pages or the window. */
    public static void passOn(KeyEvent event, PageView pageView) {
        if (event.isShortcutDown()
                || event.isAltDown()
                || event.getCode() == KeyCode.SPACE
                || event.getCode() == KeyCode.ESCAPE) {
            event.consume();
            pageView.fireEvent(event.copyFor(pageView, pageView));
        }
    }

    private static boolean isInSight(Control list, int row) {
        return list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow
                && flow.getFirstVisibleCell() != null
                && flow.getFirstVisibleCell().getIndex() <= row
                && row < flow.getLastVisibleCell().getIndex();
    }
}
