package dev.riffle.app.open;

import dev.riffle.app.dialogs.Picker;
import dev.riffle.app.tab.WindowContext;
import java.io.File;
import java.nio.file.Path;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.input.TransferMode;

/** The ways that files get into a window: a dialog, a drop, and the list of recent ones. */
public record FileOpener(WindowContext window) {
    private static final PseudoClass DROP_TARGET = PseudoClass.getPseudoClass("drop-target");

    public void choose() {
        window.opening().accept(window.files().choosePdfs("Open"));
    }

    public void chooseRecent() {
        window.dialogs()
                .show(
                        "Recent files",
                        new Picker(
                                "Search by name or folder",
                                window.preferences().recent().stream()
                                        .map(recent -> Path.of(recent.path()))
                                        .map(file -> new Picker.Row(
                                                String.valueOf(file.getFileName()),
                                                String.valueOf(file.getParent()),
                                                "",
                                                true,
                                                () -> {
                                                    window.dialogs().close();
                                                    window.open(file);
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
            window.opening()
                    .accept(event.getDragboard().getFiles().stream()
                            .map(File::toPath)
                            .toList());
            event.setDropCompleted(true);
        });
    }
}
