package dev.riffle.app.open;

import dev.riffle.app.dialogs.Dialogs;
import dev.riffle.app.dialogs.Picker;
import dev.riffle.app.settings.Preferences;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.input.TransferMode;

/** The ways that files get into a window: a dialog, a drop, and the list of recent ones. */
public final class FileOpener {
    private static final PseudoClass DROP_TARGET = PseudoClass.getPseudoClass("drop-target");

    private final FileChoosers choosers;
    private final Preferences preferences;
    private final Consumer<List<Path>> open;

    public FileOpener(FileChoosers choosers, Preferences preferences, Consumer<List<Path>> open) {
        this.choosers = choosers;
        this.preferences = preferences;
        this.open = open;
    }

    public void choose() {
        open.accept(choosers.choosePdfs("Open"));
    }

    private void open(Path file) {
        open.accept(List.of(file));
    }

    public void chooseRecent(Dialogs dialogs) {
        dialogs.show(
                "Recent files",
                new Picker(
                        "Part of a name or a folder",
                        preferences.recent().stream()
                                .map(recent -> Path.of(recent.path()))
                                .map(file -> new Picker.Row(
                                        String.valueOf(file.getFileName()),
                                        String.valueOf(file.getParent()),
                                        "",
                                        true,
                                        () -> {
                                            dialogs.close();
                                            open(file);
                                        }))
                                .toList()));
    }

    public void acceptDrops(Node target) {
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
