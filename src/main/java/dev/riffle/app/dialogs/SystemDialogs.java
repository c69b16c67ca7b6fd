package dev.riffle.app.dialogs;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Shows the system's dialogs for files and folders. */
public final class SystemDialogs {
    private SystemDialogs() {}

    /** It starts in the folder of a file, if that is still there. The function shows it, over the window that it is given. */
    public static <T> Optional<T> files(
            Window window, String title, Optional<Path> beside, BiFunction<FileChooser, Window, @Nullable T> show) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        beside.map(file -> file.toFile().getParentFile()).ifPresent(chooser::setInitialDirectory);
        try {
            return over(window, owner -> show.apply(chooser, owner));
        } catch (IllegalArgumentException folderIsGone) {
            chooser.setInitialDirectory(null);
            return over(window, owner -> show.apply(chooser, owner));
        }
    }

    public static Optional<Path> folder(Window window, String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        return over(window, chooser::showDialog).map(File::toPath);
    }

    private static <T> Optional<T> over(Window window, Function<Window, @Nullable T> show) {
        return Optional.ofNullable(show.apply(window));
    }
}
