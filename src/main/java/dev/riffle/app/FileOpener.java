package dev.riffle.app;

import dev.riffle.app.settings.Preferences;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.TransferMode;
import javafx.stage.FileChooser;
import javafx.stage.Window;

/** The ways that files get into a window: a dialog, a drop, and the list of recent ones. */
final class FileOpener {
    private static final PseudoClass DROP_TARGET = PseudoClass.getPseudoClass("drop-target");
    private static final int RECENT_ON_CARD = 6;
    private static final int RECENT_IN_DIALOG = 15;

    private final Window window;
    private final Preferences preferences;
    private final Consumer<List<Path>> open;

    FileOpener(Window window, Preferences preferences, Consumer<List<Path>> open) {
        this.window = window;
        this.preferences = preferences;
        this.open = open;
    }

    void choose() {
        FileChooser chooser = new FileChooser();
        chooser.setTitle("Open");
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("PDF documents", "*.pdf", "*.PDF", "*.Pdf"));
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("All files", "*"));
        preferences.recent().stream()
                .findFirst()
                .map(last -> new File(last.path()).getParentFile())
                .ifPresent(chooser::setInitialDirectory);
        List<File> files;
        try {
            files = chooser.showOpenMultipleDialog(window);
        } catch (IllegalArgumentException folderIsGone) {
            chooser.setInitialDirectory(null);
            files = chooser.showOpenMultipleDialog(window);
        }
        openAll(files == null ? List.of() : files);
    }

    void chooseRecent(Dialogs dialogs) {
        Consumer<Path> chosen = file -> {
            dialogs.close();
            open.accept(List.of(file));
        };
        dialogs.show(
                "Recent files",
                preferences.recent().isEmpty()
                        ? new Label("There are none.")
                        : new RecentList(preferences.recent(), RECENT_IN_DIALOG, chosen));
    }

    /** What an empty window shows. */
    Card invitation() {
        Card card = Cards.invitation(this::choose);
        card.getChildren()
                .add(new RecentList(preferences.recent(), RECENT_ON_CARD, file -> open.accept(List.of(file))));
        return card;
    }

    void acceptDrops(Node target) {
        target.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
                target.pseudoClassStateChanged(DROP_TARGET, true);
            }
        });
        target.setOnDragExited(event -> target.pseudoClassStateChanged(DROP_TARGET, false));
        target.setOnDragDropped(event -> {
            target.pseudoClassStateChanged(DROP_TARGET, false);
            openAll(event.getDragboard().getFiles());
            event.setDropCompleted(true);
        });
    }

    private void openAll(List<File> files) {
        open.accept(files.stream().map(File::toPath).toList());
    }
}
