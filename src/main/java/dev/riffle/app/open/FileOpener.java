package dev.riffle.app.open;

import dev.riffle.app.dialogs.Dialogs;
import dev.riffle.app.dialogs.Picker;
import dev.riffle.app.dialogs.SystemDialogs;
import dev.riffle.app.settings.Preferences;
import dev.riffle.document.export.FileStems;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.input.TransferMode;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The ways that files get into a window: a dialog, a drop, and the list of recent ones. */
public final class FileOpener {
    private static final PseudoClass DROP_TARGET = PseudoClass.getPseudoClass("drop-target");

    private final Window window;
    private final Preferences preferences;
    private final Consumer<List<Path>> open;

    public FileOpener(Window window, Preferences preferences, Consumer<List<Path>> open) {
        this.window = window;
        this.preferences = preferences;
        this.open = open;
    }

    public void choose() {
        open.accept(chooseFiles("Open"));
    }

    public void open(Path file) {
        open.accept(List.of(file));
    }

    public List<Path> chooseFiles(String title) {
        return chooseFiles(title, pdfs());
    }

    public Optional<Path> choosePdfBeside(String title, Path file) {
        return show(title, Optional.of(file), FileChooser::showOpenDialog).map(File::toPath);
    }

    public List<Path> choosePdfsOrPictures(String title) {
        return chooseFiles(
                title,
                new FileChooser.ExtensionFilter(
                        "PDF documents and pictures",
                        Stream.of("pdf", "jpg", "jpeg", "png", "tif", "tiff", "gif", "bmp")
                                .flatMap(kind -> Stream.of("*." + kind, "*." + kind.toUpperCase(Locale.ROOT)))
                                .toList()));
    }

    private List<Path> chooseFiles(String title, FileChooser.ExtensionFilter kind) {
        Optional<Path> last = preferences.recent().stream().findFirst().map(recent -> Path.of(recent.path()));
        return show(title, last, (chooser, owner) -> {
                    chooser.getExtensionFilters().set(0, kind);
                    return chooser.showOpenMultipleDialog(owner);
                })
                .orElse(List.of())
                .stream()
                .map(File::toPath)
                .toList();
    }

    /** The system's dialog asks before it gives the name of a file that exists. */
    public Optional<Path> chooseOtherTarget(
            String title, Path beside, String suffix, FileChooser.ExtensionFilter kind) {
        return show(title, Optional.of(beside.toAbsolutePath()), (chooser, owner) -> {
                    chooser.getExtensionFilters().set(0, kind);
                    chooser.setInitialFileName(FileStems.of(beside) + suffix);
                    return chooser.showSaveDialog(owner);
                })
                .map(File::toPath);
    }

    public Optional<Path> choosePicture() {
        return show("Choose a picture", Optional.empty(), (chooser, owner) -> {
                    chooser.getExtensionFilters()
                            .set(
                                    0,
                                    new FileChooser.ExtensionFilter(
                                            "Pictures",
                                            "*.png",
                                            "*.jpg",
                                            "*.jpeg",
                                            "*.gif",
                                            "*.bmp",
                                            "*.PNG",
                                            "*.JPG",
                                            "*.JPEG"));
                    return chooser.showOpenDialog(owner);
                })
                .map(File::toPath);
    }

    public Optional<Path> chooseTarget(String title, Path beside, String suffix) {
        return chooseOtherTarget(title, beside, suffix + ".pdf", pdfs());
    }

    public Optional<Path> chooseFolder() {
        return SystemDialogs.folder(window, "Choose a folder");
    }

    private <T> Optional<T> show(
            String title, Optional<Path> beside, BiFunction<FileChooser, Window, @Nullable T> dialog) {
        return SystemDialogs.files(window, title, beside, (chooser, owner) -> {
            chooser.getExtensionFilters().setAll(pdfs(), new FileChooser.ExtensionFilter("All files", "*"));
            return dialog.apply(chooser, owner);
        });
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

    private static FileChooser.ExtensionFilter pdfs() {
        return new FileChooser.ExtensionFilter("PDF documents", "*.pdf", "*.PDF", "*.Pdf");
    }

    private void openAll(List<File> files) {
        open.accept(files.stream().map(File::toPath).toList());
    }
}
