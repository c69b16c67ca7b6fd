package dev.riffle.view.thumbnail;

import dev.riffle.document.state.DocumentEvent;
import dev.riffle.model.Pages;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.layout.Layouts;
import dev.riffle.model.layout.PageLayout;
import dev.riffle.model.overview.OverviewTable;
import dev.riffle.view.flow.Appearance;
import dev.riffle.view.page.PageView;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyEvent;

/** Thumbnails beside a page view, in as many columns as fit. It follows the current page, and a click or an arrow key changes that. */
public final class ThumbnailStrip extends PageGrid {
    // In layout pixels.
    private static final int MARGIN = 14;
    private static final int SIDE = 24;

    /** Beside a single column, as a share of the width. */
    private static final double BESIDE_ONE = 0.21;

    private static final int GAP = 8;
    private static final int BETWEEN_COLUMNS = 16;
    private static final int NARROWEST_COLUMN = 112;
    private static final int USUAL_COLUMN = 128;

    /** A page taller than this, relative to the width of a column, is narrowed instead. A4 just fits. */
    private static final double TALLEST = 1.42;

    /** The page that a strip marks as the current one, and what the user's choice of another does. */
    public interface Reader {
        ObservableValue<Number> position();

        /** {@code byUser} is false if a command has moved the cursor. */
        void goTo(int position, boolean byUser);

        /** For a key that the strip has no use for. */
        void keyPressed(KeyEvent event);
    }

    private record OfPages(PageView view) implements Reader {
        @Override
        public ObservableValue<Number> position() {
            return view.navigator().positionProperty();
        }

        @Override
        public void goTo(int position, boolean byUser) {
            if (byUser) {
                view.navigator().leapTo(position);
            } else {
                view.navigator().goTo(position);
            }
        }

        @Override
        public void keyPressed(KeyEvent event) {
            view.scrollByKey(event);
        }
    }

    private final Reader reader;
    private final GridKeys keys;
    private double narrowestColumn = NARROWEST_COLUMN;
    private OverviewTable table = OverviewTable.EMPTY;

    public ThumbnailStrip(PageView pageView) {
        this(pageView.appearance(), new OfPages(pageView));
    }

    public ThumbnailStrip(Appearance appearance, Reader reader) {
        super(appearance);
        this.reader = reader;
        flow.refreshOn(ThumbnailCell.EVENTS);
        getStyleClass().add("thumbnail-strip");
        setAccessibleText("Thumbnails");
        reader.position().addListener((property, before, now) -> follow());
        document.on(DocumentEvent.PagesChanged.class, changed -> {
            if (getScene() != null && selection().isEmpty()) {
                follow();
            }
        });
        sceneProperty().addListener((property, before, now) -> {
            mouse.cancel();
            follow();
        });
        keys = new GridKeys(this, flow, selected);
        setOnKeyPressed(event -> {
            if (event.getCode().isArrowKey() && !event.isAltDown() && !event.isShortcutDown()) {
                keys.handle(event);
            } else {
                reader.keyPressed(event);
            }
        });
    }

    /** For a strip without pages beside it, which takes Home, End and the like itself. */
    public void moveByKey(KeyEvent event) {
        keys.handle(event);
    }

    /** In layout pixels. There are as many columns as fit, and at least one. */
    public void setNarrowestColumn(double width) {
        narrowestColumn = width;
        flow.rearrangeAbout(0, 0);
    }

    @Override
    public BitSet selection() {
        var unused = table();
        return super.selection();
    }

    @Override
    public void goTo(int position) {
        super.goTo(position);
        reader.goTo(cursorPosition(), false);
    }

    @Override
    protected void layoutChildren() {
        boolean wasFollowing = flow.getWidth() != getWidth() && flow.scroller().isInView(current());
        flow.resize(getWidth(), getHeight());
        if (wasFollowing) {
            follow();
        }
    }

    @Override
    OverviewTable table() {
        if (!table.cells().equals(appearance.pages())) {
            table = OverviewTable.whole(appearance.pages());
            selected.use(table);
        }
        return table;
    }

    @Override
    PageLayout arrange(Pages pages, double width, double height, double scale) {
        int columns = (int) Math.max(1, (width - 2 * SIDE + BETWEEN_COLUMNS) / (narrowestColumn + BETWEEN_COLUMNS));
        int side = (int) Math.max(1, ((width - 2 * SIDE + BETWEEN_COLUMNS) / columns - BETWEEN_COLUMNS) * scale);
        int caption = (int) (ThumbnailCell.CAPTION * scale);
        if (columns == 1 || pages.count() == 0) {
            int alone = (int) Math.min(side, Math.max(USUAL_COLUMN, (1 - 2 * BESIDE_ONE) * width) * scale);
            return Layouts.column(
                    pages,
                    Layouts.rasters(pages, size -> size.scaleToFit(alone, alone * TALLEST), appearance.look()),
                    new PageLayout.Spacing((int) (MARGIN * scale), (int) (GAP * scale), caption));
        }
        PageSize usual = pages.usualSize();
        int tallest = (int) Math.ceil(usual.heightPoints() * usual.scaleToFit(side, side * TALLEST));
        return Layouts.grid(
                pages,
                Layouts.rasters(pages, size -> size.scaleToFit(side, tallest), appearance.look()),
                new PageLayout.Spacing((int) (SIDE * scale), (int) (BETWEEN_COLUMNS * scale), caption),
                new Layouts.Grid((int) (width * scale), side, tallest, 0),
                cell -> false);
    }

    @Override
    ThumbnailCell newCell() {
        return new ThumbnailCell(appearance, new Cells(), List.of());
    }

    @Override
    void openCursor() {
        cursorWasPut();
    }

    @Override
    void cursorWasPut() {
        if (cursorPosition() != current()) {
            reader.goTo(cursorPosition(), true);
        }
    }

    private int current() {
        return appearance.pages().clamp(reader.position().getValue().intValue());
    }

    /** Several selected pages stay selected, so that the reader can look at another before adding it. */
    private void follow() {
        if (getScene() != null && selection().cardinality() <= 1) {
            selected.moveTo(current(), false, false);
        }
        flow.whenArranged(() -> flow.bringIntoView(current()));
    }

    private final class Cells implements ThumbnailCell.Owner {
        @Override
        public OptionalInt positionOf(int cell) {
            return OptionalInt.of(cell);
        }

        @Override
        public boolean isCurrent(int cell) {
            return cell == current();
        }

        /** The current page is always selected at first, which needs no sign of its own. */
        @Override
        public boolean isSelected(int cell) {
            return selected.isSelected(cell) && (selectedCountProperty().get() > 1 || !isCurrent(cell));
        }
    }
}
