package dev.riffle.view.thumbnail;

import dev.riffle.model.Pages;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.layout.Layouts;
import dev.riffle.model.layout.PageLayout;
import dev.riffle.model.overview.OverviewTable;
import dev.riffle.model.text.Selection;
import dev.riffle.view.flow.ChangeLayer;
import dev.riffle.view.flow.Wheel;
import dev.riffle.view.page.Highlights;
import dev.riffle.view.page.PageView;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;

/** A whole document as a grid of thumbnails, to look over, filter, select from and rearrange. */
public final class Overview extends PageGrid {
    public enum Filter {
        ALL,
        HITS,
        ANNOTATED,
        WITHOUT_TEXT,
        BLANK,
        CHANGED
    }

    // In layout pixels.
    public static final int SMALLEST_CELL = 48;
    public static final int LARGEST_CELL = 512;
    static final int MARGIN = 20;

    private final TableSource source;

    private final SectionTitles titles;
    private final Label nothing = new Label();
    private final DoubleProperty cellSize = new SimpleDoubleProperty(this, "cellSize", 150);
    private final ObjectProperty<Filter> filter = new SimpleObjectProperty<>(this, "filter", Filter.ALL);

    private final ReadOnlyIntegerWrapper position = new ReadOnlyIntegerWrapper(this, "position");
    private final ObjectProperty<OptionalInt> checkedWhenStopped = new SimpleObjectProperty<>(OptionalInt.empty());
    private OverviewTable table = OverviewTable.EMPTY;
    private IntConsumer onOpen = position -> {};

    public Overview(PageView pageView) {
        super(pageView.appearance());
        this.source = new TableSource(appearance);

        titles = new SectionTitles(this, flow, selected);
        flow.takeWheelFrom(titles);
        nothing.getStyleClass().add("empty");
        nothing.setMouseTransparent(true);
        getChildren().addAll(1, List.of(titles, nothing));
        getStyleClass().add("overview");

        setAccessibleText("Overview");

        cellSize.addListener((property, before, now) -> resizeCells());
        filter.addListener((property, before, now) -> {
            refresh();
            flow.whenArranged(() -> flow.scrollTo(0, 0));
        });
        TableSource.EVENTS.forEach(kind -> document.on(kind, event -> refresh()));
        flow.refreshOn(Highlights.EVENTS);
        flow.refreshOn(ChangeLayer.EVENTS);
        appearance.onChange(this::refresh);
        sceneProperty().addListener((property, before, now) -> enterOrLeave(now != null));
        setOnKeyPressed(new GridKeys(this, flow, selected)::handle);
        setOnScroll(event -> scaleCells(Math.pow(1.15, Wheel.notches(event))));
        setOnZoom(event -> scaleCells(event.getZoomFactor()));
    }

    /** The longer side of a usual page, in layout pixels. */
    public DoubleProperty cellSizeProperty() {
        return cellSize;
    }

    public ObjectProperty<Filter> filterProperty() {
        return filter;
    }

    /** The position of the cursor's page or, once that has been scrolled away, of the first page in view. */
    public ReadOnlyIntegerProperty positionProperty() {
        return position.getReadOnlyProperty();
    }

    /** How many pages the filter has checked, while it is stopped before the end. */
    public ObservableValue<OptionalInt> checkedWhenStopped() {
        return checkedWhenStopped;
    }

    /** Has a filter that was stopped check the other pages. */
    public void goOn() {
        source.rest();
        refresh();
    }

    /** Hears of the position of a page that the reader wants to open. */
    public void setOnOpen(IntConsumer onOpen) {
        this.onOpen = onOpen;
    }

    /** Like {@link #goTo}, when it has just entered the scene and is to have about this size. */
    public void openAt(int position, double width, double height) {
        boolean isNew = flow.scroller().isEmpty();
        goTo(position);
        if (isNew) {
            flow.askAhead(width, height);
        }
    }

    /** To the next or previous page that is shown. */
    public void step(int by) {
        selected.moveTo(table.cellNear(position.get()) + by, false, false);
        showCursor();
    }

    /** All pages are shown first, since only those that are shown can be selected. */
    @Override
    public void select(Positions pages) {
        filter.set(Filter.ALL);
        super.select(pages);
    }

    /** Ends a filter that has no page left to show, and none to look at. */
    public void showAllIfEmpty() {
        if (table.cells().count() == 0 && !source.isSurveying()) {
            filter.set(Filter.ALL);
        }
    }

