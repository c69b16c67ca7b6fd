package dev.riffle.app.read;

import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.Commands;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.Tabs;
import dev.riffle.document.state.DocumentState;
import dev.riffle.view.page.PageView;
import java.util.Arrays;
import java.util.function.Predicate;

/** When each action on a document has something to do. At other times it is greyed out. */
public final class Availability {
    private final Commands commands;
    private final Tabs tabs;

    public Availability(Commands commands, Tabs tabs) {
        this.commands = commands;
        this.tabs = tabs;
    }

    public void defineAll() {
        when(pane -> pane.document().workingCopy().history().done() > 0, Action.UNDO);
        when(pane -> pane.document().workingCopy().history().canRedo(), Action.REDO);
        when(
                pane -> pane.overview().isPresent()
                        ? hasSelectedPages(pane)
                        : pane.markup().hasSelectedText(),
                Action.COPY);
        when(
                Availability::hasSelectedPages,
                Action.CUT_PAGES,
                Action.DELETE_PAGES,
                Action.MOVE_EARLIER,
                Action.MOVE_LATER,
                Action.MOVE_TO);
        when(pane -> pane.overview().isEmpty() || hasSelectedPages(pane), Action.ROTATE_LEFT, Action.ROTATE_RIGHT);
        when(
                pane -> pane.document().search().results().total() > 0,
                Action.FIND_NEXT,
                Action.FIND_PREVIOUS,
                Action.HIGHLIGHT_HITS);

        when(
                pane -> pane.document().renderer().activity().stopped() > 0
                        || pane.document().reloader().isStale()
                        || pane.document().state() instanceof DocumentState.Failed,
                Action.RESUME);
        when(
                pane -> !pane.document().changes().comparison().isEmpty(),
                Action.NEXT_CHANGE,
                Action.PREVIOUS_CHANGE,
                Action.SHOW_CHANGED);
        when(pane -> pane.document().changes().exists(), Action.END_COMPARISON, Action.SIDE_BY_SIDE, Action.OVERLAY);
        when(pane -> pane.position() > 0, Action.PREVIOUS_PAGE);
        when(pane -> pane.position() < pane.document().pages().count() - 1, Action.NEXT_PAGE);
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
        return pane.overview()
                .filter(overview -> overview.selectedCountProperty().get() > 0)
                .isPresent();
    }

    private void onPages(Predicate<PageView> isUseful, Action... actions) {
        when(pane -> pane.overview().isEmpty() && isUseful.test(pane.pageView()), actions);
    }

    private void when(Predicate<DocumentPane> isUseful, Action... actions) {
        Arrays.stream(actions).forEach(action -> commands.greyUnless(action, tabs.whether(isUseful)));
    }
}
