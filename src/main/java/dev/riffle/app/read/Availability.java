package dev.riffle.app.read;

import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.Commands;
import dev.riffle.app.tab.DocumentTab;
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
        when(tab -> tab.document().workingCopy().history().done() > 0, Action.UNDO);
        when(tab -> tab.document().workingCopy().history().canRedo(), Action.REDO);
        when(
                tab -> tab.overview().isPresent()
                        ? hasSelectedPages(tab)
                        : tab.markup().hasSelectedText(),
                Action.COPY);
        when(
                Availability::hasSelectedPages,
                Action.CUT_PAGES,
                Action.DELETE_PAGES,
                Action.MOVE_EARLIER,
                Action.MOVE_LATER,
                Action.MOVE_TO);
        when(tab -> tab.overview().isEmpty() || hasSelectedPages(tab), Action.ROTATE_LEFT, Action.ROTATE_RIGHT);
        when(
                tab -> tab.document().search().results().total() > 0,
                Action.FIND_NEXT,
                Action.FIND_PREVIOUS,
                Action.HIGHLIGHT_HITS);

        when(
                tab -> tab.document().renderer().activity().stopped() > 0
                        || tab.document().reloader().isStale()
                        || tab.document().state() instanceof DocumentState.Failed,
                Action.RESUME);
        when(
                tab -> !tab.document().changes().comparison().isEmpty(),
                Action.NEXT_CHANGE,
                Action.PREVIOUS_CHANGE,
                Action.SHOW_CHANGED);
        when(tab -> tab.document().changes().exists(), Action.END_COMPARISON, Action.SIDE_BY_SIDE, Action.OVERLAY);
        when(tab -> tab.position() > 0, Action.PREVIOUS_PAGE);
        when(tab -> tab.position() < tab.document().pages().count() - 1, Action.NEXT_PAGE);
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

    private static boolean hasSelectedPages(DocumentTab tab) {
        return tab.overview()
                .filter(overview -> overview.selectedCountProperty().get() > 0)
                .isPresent();
    }

    private void onPages(Predicate<PageView> isUseful, Action... actions) {
        when(tab -> tab.overview().isEmpty() && isUseful.test(tab.pageView()), actions);
    }

    private void when(Predicate<DocumentTab> isUseful, Action... actions) {
        Arrays.stream(actions).forEach(action -> commands.greyUnless(action, tabs.whether(isUseful)));
    }
}
