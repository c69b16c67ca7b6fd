package dev.riffle.app;

import dev.riffle.app.settings.Preferences;
import dev.riffle.app.settings.SettingsFile;
import dev.riffle.document.Document;
import dev.riffle.document.insert.Inserted;
import dev.riffle.document.insert.Insertion;
import dev.riffle.document.recovery.Journals;
import dev.riffle.document.state.Milestone;
import dev.riffle.model.edit.Draft;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.History;
import dev.riffle.testing.Conditions;
import dev.riffle.testing.Fx;
import dev.riffle.testing.RandomEdits;
import dev.riffle.view.FxLoop;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import javafx.stage.Stage;

/** A window in a process of its own that edits at random, for a test to kill. It prints each history before it is made. */
public final class EditingWindow {
    private EditingWindow() {}

    /** The arguments are the folder, the file and a seed. It inserts the file into itself, and then takes a step for each byte of its input. */
    public static void main(String[] arguments) throws Exception {
        Path folder = Path.of(arguments[0]);
        Path file = Path.of(arguments[1]);
        Random random = new Random(Long.parseLong(arguments[2]));
        FxLoop loop = Fx.newLoop();
        SettingsFile settings = new SettingsFile(folder.resolve("settings"));
        Document document = Fx.get(() -> {
            ViewerWindow window = new ViewerWindow(
                    new Stage(),
                    loop,
                    new Preferences(settings, settings.read(), loop),
                    Journals.in(folder.resolve("recovery")),
                    () -> folder);
            window.show();
            window.open(List.of(file));
            return window.tabs().current().orElseThrow().document();
        });
        Conditions.reaching(document, Milestone.TRIED).get();
        CompletableFuture<Inserted> inserted = new CompletableFuture<>();
        Fx.run(() ->
                document.insert(Insertion.ofPdf(file, ""), 1, inserted::complete, inserted::completeExceptionally));
        inserted.get();
        System.out.println(describe(Fx.get(() -> document.workingCopy().history())));
        while (System.in.read() >= 0) {
            Fx.run(() -> step(document, random));
        }
        System.exit(0);
    }

    /** On one line, and the same in every process, which the order of an unsorted map is not. */
    public static String describe(History history) {
        Draft draft = history.present();
        return history.done() + " of " + history.steps().size() + ": "
                + history.steps().stream()
                        .map(History.Step::edit)
                        .toList()
                        .toString()
                        .hashCode() + " "
                + (draft.plan() + " " + new TreeMap<>(draft.bookmarks().titles())).hashCode();
    }

    private static void step(Document document, Random random) {
        History history = document.workingCopy().history();
        int kind = random.nextInt(6);
        // The insert stays, so that the next window numbers its own after it.
        if (kind == 0 && !(history.steps().get(history.done() - 1).edit() instanceof Edit.Insert)) {
            System.out.println(describe(history.undone()));
            document.undo();
        } else if (kind == 1) {
            System.out.println(describe(history.redone()));
            document.redo();
        } else {
            Edit edit = new RandomEdits(random.nextLong(), List.of(document.pages())).next();
            System.out.println(describe(history.then(edit)));
            document.edit(edit);
        }
    }
}
