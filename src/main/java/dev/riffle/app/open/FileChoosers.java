package dev.riffle.app.open;

import dev.riffle.app.dialogs.SystemDialogs;
import dev.riffle.app.settings.Preferences;
import dev.riffle.document.export.FileStems;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Asks the user for files to read or write, each kind with its own filter and starting folder. */
public final class FileChoosers {

    private final Window window;
    private final Preferences preferences;

    public FileChoosers(Window window, Preferences preferences) {
        this.window = window;
        this.preferences = preferences;
    }

    List<Path> choosePdfs(String title) {
        return chooseFiles(title, pdfs());
    }

    public Optional<Path> choosePdfBeside(String title, Path file) {
        return show(title, Optional.of(file), pdfs(), FileChooser::showOpenDialog)
                .map(File::toPath);
    }

    public List<Path> choosePdfsOrPictures(String title) {
        return chooseFiles(
                title,
                new FileChooser.ExtensionFilter(
                        "PDF documents and pictures",
                        patterns("pdf", "jpg", "jpeg", "png", "tif", "tiff", "gif", "bmp")));
    }

    public Optional<Path> choosePicture() {
        FileChooser.ExtensionFilter pictures = new FileChooser.ExtensionFilter(
                "Pictures", patterns("png", "jpg", "jpeg", "tif", "tiff", "gif", "bmp"));
        return show("Choose a picture", Optional.empty(), pictures, FileChooser::showOpenDialog)
                .map(File::toPath);
    }

    public Optional<Path> chooseFolder() {
        return SystemDialogs.folder(window, "Choose a folder");
    }

    public Optional<Path> chooseTarget(String title, Path beside, String suffix) {
        return chooseOtherTarget(title, beside, suffix + ".pdf", pdfs());
    }

    /** The system's dialog asks before it gives the name of a file that exists. */
    public Optional<Path> chooseOtherTarget(
            String title, Path beside, String suffix, FileChooser.ExtensionFilter kind) {
        return show(title, Optional.of(beside.toAbsolutePath()), kind, (chooser, owner) -> {
                    chooser.setInitialFileName(FileStems.of(beside) + suffix);
                    return chooser.showSaveDialog(owner);
                })
                .map(File::toPath);
    }

    private List<Path> chooseFiles(String title, FileChooser.ExtensionFilter kind) {
        Optional<Path> last = preferences.recent().stream().findFirst().map(recent -> Path.of(recent.path()));
        return show(title, last, kind, FileChooser::showOpenMultipleDialog).orElse(List.of()).stream()
                .map(File::toPath)
                .toList();
    }

    private <T> Optional<T> show(
            String title,
            Optional<Path> beside,
            FileChooser.ExtensionFilter kind,
            BiFunction<FileChooser, Window, @Nullable T> dialog) {
        return SystemDialogs.files(window, title, beside, (chooser, owner) -> {
            chooser.getExtensionFilters().setAll(kind, new FileChooser.ExtensionFilter("All files", "*"));
            return dialog.apply(chooser, owner);
        });
    }

    private static FileChooser.ExtensionFilter pdfs() {
        return new FileChooser.ExtensionFilter("PDF documents", "*.pdf", "*.PDF", "*.Pdf");
    }

    private static List<String> patterns(String... extensions) {
        return Stream.of(extensions)
                .flatMap(kind -> Stream.of("*." + kind, "*." + kind.toUpperCase(Locale.ROOT)))
                .toList();
    }
}
