package dev.riffle.app.dialogs;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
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

/** Shows the system's dialogs for files and folders. */
public final class SystemDialogs {
    private SystemDialogs() {}

    /**
     * A chooser that starts in the folder of {@code beside}, if that still exists. {@code show} shows it over the owner that it is
     * given.
     */
    public static <T> Optional<T> files(
            Window window,
            String title,
            Optional<Path> beside,
            BiFunction<FileChooser, @Nullable Window, @Nullable T> show) {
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

    /**
     * On Linux, JavaFX fixes the size of a dialog's owner, and the window manager then no longer keeps it maximised. So over a
     * maximised or full-screen window the dialog has no owner, and the window's input is blocked here instead.
     */
    private static <T> Optional<T> over(Window window, Function<@Nullable Window, @Nullable T> show) {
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
}
