package dev.riffle.app.open;

import dev.riffle.app.actions.Action;
import dev.riffle.app.dialogs.Card;
import dev.riffle.app.settings.Recent;
import dev.riffle.app.tab.WindowContext;
import dev.riffle.document.recovery.Journals;
import dev.riffle.model.Sentences;
import dev.riffle.view.Buttons;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** What an empty window shows: how to open a file, those that have unsaved edits, and the recent ones. */
public final class StartPage {
    private static final int MOST_RECENT = 6;
    private static final int MOST_UNSAVED = 8;

    private StartPage() {}

    public static Node create(WindowContext window, Journals journals) {
        Card card = new Card(
                Feather.BOOK_OPEN,
                "Open a PDF",
                "Drop a file here, or press " + Action.OPEN.keyText() + ".",
                Buttons.row(
                        Buttons.primary(
                                "Choose a file…", () -> window.commands().run(Action.OPEN)),
                        Buttons.plain(
                                Action.COMBINE.title, () -> window.commands().run(Action.COMBINE))));
        int afterInvitation = card.getChildren().size();
        card.getChildren().add(FileList.ofRecent(window.preferences().recent(), MOST_RECENT, window::open));
        window.background()
                .run(
                        journals::waiting,
                        waiting -> {
                            if (!waiting.isEmpty()) {
                                List<Recent> others = window.preferences().recent().stream()
                                        .filter(recent -> !waiting.contains(Path.of(recent.path())))
                                        .toList();
                                card.getChildren()
                                        .set(afterInvitation, FileList.ofRecent(others, MOST_RECENT, window::open));
                                card.getChildren().add(afterInvitation, unsaved(waiting, window::open));
                            }
                        },
                        reason -> {});
        return card;
    }

    private static Node unsaved(List<Path> files, Consumer<Path> open) {
        Label heading = new Label("Unsaved edits are waiting in " + Sentences.count(files.size(), "file"));
        heading.getStyleClass().add("heading");
        VBox section = new VBox(
                heading, new FileList(files.stream().limit(MOST_UNSAVED).toList(), open));
        section.getStyleClass().add("unsaved");
        return section;
    }
}
