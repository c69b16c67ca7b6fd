package dev.riffle.app;

import com.sun.glass.ui.Application;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.Inflater;
import javafx.application.Platform;

/** Starts JavaFX as Riffle needs it. */
final class FxStart {
    /** JavaFX warns about being on the class path, where it starts sooner. Only a logger that is held keeps its level. */
    private static final Logger JAVAFX = Logger.getLogger("javafx");

    private FxStart() {}

    /** Throws {@link UnsupportedOperationException} if there is no display. */
    static void run(Runnable onJavaFxThread) {
        if (hasNoGpu() && System.getProperty("prism.order") == null) {
            System.setProperty("prism.order", "sw");
            // In software, stretching a cached background is far slower than filling it again.
            System.setProperty("prism.disableRegionCaching", "true");
        }
        // Printing goes through AWT, which must not open a display of its own.
        System.setProperty("java.awt.headless", "true");
        JAVAFX.setLevel(Level.SEVERE);
        loadZipClasses();
        Platform.setImplicitExit(false);
        Platform.startup(() -> {
            // A dock matches a window to its desktop entry by this name, for which JavaFX has no public call.
            Application.GetApplication().setName("riffle");
            onJavaFxThread.run();
        });
    }

    /**
     * Java 17 loads one native library at a time, and JavaFX's reads classes from a jar while it loads. If another thread were just then
     * setting up these two, which load a library themselves, each would wait for the other for good.
     */
    private static void loadZipClasses() {
        new CRC32().reset();
        new Inflater().end();
    }

    /** JavaFX would load a software OpenGL, at great cost in time and memory, only to turn it down. */
    private static boolean hasNoGpu() {
        return System.getProperty("os.name").equals("Linux")
                && Stream.of("/dev/dri", "/dev/nvidiactl", "/dev/dxg")
                        .map(Path::of)
                        .noneMatch(Files::exists);
    }
}