    /** Goes to the next or previous cell that a comparison has marked. Returns false if there is none. */
    public boolean stepToChange(int direction) {
        int count = table.cells().count();
        OptionalInt next = IntStream.rangeClosed(1, count)
                .map(step -> Math.floorMod(selected.cursor() + direction * step, count))
                .filter(cell -> document.changes()
                        .comparison()
                        .markOf(table.cells().get(cell).id())
                        .isPresent())
                .findFirst();
        next.ifPresent(cell -> selected.moveTo(cell, false, false));
        showCursor();
        return next.isPresent();
    }

    public void scaleCells(double ratio) {
        cellSize.set(Math.max(SMALLEST_CELL, Math.min(cellSize.get() * ratio, LARGEST_CELL)));
    }

    @Override
    protected void layoutChildren() {
        Stream.of(flow, titles, nothing).forEach(child -> child.resize(getWidth(), getHeight()));
        flow.layout();
        titles.place();
        int[] inView = flow.scroller().positionsInView().toArray();
        if (inView.length > 0) {
            position.set(table.gapBeside(
                    Arrays.binarySearch(inView, selected.cursor()) >= 0 ? selected.cursor() : inView[0], false));
        }
    }

    @Override
    OverviewTable table() {
        return table;
    }

    @Override
    void openCursor() {
        if (table.cells().count() > 0) {
            onOpen.accept(cursorPosition());
        }
    }

    private void enterOrLeave(boolean entering) {
        if (entering) {
            refresh();
        } else {
            mouse.cancel();
            source.rest();
            checkedWhenStopped.set(OptionalInt.empty());
        }
    }

    private void refresh() {
        OverviewTable next = getScene() == null ? table : source.get(filter.get());
        if (!next.equals(table)) {
            table = next;
            selected.use(next);
            // Lay out at once, since a cell of the old layout may not be in the new table.
            flow.rearrangeAbout(0, 0);
            selectionChanged();
        }
        boolean working = source.isSurveying()
                || document.search().results().pagesLeft() > 0
                || document.changes().isRunning();
        OptionalInt checked = source.checkedWhenStopped();
        if (!checked.equals(checkedWhenStopped.get())) {
            checkedWhenStopped.set(checked);
        }
        nothing.setText(
                table.cells().count() > 0
                        ? ""
                        : working ? "Loading…" : checked.isPresent() ? "No matches so far." : "No matching pages.");
    }

    @Override
    ThumbnailCell newCell() {
        ThumbnailCell.Owner owner = new ThumbnailCell.Owner() {
            @Override
            public OptionalInt positionOf(int cell) {
                return table.positionOf(cell);
            }

            @Override
            public boolean isCurrent(int cell) {
                return cell == selected.cursor();
            }

            @Override
            public boolean isSelected(int cell) {
                return selected.isSelected(cell);
            }
        };
        return new ThumbnailCell(
                appearance,
                owner,
                List.of(
                        new ChangeLayer(document, () -> ChangeLayer.Show.ALL, Optional::empty),
                        new Highlights(document, owner::positionOf, () -> Selection.NONE)));
    }

    @Override
    PageLayout arrange(Pages cells, double width, double height, double scale) {
        Pages all = appearance.pages();
        PageSize usual = all.count() == 0 ? PageSize.LETTER : all.usualSize();
        double side = cellSize.get() * scale;
        int cellWidth = (int) Math.ceil(usual.widthPoints() * usual.scaleToFit(side, side));
        int cellHeight = (int) Math.ceil(usual.heightPoints() * usual.scaleToFit(side, side));
        return Layouts.grid(
                cells,
                Layouts.rasters(cells, size -> size.scaleToFit(cellWidth, cellHeight), appearance.look()),
                new PageLayout.Spacing(
                        (int) (MARGIN * scale),
                        (int) ((12 + cellSize.get() / 20) * scale),
                        (int) (ThumbnailCell.CAPTION * scale) - (int) (8 * scale)),
                new Layouts.Grid((int) (width * scale), cellWidth, cellHeight, (int) (SectionTitles.HEIGHT * scale)),
                cell -> table.titleAt(cell).isPresent());
    }

    private void resizeCells() {
        boolean onCursor = flow.scroller().isInView(selected.cursor());
        flow.rearrangeAbout(0, 0);
        if (onCursor) {
            showCursor();
        }
    }
}
