package dev.riffle.app.print;

import dev.riffle.app.dialogs.Dialogs;
import dev.riffle.app.settings.Preferences;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.async.UiLoop;
import dev.riffle.document.print.PrintSettings;
import dev.riffle.document.print.PrintTarget;
import dev.riffle.document.print.Printing;
import dev.riffle.jobs.BackgroundQueue;
import dev.riffle.model.Sentences;
import dev.riffle.system.Links;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import javafx.scene.control.Label;

/** Prints a tab's pages, while the window stays in use. */
public final class PrintAction {
    private final Dialogs dialogs;
    private final Preferences preferences;
    private final BackgroundQueue spooling;
    private final BackgroundQueue background;

    public PrintAction(Dialogs dialogs, Preferences preferences, UiLoop ui) {
        this.preferences = preferences;
        this.dialogs = dialogs;
        // A queue of its own, since a printer that does not answer blocks it.
        this.background = new BackgroundQueue("printers", 2, ui);
        this.spooling = new BackgroundQueue("print", ui);
    }

    public void ask(DocumentPane pane) {
        Label waiting = new Label("Looking for printers…");
        dialogs.show("Print", waiting);
        BiConsumer<List<PrintTarget>, String> show = (printers, remark) -> {
            if (waiting.getScene() != null) {
                dialogs.show(
                        "Print",
                        new PrintForm(
                                pane, printers, remark, preferences, background, settings -> confirm(pane, settings)));
            }
        };
        background.run(
                PrintTarget::printers,
                printers -> show.accept(printers, printers.isEmpty() ? "No printer is set up." : ""),
                reason -> show.accept(List.of(), "No printers were found: " + reason + "."));
    }

    private void confirm(DocumentPane pane, PrintSettings settings) {
        dialogs.close();
        Path own = pane.document().file();
        Runnable start = () -> print(pane, settings);
        if (settings.target() instanceof PrintTarget.PdfFile target) {
            background.run(
                    () -> exists(target.file(), own),
                    exists -> {
                        boolean isLocked = (pane.overlayDrawing().isPresent()
                                        && pane.document().changes().earlierNeededPassword())
                                || pane.document().workingCopy().files().keySet().stream()
                                        .anyMatch(pane.document().workingCopy()::neededPassword)
                                || !pane.document()
                                        .workingCopy()
                                        .passwordOfCopy()
                                        .isEmpty();
                        String name = String.valueOf(target.file().getFileName());
                        if (isLocked) {
                            dialogs.confirm(
                                    "Print without the password?",
                                    "Anyone will be able to open " + name + "."
                                            + (exists ? " It replaces a file of that name." : ""),
                                    "Print unprotected",
                                    start);
                        } else if (exists) {
                            dialogs.confirm(
                                    "Replace " + name + "?", "A file with that name already exists.", "Replace", start);
                        } else {
                            start.run();
                        }
                    },
                    pane.status()::say);
        } else {
            start.run();
        }
    }

    /** Whether the target exists. Throws if it is the document itself, since a printout lacks links, fields and the other pages. */
    private static boolean exists(Path target, Path document) throws IOException {
        if (Links.resolved(target).equals(Links.resolved(document))) {
            throw new IOException("Nothing was printed: that file is the document itself.");
        }
        return Files.exists(target);
    }

    private void print(DocumentPane pane, PrintSettings settings) {
        IntConsumer onPrinted = pages -> pane.status()
                .mention(
                        settings.target() instanceof PrintTarget.PdfFile target
                                ? "Printed " + Sentences.count(pages, "page") + " to " + target.file()
                                : "Sent " + Sentences.count(pages, "page") + " to " + settings.target());
        new Printing(pane.document().context(), settings, pane.overlayDrawing())
                .start(spooling, onPrinted, reason -> pane.status().say("Nothing was printed: " + reason));
    }
}
