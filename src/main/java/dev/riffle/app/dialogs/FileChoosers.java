package dev.riffle.app.dialogs;

import dev.riffle.app.settings.Preferences;
import dev.riffle.document.export.FileStems;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.event.EventType;
import javafx.scene.input.InputEvent;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;

/** Asks the user for files to read or write, each kind with its own filter and starting folder. */
public final class FileChoosers {

    private static final FileChooser.ExtensionFilter ALL = new FileChooser.ExtensionFilter("All files", "*");

    private final Window window;
    private final Preferences preferences;

    public FileChoosers(Window window, Preferences preferences) {
        this.window = window;
        this.preferences = preferences;
    }

    public List<Path> choosePdfs(String title) {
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
                        "PDF documents and images",
                        patterns("pdf", "jpg", "jpeg", "png", "tif", "tiff", "gif", "bmp")));
    }

    public Optional<Path> choosePicture() {
        FileChooser.ExtensionFilter pictures =
                new FileChooser.ExtensionFilter("Images", patterns("png", "jpg", "jpeg", "tif", "tiff", "gif", "bmp"));
        return chooseOther("Choose an image", pictures);
    }

    public Optional<Path> chooseOther(String title, FileChooser.ExtensionFilter kind) {
        return show(title, Optional.empty(), kind, FileChooser::showOpenDialog).map(File::toPath);
    }

    public Optional<Path> chooseFolder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        return over(chooser::showDialog).map(File::toPath);
    }

    /** For a file of any kind. */
    public Optional<Path> chooseTarget(String title, String name) {
        return chooseTarget(title, Optional.empty(), name, ALL);
    }

    public Optional<Path> chooseTarget(String title, Path beside, String suffix) {
        return chooseOtherTarget(title, beside, suffix + ".pdf", pdfs());
    }

    /** The system's dialog asks before it gives the name of a file that exists. */
    public Optional<Path> chooseOtherTarget(
            String title, Path beside, String suffix, FileChooser.ExtensionFilter kind) {
        return chooseTarget(title, Optional.of(beside.toAbsolutePath()), FileStems.of(beside) + suffix, kind);
    }

    private Optional<Path> chooseTarget(
            String title, Optional<Path> beside, String name, FileChooser.ExtensionFilter kind) {
        return show(title, beside, kind, (chooser, owner) -> {
                    chooser.setInitialFileName(name);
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

    /** It starts in the folder of {@code beside}, if that still exists. */
    private <T> Optional<T> show(
            String title,
            Optional<Path> beside,
            FileChooser.ExtensionFilter kind,
            BiFunction<FileChooser, @Nullable Window, @Nullable T> dialog) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.getExtensionFilters().setAll(Stream.of(kind, ALL).distinct().toList());
        beside.map(file -> file.toFile().getParentFile()).ifPresent(chooser::setInitialDirectory);
        try {
            return over(owner -> dialog.apply(chooser, owner));
        } catch (IllegalArgumentException folderIsGone) {
            chooser.setInitialDirectory(null);
            return over(owner -> dialog.apply(chooser, owner));
        }
    }

    /**
     * On Linux, JavaFX fixes the size of a dialog's owner, and the window manager then no longer keeps it maximised. So over a
     * maximised or full-screen window the dialog has no owner, and the window's input is blocked here instead.
     */
    private <T> Optional<T> over(Function<@Nullable Window, @Nullable T> show) {
        if (!(window instanceof Stage stage
                && (stage.isMaximized() || stage.isFullScreen())
                && System.getProperty("os.name").equals("Linux"))) {
            return Optional.ofNullable(show.apply(window));
        }
        EventHandler<Event> ignore = Event::consume;
        List<EventType<? extends Event>> input = List.of(InputEvent.ANY, WindowEvent.WINDOW_CLOSE_REQUEST);
        input.forEach(type -> window.addEventFilter(type, ignore));

        try {
            return Optional.ofNullable(show.apply(null));
        } finally {

            input.forEach(type -> window.removeEventFilter(type, ignore));
        }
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
