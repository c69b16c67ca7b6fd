package dev.riffle.view.thumbnail;

import dev.riffle.document.state.DocumentEvent;
import dev.riffle.model.Pages;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.layout.Layouts;
import dev.riffle.model.layout.PageLayout;
import dev.riffle.model.overview.OverviewTable;
import dev.riffle.view.flow.Navigator;
import dev.riffle.view.page.PageView;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;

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

    private final Navigator navigator;
    private OverviewTable table = OverviewTable.EMPTY;

    public ThumbnailStrip(PageView pageView) {
        super(pageView.appearance());
        navigator = pageView.navigator();
        flow.refreshOn(ThumbnailCell.EVENTS);
        getStyleClass().add("thumbnail-strip");
        setAccessibleText("Thumbnails");
        navigator.positionProperty().addListener((property, before, now) -> follow());
        document.on(DocumentEvent.PagesChanged.class, changed -> {
            if (getScene() != null && selection().isEmpty()) {
                follow();
            }
        });
        sceneProperty().addListener((property, before, now) -> {
            mouse.cancel();
            follow();
        });
        GridKeys keys = new GridKeys(this, flow, selected);
        setOnKeyPressed(event -> {
            if (event.getCode().isArrowKey() && !event.isAltDown() && !event.isShortcutDown()) {
                keys.handle(event);
            } else {
                pageView.scrollByKey(event);
            }
        });
    }

    @Override
    public BitSet selection() {
        var unused = table();
        return super.selection();
    }

    @Override
    public void goTo(int position) {
        super.goTo(position);
        navigator.goTo(cursorPosition());
    }

    @Override
    protected void layoutChildren() {
        boolean wasFollowing = flow.getWidth() != getWidth() && flow.scroller().isInView(navigator.position());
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
        int columns = (int) Math.max(1, (width - 2 * SIDE + BETWEEN_COLUMNS) / (NARROWEST_COLUMN + BETWEEN_COLUMNS));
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
        if (cursorPosition() != navigator.position()) {
            navigator.leapTo(cursorPosition());
        }
    }

    /** Several selected pages stay selected, so that the reader can look at another before adding it. */
    private void follow() {
        if (getScene() != null && selection().cardinality() <= 1) {
            selected.moveTo(navigator.position(), false, false);
        }
        flow.whenArranged(() -> flow.bringIntoView(navigator.position()));
    }

    private final class Cells implements ThumbnailCell.Owner {
        @Override
        public OptionalInt positionOf(int cell) {
            return OptionalInt.of(cell);
        }

        @Override
        public boolean isCurrent(int cell) {
            return cell == navigator.position();
        }

        /** The current page is always selected at first, which needs no sign of its own. */
        @Override
        public boolean isSelected(int cell) {
            return selected.isSelected(cell) && (selectedCountProperty().get() > 1 || !isCurrent(cell));
        }
    }
}
