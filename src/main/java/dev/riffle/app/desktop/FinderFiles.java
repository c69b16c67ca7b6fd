package dev.riffle.app.desktop;

import com.sun.glass.ui.Application;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** macOS gives a program its files as events, for which JavaFX has only this internal hook. */
public final class FinderFiles extends Application.EventHandler {
    private final Application.EventHandler usual;
    private final Consumer<List<Path>> open;

    private FinderFiles(Application.EventHandler usual, Consumer<List<Path>> open) {
        this.usual = usual;
        this.open = open;
    }

    /** Call it on the JavaFX thread. {@code open} is called there too. */
    public static void deliverTo(Consumer<List<Path>> open) {
        Application glass = Application.GetApplication();
        glass.setEventHandler(new FinderFiles(glass.getEventHandler(), open));
    }

    /** Keeps only absolute paths: when Java is started from a shell, the name of its main class arrives here too. */
    @Override
    public void handleOpenFilesAction(Application glass, long time, String[] files) {
        List<Path> named =
                Arrays.stream(files).map(Path::of).filter(Path::isAbsolute).toList();
        if (!named.isEmpty()) {
            open.accept(named);
        }
    }

    @Override
    public void handleQuitAction(Application glass, long time) {
        usual.handleQuitAction(glass, time);
    }

    @Override
    public void handlePreferencesChanged(Map<String, Object> preferences) {
        usual.handlePreferencesChanged(preferences);
    }
}
