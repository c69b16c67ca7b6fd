package dev.riffle.app.edit;

import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.Commands;
import dev.riffle.app.dialogs.Dialogs;
import dev.riffle.app.open.FileOpener;
import dev.riffle.app.open.OtherFiles;
import dev.riffle.app.save.Saver;
import dev.riffle.app.tab.DocumentTab;
import dev.riffle.app.tab.Tabs;
import dev.riffle.document.export.FileStems;
import dev.riffle.model.compare.Comparison;
import dev.riffle.model.edit.PagePlan;
import dev.riffle.view.overview.Overview;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** What the overview's actions do: filter, compare, rearrange and save. Outside the overview, an edit opens it first. */
public final class EditingActions {
    private final Commands commands;
    private final Tabs tabs;
    private final FileOpener files;
    private final OtherFiles others;
    private final Saver saver;
    private final BiConsumer<DocumentTab, Path> onSavedAs;

    public EditingActions(
            Commands commands, Tabs tabs, FileOpener files, Dialogs dialogs, BiConsumer<DocumentTab, Path> onSavedAs) {
        this.commands = commands;
        this.tabs = tabs;
        this.files = files;
        this.others = new OtherFiles(dialogs);
        this.saver = new Saver(dialogs);
        this.onSavedAs = onSavedAs;
    }

    public void defineAll() {
        onTab(Action.OVERVIEW, tab -> tab.showOverview(tab.overview().isEmpty()));
        commands.check(Action.OVERVIEW, tabs.currentProperty().flatMap(DocumentTab::inOverviewProperty));
        for (Overview.Filter filter : Overview.Filter.values()) {
            onTab(Action.binding(filter), tab -> filter(tab, filter));
        }
        onTab(Action.UNDO, tab -> tab.document().editor().undo());
        onTab(Action.REDO, tab -> tab.document().editor().redo());
        onSelection(Action.DELETE_PAGES, EditingActions::delete);
        onSelection(
                Action.MOVE_EARLIER,
                (tab, pages) -> tab.openOverview().moveSelectionTo(Math.max(0, pages.nextSetBit(0) - 1)));
        onSelection(Action.MOVE_LATER, (tab, pages) -> tab.openOverview().moveSelectionTo(pages.length() + 1));
        onSelection(
                Action.EXTRACT,
                (tab, pages) -> files.chooseTarget(
                                "Extract pages", tab.document().home(), " pages")
                        .ifPresent(target -> saver.extract(tab, pages, target)));
        onTab(Action.INSERT, tab -> {
            int gap = tab.openOverview().cursorPosition() + 1;
            insert(tab, files.chooseFiles("Insert pages from"), gap);
        });
        onTab(Action.SAVE, tab -> save(tab, () -> {}));
        onTab(Action.SAVE_AS, tab -> saveAs(tab, () -> {}));

        onTab(
                Action.COMPARE,
                tab -> files.chooseFiles("Compare with an earlier version").stream()
                        .findFirst()
                        .ifPresent(file -> compare(tab, file)));
        onTab(Action.END_COMPARISON, tab -> tab.pageView().changes().end());
        onTab(Action.NEXT_CHANGE, tab -> stepToChange(tab, 1));
        onTab(Action.PREVIOUS_CHANGE, tab -> stepToChange(tab, -1));
    }

    /** With nothing to save, a signed file is better left as it is. */
    public void save(DocumentTab tab, Runnable onSaved) {
        if (tab.document().isPiped()) {
            saveAs(tab, onSaved);
        } else if (tab.document().editor().hasUnsavedEdits()) {
            saver.save(tab, tab.document().file(), onSaved);
        } else {
            tab.status().mention("There are no edits to save.");
        }
    }

    private void saveAs(DocumentTab tab, Runnable onSaved) {
        PagePlan saving = tab.document().editor().plan();
        files.chooseTarget("Save as", tab.document().home(), "")
                .ifPresent(target -> saver.save(tab, target, () -> {
                    if (tab.document().editor().plan().equals(saving)) {
                        onSavedAs.accept(tab, target);
                    }
                    onSaved.run();
                }));
    }

    /** One file after the other, so that they keep their order. */
    public void insert(DocumentTab tab, List<Path> inserted, int gap) {
        inserted.stream()
                .findFirst()
                .ifPresent(file -> others.open(tab, file, opened -> {
                    tab.document().editor().insert(opened, FileStems.of(file), gap);
                    tab.overview()
                            .ifPresent(overview ->
                                    overview.select(gap, gap + opened.pages().count() - 1));
                    insert(
                            tab,
                            inserted.subList(1, inserted.size()),
                            gap + opened.pages().count());
                }));
    }

    public void compare(DocumentTab tab, Path earlier) {
        others.open(tab, earlier, opened -> {
            tab.pageView().changes().compareWith(opened);
            tab.pageView().showsDifferencesProperty().set(true);
            tab.openOverview();
        });
    }

    private static void filter(DocumentTab tab, Overview.Filter filter) {
        tab.openOverview().filterProperty().set(filter);
        if (filter == Overview.Filter.HITS && !tab.isFinding()) {
            tab.findBar().open();
        } else if (filter == Overview.Filter.CHANGED
                && tab.pageView().changes().comparison().equals(Comparison.NONE)) {
            tab.status().mention(Action.COMPARE.keyText() + " compares this document with another version.");
        }
    }

    private static void delete(DocumentTab tab, BitSet pages) {
        if (pages.cardinality() == tab.document().state().pages().count()) {
            tab.status().mention("A document needs at least one page.");
            return;
        }
        tab.document().editor().edit(plan -> plan.without(pages));
        tab.openOverview().goTo(pages.nextSetBit(0));
    }

    private static void stepToChange(DocumentTab tab, int direction) {
        if (!tab.overview()
                .map(overview -> overview.stepToChange(direction))
                .orElseGet(() -> tab.pageView().stepToChange(direction))) {
            tab.status().mention("No page is marked as changed.");
        }
    }

    /** While merely reading, a stray Delete must not take a page. */
    private void onSelection(Action action, BiConsumer<DocumentTab, BitSet> edit) {
        onTab(
                action,
                tab -> tab.overview()
                        .map(Overview::selection)
                        .filter(pages -> !pages.isEmpty())
                        .ifPresentOrElse(
                                pages -> edit.accept(tab, pages),
                                () -> tab.status()
                                        .mention("First select pages in the overview (" + Action.OVERVIEW.keyText()
                                                + ").")));
    }

    private void onTab(Action action, Consumer<DocumentTab> run) {
        commands.on(action, tabs.reading(), () -> tabs.current().ifPresent(run));
    }
}
