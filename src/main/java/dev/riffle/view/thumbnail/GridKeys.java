package dev.riffle.view.thumbnail;

import dev.riffle.model.layout.Box;
import dev.riffle.model.layout.PageLayout;
import dev.riffle.view.flow.PageFlow;
import javafx.scene.input.KeyEvent;

/** What the keys do among thumbnails: move the cursor, select, and open a page. */
final class GridKeys {
    private final PageGrid grid;
    private final PageFlow flow;
    private final CellSelection selected;

    GridKeys(PageGrid grid, PageFlow flow, CellSelection selected) {
        this.grid = grid;
        this.flow = flow;
        this.selected = selected;
    }

    /** Consumes the event if it was one of these keys. */
    void handle(KeyEvent event) {
        if (flow.scroller().isEmpty() || event.isAltDown()) {
            return;
        }
        int cursor = selected.cursor();
        switch (event.getCode()) {
            case LEFT, KP_LEFT -> moveTo(cursor - 1, event);
            case RIGHT, KP_RIGHT -> moveTo(cursor + 1, event);
            case UP, KP_UP -> moveTo(rowsFrom(cursor, -1), event);
            case DOWN, KP_DOWN -> moveTo(rowsFrom(cursor, 1), event);
            case PAGE_UP -> moveTo(rowsFrom(cursor, -rowsOnScreen()), event);
            case PAGE_DOWN -> moveTo(rowsFrom(cursor, rowsOnScreen()), event);
            case HOME -> moveTo(0, event);
            case END -> moveTo(Integer.MAX_VALUE, event);
            case SPACE -> selected.toggleAtCursor();
            case ENTER -> grid.openCursor();
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void moveTo(int cell, KeyEvent event) {
        selected.moveTo(cell, event.isShiftDown(), event.isShortcutDown());
        grid.showCursor();
        if (!event.isShiftDown() && !event.isShortcutDown()) {
            grid.cursorWasPut();
        }
    }

    private int rowsOnScreen() {
        Box row = flow.scroller().layout().rowOf(selected.cursor());
        return (int) Math.max(1, flow.scroller().view().height() / row.height());
    }

    /** The cell so many rows down, or up, that is nearest to straight below or above this one. */
    private int rowsFrom(int cell, int rows) {
        PageLayout layout = flow.scroller().layout();
        Box here = layout.box(cell);
        return layout.positionAt(
                here.x() + here.width() / 2,
                layout.rowOf(layout.rowsFrom(cell, rows)).y());
    }
}
