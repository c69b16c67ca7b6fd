package dev.riffle.view.thumbnail;

import dev.riffle.document.Document;
import dev.riffle.document.render.Viewport;
import dev.riffle.model.Pages;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.layout.PageLayout;
import dev.riffle.model.overview.OverviewTable;
import dev.riffle.view.flow.Appearance;
import dev.riffle.view.flow.PageFlow;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.scene.AccessibleRole;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;

/** Thumbnails to select from and to rearrange: what the strip and the overview have in common. */
public abstract class PageGrid extends Region {
    final Appearance appearance;
    final Document document;
    final PageFlow flow;
    final CellSelection selected = new CellSelection(this::selectionChanged);
    final GridMouse mouse;
    private final ReadOnlyIntegerWrapper selectedCount = new ReadOnlyIntegerWrapper(this, "selectedCount");

    private Runnable onSelectionChanged = () -> {};

    PageGrid(Appearance appearance) {
        this.appearance = appearance;
        document = appearance.document();
        flow = new PageFlow(appearance, () -> table().cells(), Viewport.Kind.THUMBNAILS, this::arrange, this::newCell);
        flow.addScrollBars();
        mouse = new GridMouse(this, flow, selected);
        getChildren().add(flow);
        getChildren().addAll(mouse.nodes());
        setAccessibleRole(AccessibleRole.LIST_VIEW);
        setFocusTraversable(true);
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE && mouse.cancel()) {
                event.consume();
            }
        });
    }

    public ReadOnlyIntegerProperty selectedCountProperty() {
        return selectedCount.getReadOnlyProperty();
    }

    /**
     * From now on pages can be dragged to another place, and files can be dropped. The receiver gets the files and the
     * position that their pages should have.
     */
    public void allowEditing(BiConsumer<List<Path>, Integer> onFilesDropped) {
        mouse.allowEditing(onFilesDropped);
    }

    /** For pages that are dragged here from elsewhere. The receiver gets the gap, and whether they are to be moved. */
    public PageDrop asTarget(BiConsumer<Integer, Boolean> onDrop) {
        return mouse.asTarget(onDrop);
    }

    public void setOnSelectionChanged(Runnable listener) {
        onSelectionChanged = listener;
    }

    /** The positions of the selected pages. */
    public BitSet selection() {
        return selected.positions();
    }

    public void selectAll() {
        selected.select(Set.of(), IntStream.range(0, table().cells().count()));
    }

    /** Selects the page at a position, or the nearest that is shown, and scrolls to it. */
    public void goTo(int position) {
        selected.moveTo(table().cellNear(position), false, false);
        showCursor();
    }

    public void select(int firstPosition, int lastPosition) {
        goTo(firstPosition);
        selected.moveTo(table().cellNear(lastPosition), true, false);
    }

    public void select(Positions pages) {
        pages.stream().findFirst().ifPresent(this::goTo);
        OverviewTable table = table();
        selected.select(
                Set.of(),
                IntStream.range(0, table.cells().count())
                        .filter(cell -> table.positionOf(cell).stream().anyMatch(pages::contains)));
    }

    /** The position of the page that has the cursor, or of the next after it if that one was removed. */
    public int cursorPosition() {
        return table().cells().count() == 0 ? 0 : table().gapBeside(selected.cursor(), false);
    }

    /** Gathers the selected pages into the gap before a position. */
    public void moveSelectionTo(int gap) {
        document.edit(new Edit.Move(Positions.of(selection()), gap));
        showCursor();
    }

    /** It is the same object until the cells change. */
    abstract OverviewTable table();

    abstract PageLayout arrange(Pages cells, double width, double height, double scale);

    abstract ThumbnailCell newCell();

    /** After a double click, or Enter. */
    abstract void openCursor();

    /** The user has put the cursor on a cell, without adding to the selection. */
    void cursorWasPut() {}

    void showCursor() {
        flow.whenArranged(() -> flow.bringIntoView(selected.cursor()));
    }

    void selectionChanged() {
        selectedCount.set(selected.positions().cardinality());
        flow.requestLayout();
        onSelectionChanged.run();
    }
}
