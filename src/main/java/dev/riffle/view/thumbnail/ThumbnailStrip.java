package dev.riffle.view.thumbnail;

import dev.riffle.document.render.Viewport;
import dev.riffle.model.Pages;
import dev.riffle.model.layout.Layouts;
import dev.riffle.model.layout.PageLayout;
import dev.riffle.view.flow.PageFlow;
import dev.riffle.view.page.PageView;
import java.util.List;
import java.util.OptionalInt;
import javafx.scene.AccessibleRole;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;

/** A column of thumbnails beside a page view. It follows the current page, and a click or an arrow key changes that. */
public final class ThumbnailStrip extends Region {
    // In layout pixels.
    private static final int MARGIN = 14;
    private static final int SIDE = 24;
    private static final int GAP = 8;

    /** A page taller than this, relative to the strip's width, is narrowed instead. A4 just fits. */
    private static final double TALLEST = 1.42;

    private final PageView pageView;
    private final PageFlow flow;

    public ThumbnailStrip(PageView pageView) {
        this.pageView = pageView;
        flow = new PageFlow(
                pageView.appearance(),
                Viewport.Kind.THUMBNAILS,
                this::arrange,
                () -> new ThumbnailCell(pageView.appearance(), new Cells(), List.of()));
        flow.addScrollBars();
        flow.setOnMousePressed(event -> {
            if ((event.isPrimaryButtonDown() || event.isSecondaryButtonDown()) && !PageFlow.isOnControl(event)) {
                flow.positionUnder(event.getX(), event.getY()).ifPresent(pageView.navigator()::leapTo);
            }
        });
        flow.refreshOn(ThumbnailCell.EVENTS);
        getChildren().add(flow);
        getStyleClass().add("thumbnail-strip");
        setAccessibleRole(AccessibleRole.LIST_VIEW);
        setAccessibleText("Thumbnails");
        setFocusTraversable(true);

        pageView.navigator().positionProperty().addListener((property, before, now) -> follow());
        sceneProperty().addListener((property, before, now) -> follow());
        setOnMousePressed(event -> requestFocus());
        setOnKeyPressed(this::step);
    }

    @Override
    protected void layoutChildren() {
        boolean wasFollowing = flow.getWidth() != getWidth()
                && flow.scroller().isInView(pageView.navigator().position());
        flow.resize(getWidth(), getHeight());
        if (wasFollowing) {
            follow();
        }
    }

    private PageLayout arrange(Pages pages, double width, double height, double scale) {
        double side = Math.max(1, width - 2 * SIDE) * scale;
        return Layouts.column(
                pages,
                Layouts.rasters(
                        pages,
                        size -> size.scaleToFit(side, side * TALLEST),
                        pageView.appearance().look()),
                new PageLayout.Spacing(
                        (int) (MARGIN * scale), (int) (GAP * scale), (int) (ThumbnailCell.CAPTION * scale)));
    }

    private void follow() {
        flow.whenArranged(() -> flow.bringIntoView(pageView.navigator().position()));
    }

    private final class Cells implements ThumbnailCell.Owner {
        @Override
        public OptionalInt positionOf(int cell) {
            return OptionalInt.of(cell);
        }

        @Override
        public boolean isCurrent(int cell) {
            return cell == pageView.navigator().position();
        }
    }

    private void step(KeyEvent event) {
        int by = switch (event.getCode()) {
            case DOWN, KP_DOWN, RIGHT, KP_RIGHT -> 1;
            case UP, KP_UP, LEFT, KP_LEFT -> -1;
            default -> 0;
        };
        if (by == 0 || event.isAltDown()) {
            pageView.scrollByKey(event);
        } else {
            pageView.navigator().goTo(pageView.navigator().position() + by);
            follow();
            event.consume();
        }
    }
}
