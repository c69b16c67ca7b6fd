package dev.riffle.view.thumbnail;

import dev.riffle.model.PageId;
import dev.riffle.model.layout.Box;
import dev.riffle.model.layout.PageLayout;
import dev.riffle.model.overview.OverviewTable;
import dev.riffle.view.Buttons;
import dev.riffle.view.flow.PageFlow;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;

/** The headings of chapters and files over an overview's grid. A press on one selects its section. */
final class SectionTitles extends Pane {
    /** The room that the grid leaves for a heading, in layout pixels. */
    static final int HEIGHT = 34;

    /** The least room between two headings in a row, in layout pixels. */
    private static final int BETWEEN = 8;

    private final Overview overview;
    private final PageFlow flow;
    private final CellSelection selected;

    SectionTitles(Overview overview, PageFlow flow, CellSelection selected) {
        this.overview = overview;
        this.flow = flow;
        this.selected = selected;
        setPickOnBounds(false);
    }

    /** Call after the flow has been laid out. Only headings in or near the view get a label, and labels are reused. */
    void place() {
        OverviewTable table = overview.table();
        PageLayout layout = flow.scroller().layout();
        Box view = flow.scroller().view();
        int[] starts = layout.positionsIn(
                        view.grown(0, layout.height() == 0 ? 0 : (long) (Overview.LARGEST_CELL * flow.scale())))
                .filter(cell -> table.titleAt(cell).isPresent())
                .toArray();
        while (getChildren().size() < starts.length) {
            Label title = new Label();
            title.getStyleClass().add("section-title");
            title.setManaged(false);
            getChildren().add(title);
            title.applyCss();
        }
        for (int at = 0; at < getChildren().size(); at++) {
            Label title = (Label) getChildren().get(at);
            title.setVisible(at < starts.length);
            if (at < starts.length) {
                int start = starts[at];
                String text = table.titleAt(start).orElseThrow();
                if (!text.equals(title.getText())) {
                    title.setText(text);
                    Buttons.describe(title, text, () -> "");
                }
                title.setOnMousePressed(event -> selectSection(start, event.isShortcutDown() || event.isShiftDown()));
                boolean sharesRow =
                        at + 1 < starts.length && layout.rowOf(starts[at + 1]).equals(layout.rowOf(start));
                double left = layout.rowsFrom(start, 0) == start
                        ? Overview.MARGIN
                        : layout.box(start).x() / flow.scale();
                double right = sharesRow
                        ? layout.box(starts[at + 1]).x() / flow.scale() - BETWEEN
                        : getWidth() - Overview.MARGIN;
                title.resizeRelocate(
                        snapPositionX(left),
                        snapPositionY((layout.rowOf(start).y() - view.y()) / flow.scale()),
                        Math.min(Math.ceil(title.prefWidth(-1)), right - left),
                        HEIGHT + 8);
            }
        }
        setClip(new Rectangle(getWidth(), getHeight()));
    }

    private void selectSection(int start, boolean adding) {
        overview.requestFocus();
        int end = overview.table().endOfSection(start);
        Set<PageId> kept = adding ? selected.snapshot() : Set.of();
        selected.moveTo(end - 1, false, false);
        selected.select(kept, IntStream.range(start, end));
    }
}
