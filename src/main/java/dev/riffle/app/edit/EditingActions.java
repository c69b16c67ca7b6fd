package dev.riffle.app.edit;

import dev.riffle.app.actions.Action;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.WindowContext;
import dev.riffle.document.Document;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.model.Pages;
import dev.riffle.model.Sentences;
import dev.riffle.model.compare.Comparison;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.Positions;
import dev.riffle.view.flow.Navigator;
import dev.riffle.view.thumbnail.Overview;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** What the overview's actions do: filter, move and delete pages, undo and redo. */
public record EditingActions(WindowContext window) {

    public void defineAll() {
        window.on(Action.OVERVIEW, pane -> pane.showOverview(pane.overview().isEmpty()));
        window.check(Action.OVERVIEW, pane -> pane.overview().isPresent());
        for (Overview.Filter filter : Overview.Filter.values()) {
            window.on(Action.binding(filter), pane -> filter(pane, filter));
        }
        window.on(Action.UNDO, pane -> retrace(pane, Document::undo));
        window.on(Action.REDO, pane -> retrace(pane, Document::redo));
        window.on(Action.SELECT_ODD, pane -> selectEveryOther(pane, 1));
        window.on(Action.SELECT_EVEN, pane -> selectEveryOther(pane, 0));
        window.on(Action.REVERSE, pane -> pane.document().edit(new Edit.Reverse(pane.severalOrAllPages())));
        onSelection(Action.DELETE_PAGES, EditingActions::delete);
        onSelection(
                Action.MOVE_EARLIER, (pane, pages) -> pane.openGrid().moveSelectionTo(Math.max(0, pages.first() - 1)));
        onSelection(Action.MOVE_LATER, (pane, pages) -> pane.openGrid().moveSelectionTo(pages.last() + 2));
    }

    /** Undoes or redoes. If that changes marks or values only on pages out of view, it goes to the first of them. */
    private static void retrace(DocumentPane pane, Consumer<Document> step) {
        Document document = pane.document();
        WorkingCopy before = document.workingCopy();
        step.accept(document);
        Pages pages = document.pages();
        Navigator navigator = pane.pageView().navigator();
        int[] changed = IntStream.range(0, pages.count())
                .filter(at -> !before.editsOf(pages.get(at).id())
                        .equals(document.workingCopy().editsOf(pages.get(at).id())))
                .toArray();
        if (pane.overview().isEmpty()
                && changed.length > 0
                && IntStream.of(changed).noneMatch(navigator::isInView)) {
            navigator.leapTo(changed[0]);
        }
    }

    private static void filter(DocumentPane pane, Overview.Filter filter) {
        pane.openOverview().filterProperty().set(filter);
        if (filter == Overview.Filter.HITS && !pane.tab().isFinding()) {
            pane.findBar().open();
        } else if (filter == Overview.Filter.CHANGED
                && pane.document().changes().comparison().equals(Comparison.NONE)) {
            pane.status().mention(Action.COMPARE.keyOrName() + " compares this document with another version.");
        }
    }

    private static void selectEveryOther(DocumentPane pane, int remainder) {
        pane.openGrid()
                .select(Positions.where(pane.document().pages().count(), at -> Pages.numberAt(at) % 2 == remainder));
    }

    private static void delete(DocumentPane pane, Positions pages) {
        if (pages.count() == pane.document().pages().count()) {
            pane.status().mention("A document needs at least one page.");
            return;
        }
        Document document = pane.document();
        document.edit(new Edit.Delete(pages));
        pane.overview().ifPresent(Overview::showAllIfEmpty);
        pane.openGrid().goTo(pages.first());
        if (pane.overview().isEmpty()) {
            WorkingCopy after = document.workingCopy();
            pane.status().offer(Sentences.count(pages.count(), "page") + " deleted.", Action.UNDO.title, () -> {
                // Once the document has been edited again, undoing would take back something else.
                WorkingCopy now = document.workingCopy();
                if (now.history().done() == after.history().done()
                        && now.draft().plan().equals(after.draft().plan())) {
                    document.undo();
                }
            });
        }
    }

    /** Edits the pages selected among thumbnails, or says that there are none. A stray Delete while reading must not remove a page. */
    static void withSelection(DocumentPane pane, Consumer<Positions> edit) {
        pane.selectedPages()
                .ifPresentOrElse(
                        edit,
                        () -> pane.status()
                                .mention("First select pages in the thumbnails, or in the overview ("
                                        + Action.OVERVIEW.keyOrName() + ")."));
    }

    private void onSelection(Action action, BiConsumer<DocumentPane, Positions> edit) {
        window.on(action, pane -> withSelection(pane, pages -> edit.accept(pane, pages)));
    }
}
