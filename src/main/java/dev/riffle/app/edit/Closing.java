package dev.riffle.app.edit;

import atlantafx.base.theme.Styles;
import dev.riffle.app.dialogs.Dialogs;
import dev.riffle.app.tab.DocumentTab;
import dev.riffle.app.tab.Tabs;
import java.util.List;
import java.util.Optional;

/** Closes tabs and the window, but first asks about unsaved edits and unfinished work. */
public final class Closing {
    private final Tabs tabs;
    private final Dialogs dialogs;
    private final EditingActions editing;

    public Closing(Tabs tabs, Dialogs dialogs, EditingActions editing) {
        this.tabs = tabs;
        this.dialogs = dialogs;
        this.editing = editing;
    }

    public void close(DocumentTab tab) {
        askAbout(List.of(tab), () -> tabs.close(tab));
    }

    /** Asks about one tab after the other, and runs the last step only if nothing was cancelled. */
    public void askAbout(List<DocumentTab> closing, Runnable close) {
        Optional<DocumentTab> doubtful = closing.stream()
                .filter(tabs.all()::contains)
                .filter(tab -> tab.document().editor().hasUnsavedEdits()
                        || tab.status().unfinished().isPresent())
                .findFirst();
        if (doubtful.isEmpty()) {
            close.run();
            return;
        }
        DocumentTab tab = doubtful.get();
        Runnable goOn = () ->
                askAbout(closing.stream().filter(other -> !other.equals(tab)).toList(), close);
        tabs.currentProperty().set(tab);
        tab.status()
                .unfinished()
                .ifPresentOrElse(
                        doing -> dialogs.confirm(
                                "Close anyway?",
                                doing + " " + tab.document().name() + " has not finished."
                                        + (tab.document().editor().hasUnsavedEdits()
                                                ? " Its edits are not saved."
                                                : ""),
                                "Stop and close",
                                goOn),
                        () -> dialogs.ask(
                                "Save the edits to " + tab.document().name() + "?",
                                "Otherwise they are lost.",
                                dialogs.answer("Discard", Styles.DANGER, goOn),
                                dialogs.answer(
                                        "Save",
                                        Styles.ACCENT,
                                        () -> editing.save(tab, () -> askAbout(closing, close)))));
    }
}
