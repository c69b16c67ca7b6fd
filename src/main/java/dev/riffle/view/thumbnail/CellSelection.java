package dev.riffle.view.thumbnail;

import dev.riffle.model.PageId;
import dev.riffle.model.overview.OverviewTable;
import java.util.BitSet;
import java.util.HashSet;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/** Which cells of a grid are selected, and which one has the cursor. It goes by identity, and so follows pages that move. */
final class CellSelection {
    private final Set<PageId> selected = new HashSet<>();
    private final Runnable onChange;
    private OverviewTable table = OverviewTable.EMPTY;
    private int cursor;
    private int anchor;

    CellSelection(Runnable onChange) {
        this.onChange = onChange;
    }

    /** Pages that have left the table leave the selection, so that an edit never hits a page that is out of sight. */
    void use(OverviewTable next) {
        OptionalInt stayed =
                table.cells().count() == 0 ? OptionalInt.empty() : next.cells().positionOf(idOf(cursor));
        table = next;
        selected.removeIf(page -> next.cells().positionOf(page).isEmpty());
        cursor = next.cells().clamp(stayed.orElse(cursor));
        anchor = cursor;
    }

    int cursor() {
        return cursor;
    }

    boolean isSelected(int cell) {
        return cell < table.cells().count() && selected.contains(idOf(cell));
    }

    Set<PageId> snapshot() {
        return Set.copyOf(selected);
    }

    /** The document's positions of the selected pages. */
    BitSet positions() {
        BitSet positions = new BitSet();
        selected.forEach(page -> table.cells()
                .positionOf(page)
                .ifPresent(cell -> table.positionOf(cell).ifPresent(positions::set)));
        return positions;
    }

    /** As in any list: Shift extends from the anchor, and the shortcut key keeps what was selected. */
    void moveTo(int cell, boolean extending, boolean keeping) {
        if (table.cells().count() == 0) {
            return;
        }
        cursor = table.cells().clamp(cell);
        anchor = extending ? anchor : cursor;
        if (extending || !keeping) {
            select(
                    keeping ? snapshot() : Set.of(),
                    IntStream.rangeClosed(Math.min(anchor, cursor), Math.max(anchor, cursor)));
        }
        onChange.run();
    }

    void toggleAtCursor() {
        if (table.cells().count() > 0 && !selected.remove(idOf(cursor))) {
            selected.add(idOf(cursor));
        }
        onChange.run();
    }

    void select(Set<PageId> kept, IntStream cells) {
        selected.clear();
        selected.addAll(kept);
        cells.forEach(cell -> selected.add(idOf(cell)));
        onChange.run();
    }

    private PageId idOf(int cell) {
        return table.cells().get(cell).id();
    }
}
