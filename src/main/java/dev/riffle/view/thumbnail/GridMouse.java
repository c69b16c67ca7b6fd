package dev.riffle.view.thumbnail;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.model.PageId;
import dev.riffle.model.Rect;
import dev.riffle.model.layout.Box;
import dev.riffle.model.layout.PageLayout;
import dev.riffle.view.flow.EdgeScroll;
import dev.riffle.view.flow.PageFlow;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** What the mouse does in an overview: select by click or by band, drag pages to a gap, and drop files into one. */
final class GridMouse {
    private static final double MARKER_WIDTH = 4;

    private final Overview overview;
    private final PageFlow flow;
    private final CellSelection selected;
    private final Rectangle band = shape("band");
    private final Rectangle marker = shape("gap-marker");
    private final EdgeScroll edge;

    private Point2D pointer = Point2D.ZERO;

    /** In the layout's coordinates. Null unless a band is being drawn. */
    private @Nullable Point2D bandStart;

    private Set<PageId> beforeBand = Set.of();
    private OptionalInt pressedCell = OptionalInt.empty();

    GridMouse(Overview overview, PageFlow flow, CellSelection selected) {
        this.overview = overview;
        this.flow = flow;
        this.selected = selected;
        this.edge = new EdgeScroll(flow, () -> pointer, this::track);
        flow.setOnMousePressed(this::pressed);
        flow.setOnMouseDragged(event -> {
            pointer = new Point2D(event.getX(), event.getY());
            if (!event.isStillSincePress() && (bandStart != null || pressedCell.isPresent())) {
                edge.start();
                track();
            }
        });
        flow.setOnMouseReleased(this::released);
    }

    List<Node> nodes() {
        return List.of(band, marker);
    }

    /** Returns whether there was a drag to give up. */
    @CanIgnoreReturnValue
    boolean cancel() {
        boolean dragging = marker.isVisible() || band.isVisible();
        edge.stop();
        band.setVisible(false);
        marker.setVisible(false);
        bandStart = null;
        pressedCell = OptionalInt.empty();
        flow.setCursor(null);
        return dragging;
    }

    /** The receiver gets the files and the position that their pages should have. */
    void acceptDrops(BiConsumer<List<Path>, Integer> onDrop) {
        flow.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles() && !flow.scroller().isEmpty()) {
                event.acceptTransferModes(TransferMode.COPY);
                markGapAt(new Point2D(event.getX(), event.getY()));
                event.consume();
            }
        });
        flow.setOnDragExited(event -> marker.setVisible(false));
        flow.setOnDragDropped(event -> {
            if (!flow.scroller().isEmpty()) {
                int gap = markGapAt(new Point2D(event.getX(), event.getY()));
                marker.setVisible(false);
                onDrop.accept(
                        event.getDragboard().getFiles().stream()
                                .map(File::toPath)
                                .toList(),
                        gap);
                event.setDropCompleted(true);
                event.consume();
            }
        });
    }

    private void pressed(MouseEvent event) {
        overview.requestFocus();
        pointer = new Point2D(event.getX(), event.getY());
        if (flow.scroller().isEmpty() || PageFlow.isOnControl(event)) {
            return;
        }
        OptionalInt cell = flow.positionUnder(event.getX(), event.getY());
        boolean adding = event.isShortcutDown();
        if (cell.isEmpty() && event.isPrimaryButtonDown()) {
            beforeBand = adding || event.isShiftDown() ? selected.snapshot() : Set.of();
            bandStart = flow.toLayout(pointer);
            selected.select(beforeBand, IntStream.empty());
        } else if (cell.isPresent()) {
            // A press on a selected page keeps the others, since it may be the start of dragging them all.
            selected.moveTo(
                    cell.getAsInt(),
                    event.isShiftDown(),
                    adding || (selected.isSelected(cell.getAsInt()) && !event.isShiftDown()));
            if (adding && !event.isShiftDown()) {
                selected.toggleAtCursor();
            }
            pressedCell = event.isPrimaryButtonDown() && !adding && !event.isShiftDown() ? cell : OptionalInt.empty();
        }
    }

    private void released(MouseEvent event) {
        OptionalInt cell = pressedCell;
        OptionalInt gap = marker.isVisible() && !flow.scroller().isEmpty()
                ? OptionalInt.of(markGapAt(pointer))
                : OptionalInt.empty();
        cancel();
        if (gap.isPresent()) {
            overview.moveSelectionTo(gap.getAsInt());
        } else if (cell.isPresent()) {
            selected.moveTo(cell.getAsInt(), false, false);
            if (event.getClickCount() == 2) {
                overview.openCursor();
            }
        }
    }

    private void track() {
        if (flow.scroller().isEmpty()) {
            return;
        }
        if (bandStart == null) {
            flow.setCursor(Cursor.CLOSED_HAND);
            markGapAt(pointer);
            return;
        }
        Point2D now = flow.toLayout(pointer);
        Box swept = new Box(
                (long) Math.min(bandStart.getX(), now.getX()),
                (long) Math.min(bandStart.getY(), now.getY()),
                (long) Math.abs(now.getX() - bandStart.getX()) + 1,
                (long) Math.abs(now.getY() - bandStart.getY()) + 1);
        PageLayout layout = flow.scroller().layout();
        selected.select(
                beforeBand,
                layout.positionsIn(swept)
                        .filter(cell -> !layout.box(cell).partIn(swept).isEmpty()));
        place(band, swept);
    }

    @CanIgnoreReturnValue
    private int markGapAt(Point2D point) {
        Point2D at = flow.toLayout(point);
        PageLayout layout = flow.scroller().layout();
        int cell = layout.positionAt((long) at.getX(), (long) at.getY());
        Box page = layout.box(cell);
        boolean after = at.getX() > page.x() + page.width() / 2.0;
        long width = (long) (MARKER_WIDTH * flow.scale());
        long middle = after
                ? page.right() + layout.spacing().gap() / 2
                : page.x() - layout.spacing().gap() / 2;
        place(marker, new Box(middle - width / 2, page.y(), width, page.height()));
        return overview.table().gapBeside(cell, after);
    }

    private void place(Rectangle shape, Box onLayout) {
        Box view = flow.scroller().view();
        Rect seen = view.partIn(onLayout);
        shape.setX(seen.x() / flow.scale());
        shape.setY(seen.y() / flow.scale());
        shape.setWidth(seen.width() / flow.scale());
        shape.setHeight(seen.height() / flow.scale());
        shape.setVisible(true);
    }

    private static Rectangle shape(String styleClass) {
        Rectangle shape = new Rectangle();
        shape.getStyleClass().add(styleClass);
        shape.setManaged(false);
        shape.setMouseTransparent(true);
        shape.setVisible(false);
        return shape;
    }
}
