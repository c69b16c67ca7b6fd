package dev.riffle.view.page;

import dev.riffle.view.flow.Navigator;
import dev.riffle.view.flow.PageFlow;
import java.util.function.BooleanSupplier;
import javafx.scene.input.KeyEvent;

/** The keys that scroll a flow of pages. */
final class ScrollKeys {
    // In layout pixels.
    private static final int LINE = 56;
    private static final int SCREEN_OVERLAP = 40;

    private final PageFlow flow;
    private final Navigator navigator;
    private final BooleanSupplier showsWholePages;
    private final BooleanSupplier rightToLeft;

    ScrollKeys(PageFlow flow, Navigator navigator, BooleanSupplier showsWholePages, BooleanSupplier rightToLeft) {
        this.rightToLeft = rightToLeft;
        this.flow = flow;
        this.navigator = navigator;
        this.showsWholePages = showsWholePages;
    }

    /** Consumes the event if it was one of these keys. */
    void handle(KeyEvent event) {
        if (event.isShortcutDown() || event.isAltDown()) {
            return;
        }
        switch (event.getCode()) {
            case DOWN, KP_DOWN -> flow.scrollBy(0, LINE);
            case UP, KP_UP -> flow.scrollBy(0, -LINE);
            case RIGHT, KP_RIGHT -> sideways(1);
            case LEFT, KP_LEFT -> sideways(-1);
            case PAGE_DOWN -> screen(1);
            case PAGE_UP, BACK_SPACE -> screen(-1);
            case SPACE -> screen(event.isShiftDown() ? -1 : 1);
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void screen(int direction) {
        if (showsWholePages.getAsBoolean()) {
            navigator.turnPages(direction);
        } else {
            flow.scrollBy(0, direction * Math.max(LINE, flow.getHeight() - SCREEN_OVERLAP));
        }
    }

    /** With nothing to scroll to on either side, these keys turn the page. */
    private void sideways(int direction) {
        if (flow.scroller().rangeX() > 1) {
            flow.scrollBy(direction * LINE, 0);
        } else {
            navigator.turnPages(rightToLeft.getAsBoolean() ? -direction : direction);
        }
    }
}
