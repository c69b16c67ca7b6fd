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
import java.util.Optional;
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

/** What the mouse does among thumbnails: select by click or by band, drag pages to a gap or out of the grid, and drop files. */
final class GridMouse {
    private static final double MARKER_WIDTH = 4;

    private final PageGrid grid;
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
    private boolean isEditable;
    private boolean isDragging;

    /** Present while pages are dragged over another place that takes them. */
    private Optional<PageDrop> elsewhere = Optional.empty();

    GridMouse(PageGrid grid, PageFlow flow, CellSelection selected) {
        this.grid = grid;
        this.flow = flow;
        this.selected = selected;
        this.edge = new EdgeScroll(flow, () -> pointer, this::track);
        flow.setOnMousePressed(this::pressed);
        flow.setOnMouseDragged(this::dragged);
        flow.setOnMouseReleased(this::released);
    }

    List<Node> nodes() {
        return List.of(band, marker);
    }

    /** Returns whether there was a drag to give up. */
    @CanIgnoreReturnValue
    boolean cancel() {
        boolean dragging = isDragging;
        isDragging = false;
        edge.stop();
        elsewhere.ifPresent(PageDrop::leave);
        elsewhere = Optional.empty();
        band.setVisible(false);
        marker.setVisible(false);
        bandStart = null;
        pressedCell = OptionalInt.empty();
        flow.setCursor(null);
        return dragging;
    }

    PageDrop asTarget(BiConsumer<Integer, Boolean> onDrop) {
        return new PageDrop() {
            @Override
            public void hover(Point2D point) {
                if (!flow.scroller().isEmpty()) {
                    markGapAt(flow.sceneToLocal(point));
                }
            }

            @Override
            public void leave() {
                marker.setVisible(false);
            }

            @Override
            public void drop(Point2D point, boolean moving) {
                int gap =
                        flow.scroller().isEmpty() ? grid.document.pages().count() : markGapAt(flow.sceneToLocal(point));
                leave();
                onDrop.accept(gap, moving);
            }
        };
    }

    void allowEditing(BiConsumer<List<Path>, Integer> onDrop) {
        isEditable = true;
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
        grid.requestFocus();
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
            } else if (!event.isShiftDown()) {
                grid.cursorWasPut();
            }
            pressedCell = event.isPrimaryButtonDown() && !adding && !event.isShiftDown() ? cell : OptionalInt.empty();
        }
    }

    private void dragged(MouseEvent event) {
        pointer = new Point2D(event.getX(), event.getY());
        if (event.isStillSincePress() || !(bandStart != null || (isEditable && pressedCell.isPresent()))) {
            return;
        }
        isDragging = true;
        elsewhere.ifPresent(PageDrop::leave);
        elsewhere =
                bandStart != null || flow.getLayoutBounds().contains(pointer) ? Optional.empty() : PageDrop.at(event);
        elsewhere.ifPresentOrElse(
                target -> {
                    edge.stop();
                    target.hover(flow.localToScene(pointer));
                },
                edge::start);
        track();
    }

    private void released(MouseEvent event) {
        OptionalInt cell = pressedCell;
        Optional<PageDrop> target = elsewhere;
        OptionalInt gap = marker.isVisible() && !flow.scroller().isEmpty()
                ? OptionalInt.of(markGapAt(pointer))
                : OptionalInt.empty();
        boolean wasDragged = cancel();
        if (target.isPresent()) {
            target.get().drop(flow.localToScene(pointer), event.isShiftDown());
        } else if (gap.isPresent()) {
            grid.moveSelectionTo(gap.getAsInt());
        } else if (cell.isPresent() && !wasDragged) {
            selected.moveTo(cell.getAsInt(), false, false);
            if (event.getClickCount() == 2) {
                grid.openCursor();
            }
        }
    }

    private void track() {
        if (flow.scroller().isEmpty()) {
            return;
        }
        if (bandStart == null) {
            flow.setCursor(Cursor.CLOSED_HAND);
            // Above or below the grid the drag goes on, since that is how it scrolls.
            if (elsewhere.isEmpty() && pointer.getX() >= 0 && pointer.getX() <= flow.getWidth()) {
                markGapAt(pointer);
            } else {
                marker.setVisible(false);
            }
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
        long width = (long) (MARKER_WIDTH * flow.scale());
        long margin = (layout.spacing().gap() + width) / 2;
        boolean isColumn = Math.abs(2 * page.x() + page.width() - layout.width()) <= 2
                && layout.positionsIn(page).count() == 1;
        boolean after =
                isColumn ? at.getY() > page.y() + page.height() / 2.0 : at.getX() > page.x() + page.width() / 2.0;
        if (isColumn) {
            long top = after
                    ? page.bottom() + layout.spacing().caption()
                    : page.y() - layout.spacing().gap();
            place(marker, new Box(page.x(), top, page.width(), width));
        } else {
            place(
                    marker,
                    new Box(after ? page.right() + margin - width : page.x() - margin, page.y(), width, page.height()));
        }
        return grid.table().gapBeside(cell, after);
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
