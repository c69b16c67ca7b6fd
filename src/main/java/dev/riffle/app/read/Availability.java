package dev.riffle.app.read;

import dev.riffle.app.actions.Action;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.WindowContext;
import dev.riffle.document.state.DocumentState;
import dev.riffle.view.page.PageView;
import java.util.function.Predicate;

/** When each action on a document has something to do. At other times it is greyed out. */
public record Availability(WindowContext window) {

    public void defineAll() {
        window.greyUnless(pane -> pane.document().workingCopy().history().done() > 0, Action.UNDO);
        window.greyUnless(pane -> pane.document().workingCopy().history().canRedo(), Action.REDO);
        window.greyUnless(
                pane -> pane.grid().isPresent()
                        ? hasSelectedPages(pane)
                        : pane.markup().hasSelectedText(),
                Action.COPY);
        window.greyUnless(
                Availability::hasSelectedPages,
                Action.CUT_PAGES,
                Action.DELETE_PAGES,
                Action.MOVE_EARLIER,
                Action.MOVE_LATER,
                Action.MOVE_TO);
        window.greyUnless(
                pane -> pane.grid().isEmpty() || hasSelectedPages(pane), Action.ROTATE_LEFT, Action.ROTATE_RIGHT);
        window.greyUnless(
                pane -> pane.document().search().results().total() > 0,
                Action.FIND_NEXT,
                Action.FIND_PREVIOUS,
                Action.HIGHLIGHT_HITS);

        window.greyUnless(
                pane -> pane.document().renderer().activity().stopped() > 0
                        || pane.document().reloader().isStale()
                        || pane.document().state() instanceof DocumentState.Failed,
                Action.RESUME);
        window.greyUnless(
                pane -> !pane.document().changes().comparison().isEmpty(),
                Action.NEXT_CHANGE,
                Action.PREVIOUS_CHANGE,
                Action.SHOW_CHANGED);
        window.greyUnless(
                pane -> pane.document().changes().exists(), Action.END_COMPARISON, Action.SIDE_BY_SIDE, Action.OVERLAY);
        window.greyUnless(pane -> pane.position() > 0, Action.PREVIOUS_PAGE);
        window.greyUnless(pane -> pane.position() < pane.document().pages().count() - 1, Action.NEXT_PAGE);
        onPages(view -> view.navigator().canGoBack(), Action.BACK);
        onPages(view -> view.navigator().canGoForward(), Action.FORWARD);
        onPages(
                view -> true,
                Action.NEXT_LINK,
                Action.PREVIOUS_LINK,
                Action.FIT_WIDTH,
                Action.FIT_PAGE,
                Action.ACTUAL_SIZE,
                Action.ONE_PAGE,
                Action.TWO_PAGES,
                Action.TWO_PAGES_WITH_COVER,
                Action.CONTINUOUS,
                Action.SIDEBAR);
    }

    private static boolean hasSelectedPages(DocumentPane pane) {
        return pane.grid()
                .filter(grid -> grid.selectedCountProperty().get() > 0)
                .isPresent();
    }

    private void onPages(Predicate<PageView> isUseful, Action... actions) {
        window.greyUnless(pane -> pane.overview().isEmpty() && isUseful.test(pane.pageView()), actions);
    }
}
