package dev.riffle.app.edit;

import dev.riffle.app.actions.Action;
import dev.riffle.app.dialogs.DropDown;
import dev.riffle.app.dialogs.Form;
import dev.riffle.app.dialogs.PasswordPrompt;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.WindowContext;
import dev.riffle.document.Document;
import dev.riffle.document.export.FileStems;
import dev.riffle.document.insert.Inserted;
import dev.riffle.document.insert.Insertion;
import dev.riffle.document.state.Milestone;
import dev.riffle.model.Sentences;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.Positions;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** What the actions do that insert files and blank pages. */
public record InsertActions(WindowContext window) {

    public void defineAll() {
        window.on(Action.INSERT, pane -> {
            int gap = pane.openGrid().cursorPosition() + 1;
            insert(pane, window.files().choosePdfsOrPictures("Insert pages from"), gap);
        });
        window.commands()
                .on(Action.COMBINE, () -> combine(window.files().choosePdfsOrPictures("Choose the files to combine")));
        window.on(Action.INTERLEAVE, this::askAboutBacks);
        window.on(Action.INSERT_BLANK, InsertActions::insertBlank);
    }

    /** Inserts one file after the other, to keep their order. It stops at a file that fails, since a missing one would go unnoticed. */
    public void insert(DocumentPane pane, List<Path> inserted, int gap) {
        insert(pane, inserted, gap, pages -> pages);
    }

    /** Opens a new document that has the files' pages. It has no file of its own until it is saved. */
    public void combine(List<Path> files) {
        if (!files.isEmpty()) {
            Path home = files.get(0).resolveSibling(FileStems.of(files.get(0)) + " combined.pdf");
            window.background()
                    .run(
                            () -> Insertion.keepBlank(home),
                            blank -> {
                                DocumentPane pane = window.open(blank);
                                pane.document().when(Milestone.SIZED, () -> {
                                    pane.showOverview(true);
                                    insert(pane, files, 1, Insertion::replacingTheBlank);
                                });
                            },
                            reason -> window.dialogs().ask("Could not combine the files", Sentences.of(reason)));
        }
    }

    private void insert(DocumentPane pane, List<Path> inserted, int gap, UnaryOperator<Insertion> first) {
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
                                        first.apply(Insertion.ofFile(
                                                file,
                                                password,
                                                pane.document().pages().usualSize())),
                                        gap,
                                        goOn,
                                        onFault),
                        reason -> pane.status()
                                .say("Could not insert " + file.getFileName() + ": " + reason + "." + leftOut));
    }

    private void askAboutBacks(DocumentPane pane) {
        Positions pages = pane.severalOrAllPages();
        Positions backs =
                Positions.of(pages.stream().skip((pages.count() + 1) / 2).toArray());
        DropDown<Boolean> inOtherFile = new DropDown<>(
                backs.count() == 0 ? List.of(true) : List.of(true, false),
                other -> other ? "Another file" : "This file, " + Sentences.start(backs.describe(), 40));
        // With pages selected, or a second file inserted, the backs are most likely here already.
        inOtherFile.setValue(backs.count() == 0
                || (pages.count() == pane.document().pages().count()
                        && pane.document().workingCopy().fileStarts().size() != 2));
        DropDown<Boolean> lastFirst =
                new DropDown<>(List.of(true, false), last -> last ? "Last page first" : "First page first");
        Form form = new Form();
        form.addField("Backs", inOtherFile);
        form.addField("Order", lastFirst);
        form.addHint("If you turned the whole stack over to scan the backs, the last page comes first.");
        form.finishWith("Interleave", () -> {
            window.dialogs().close();
            if (inOtherFile.getValue()) {
                window.files()
                        .choosePdfBeside(
                                "Choose the file with the backs",
                                pane.document().home())
                        .ifPresent(file -> interleave(pane, file, lastFirst.getValue()));
            } else {
                pane.document().edit(new Edit.Interleave(pages, lastFirst.getValue()));
            }
        });
        window.dialogs().show("Interleave fronts and backs", form);
    }

    public void interleave(DocumentPane pane, Path backs, boolean lastFirst) {
        Document document = pane.document();
        new PasswordPrompt(window.dialogs())
                .open(
                        backs,
                        (password, onFault) -> document.insert(
                                Insertion.ofPdf(backs, password).within(insert -> insert.asBacks(lastFirst)),
                                document.pages().count(),
                                pages -> pane.status().mention("Each page is now followed by its back."),
                                onFault),
                        reason ->
                                pane.status().say("Could not interleave " + backs.getFileName() + ": " + reason + "."));
    }

    private static void insertBlank(DocumentPane pane) {
        int gap = BundleActions.positionIn(pane) + 1;
        pane.document()
                .insert(
                        Insertion.blank(
                                "Blank", pane.document().pages().get(gap - 1).size(), 1),
                        gap,
                        pages -> pane.grid()
                                .ifPresentOrElse(
                                        grid -> grid.goTo(pages.start()),
                                        () -> pane.pageView().navigator().goTo(pages.start())),
                        fault -> pane.status().say("Could not insert a blank page: " + fault.getMessage() + "."));
    }
}
