package dev.riffle.app.save;

import atlantafx.base.theme.Styles;
import dev.riffle.app.tab.DocumentTab;
import dev.riffle.app.tab.WindowContext;
import dev.riffle.async.Registration;
import dev.riffle.document.Document;
import dev.riffle.document.state.Operation;
import dev.riffle.document.state.Operations;
import java.util.List;

/** Closes tabs and the window, but first asks about unfinished work and unsaved edits. */
public record Closing(WindowContext window, SaveActions saving) {

    public void close(DocumentTab tab) {
        closeAll(List.of(tab));
    }

    public void closeAll(List<DocumentTab> closing) {
        askAbout(closing, () -> closing.forEach(window.tabs()::close));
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
        window.tabs().bringToFront(closing.get(0));
        Registration waiting = document.on(Operations.Changed.class, changed -> {
            if (document.operations().unfinished().isEmpty()) {
                window.dialogs().close();
            }
        });
        window.dialogs()
                .confirm(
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
        if (!tab.document().hasUnsavedEdits() || !window.tabs().all().contains(tab)) {
            askAbout(rest, close);
            return;
        }
        window.tabs().bringToFront(tab);
        Runnable discard = () -> askAbout(rest, () -> {
            tab.document().discardEdits();
            close.run();
        });
        window.dialogs()
                .ask(
                        "Save changes to " + tab.document().name() + "?",
                        "Your changes will be lost if you don't save them.",
                        window.dialogs().answer("Discard", Styles.DANGER, discard),
                        window.dialogs()
                                .answer(
                                        "Save",
                                        Styles.ACCENT,
                                        () -> saving.save(tab.firstPane(), () -> askAbout(closing, close))));
    }
}
