package dev.riffle.app.save;

import atlantafx.base.theme.Styles;
import dev.riffle.app.dialogs.Dialogs;
import dev.riffle.app.tab.DocumentTab;
import dev.riffle.app.tab.Tabs;
import dev.riffle.async.Registration;
import dev.riffle.document.Document;
import dev.riffle.document.state.Operation;
import dev.riffle.document.state.Operations;
import java.util.List;

/** Closes tabs and the window, but first asks about unfinished work and unsaved edits. */
public final class Closing {
    private final Tabs tabs;
    private final Dialogs dialogs;
    private final SaveActions saving;

    public Closing(Tabs tabs, Dialogs dialogs, SaveActions saving) {
        this.tabs = tabs;
        this.dialogs = dialogs;
        this.saving = saving;
    }

    public void close(DocumentTab tab) {
        closeAll(List.of(tab));
    }

    public void closeAll(List<DocumentTab> closing) {
        askAbout(closing, () -> closing.forEach(tabs::close));
    }

    /** Asks about one tab after the other. Only if no question is cancelled are edits discarded and {@code close} run. */
    public void askAbout(List<DocumentTab> closing, Runnable close) {
        if (closing.isEmpty()) {
            close.run();
            return;
        }
        DocumentTab tab = closing.get(0);
        tab.document()
                .operations()
                .unfinished()
                .ifPresentOrElse(kind -> askAboutWork(kind, closing, close), () -> askAboutEdits(closing, close));
    }

    /** If the work ends meanwhile, the question goes and the tab stays, so that the result can be read. */
    private void askAboutWork(Operation.Kind kind, List<DocumentTab> closing, Runnable close) {
        Document document = closing.get(0).document();
        tabs.bringToFront(closing.get(0));
        Registration waiting = document.on(Operations.Changed.class, changed -> {
            if (document.operations().unfinished().isEmpty()) {
                dialogs.close();
            }
        });
        dialogs.confirm(
                "Close anyway?",
                kind.doing() + " " + document.name() + " has not finished.",
                "Stop and close",
                () -> {
                    waiting.close();
                    document.stop();
                    askAboutEdits(closing, close);
                },
                waiting::close);
    }

    private void askAboutEdits(List<DocumentTab> closing, Runnable close) {
        DocumentTab tab = closing.get(0);
        tab.commitTyping();
        List<DocumentTab> rest = closing.subList(1, closing.size());
        if (!tab.document().hasUnsavedEdits() || !tabs.all().contains(tab)) {
            askAbout(rest, close);
            return;
        }
        tabs.bringToFront(tab);
        Runnable discard = () -> askAbout(rest, () -> {
            tab.document().discardEdits();
            close.run();
        });
        dialogs.ask(
                "Save the edits to " + tab.document().name() + "?",
                "Otherwise they are lost.",
                dialogs.answer("Discard", Styles.DANGER, discard),
                dialogs.answer(
                        "Save", Styles.ACCENT, () -> saving.save(tab.firstPane(), () -> askAbout(closing, close))));
    }
}
