package dev.riffle.app.edit;

import dev.riffle.app.actions.Action;
import dev.riffle.app.dialogs.PasswordPrompt;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.WindowContext;
import dev.riffle.document.insert.Inserted;
import dev.riffle.document.insert.Insertion;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** What the actions do that insert files and blank pages. */
public record InsertActions(WindowContext window) {

    public void defineAll() {
        window.on(Action.INSERT, pane -> {
            int gap = pane.openGrid().cursorPosition() + 1;
            insert(pane, window.files().choosePdfsOrPictures("Insert pages from"), gap);
        });
        window.on(Action.INSERT_BLANK, InsertActions::insertBlank);
    }

    /** Inserts one file after the other, to keep their order. It stops at a file that fails, since a missing one would go unnoticed. */
    public void insert(DocumentPane pane, List<Path> inserted, int gap) {
        if (inserted.isEmpty()) {
            return;
        }
        Path file = inserted.get(0);
        List<Path> rest = inserted.subList(1, inserted.size());
        Consumer<Inserted> goOn = pages -> {
            pane.grid().ifPresent(grid -> grid.select(pages.start(), pages.end() - 1));
            insert(pane, rest, pages.end());
        };
        String leftOut = rest.isEmpty()
                ? ""
                : " The " + (rest.size() == 1 ? "file after it was" : rest.size() + " files after it were")
                        + " not inserted either.";
        new PasswordPrompt(window.dialogs())
                .open(
                        file,
                        (password, onFault) -> pane.document()
                                .insert(
                                        Insertion.ofFile(
                                                file,
                                                password,
                                                pane.document().pages().usualSize()),
                                        gap,
                                        goOn,
                                        onFault),
                        reason -> pane.status()
                                .say("Could not insert " + file.getFileName() + ": " + reason + "." + leftOut));
    }

    private static void insertBlank(DocumentPane pane) {
        int gap = BundleActions.positionIn(pane) + 1;
        pane.document()
                .insert(
                        Insertion.blank(pane.document().pages().get(gap - 1).size()),
                        gap,
                        pages -> pane.grid()
                                .ifPresentOrElse(
                                        grid -> grid.goTo(pages.start()),
                                        () -> pane.pageView().navigator().goTo(pages.start())),
                        fault -> pane.status().say("Could not insert a blank page: " + fault.getMessage() + "."));
    }
}
