package dev.riffle.app;

import dev.riffle.app.settings.Preferences;
import dev.riffle.app.settings.SettingsFile;
import dev.riffle.app.tab.DocumentTab;
import dev.riffle.pipeline.OpenDocument;
import dev.riffle.view.FxLoop;
import java.lang.ref.Reference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.stage.Stage;

/** Runs the viewer, from the first engine to the last. */
public final class Viewer {
    /** After this, the process exits anyway. Any engine that is left then ends by itself, as its input closes. */
    private static final Duration LONGEST_GOODBYE = Duration.ofMillis(700);

    private final FxLoop ui = new FxLoop();

    /** Completes when the window has closed, with what completes when its engines are gone. */
    private final CompletableFuture<CompletableFuture<?>> closed = new CompletableFuture<>();

    private Viewer() {}

    /**
     * Shows the files, and returns when the window has been closed. Without a position, the first opens where it was left.
     *
     * @throws UnsupportedOperationException if there is no display
     * @throws ExecutionException if the window could not be built
     */
    public static void run(List<Path> files, OptionalInt position) throws InterruptedException, ExecutionException {
        new Viewer().show(files, position);
    }

    private void show(List<Path> files, OptionalInt position) throws InterruptedException, ExecutionException {
        // The engine starts first, since JavaFX takes longer to start than it does.
        Optional<OpenDocument> first = files.stream().findFirst().map(file -> OpenDocument.open(file, ui));
        SettingsFile settings = SettingsFile.ofUser();
        Preferences preferences = new Preferences(settings, settings.read(), ui);

        if (hasNoGpu() && System.getProperty("prism.order") == null) {
            System.setProperty("prism.order", "sw");
            // In software, stretching a cached background is far slower than filling it again.
            System.setProperty("prism.disableRegionCaching", "true");
        }
        // Printing goes through AWT, which must not open a display of its own.
        System.setProperty("java.awt.headless", "true");
        // JavaFX warns about being on the class path, where it starts sooner.
        Logger javafx = Logger.getLogger("javafx");
        javafx.setLevel(Level.SEVERE);
        try (ui) {
            Platform.setImplicitExit(false);
            Platform.startup(() -> {
                try {
                    openWindow(preferences, first, files, position);
                } catch (RuntimeException | Error failure) {
                    closed.completeExceptionally(failure);
                }
            });
            closed.get().get(LONGEST_GOODBYE.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException unfinished) {
            // Nothing is lost: engines only read.
        } finally {
            preferences.finish(LONGEST_GOODBYE.multipliedBy(3));
            Reference.reachabilityFence(javafx);
        }
    }

    /** JavaFX would load a software OpenGL, at great cost in time and memory, only to turn it down. */
    private static boolean hasNoGpu() {
        return System.getProperty("os.name").equals("Linux")
                && Stream.of("/dev/dri", "/dev/nvidiactl", "/dev/dxg")
                        .map(Path::of)
                        .noneMatch(Files::exists);
    }

    private void openWindow(
            Preferences preferences, Optional<OpenDocument> first, List<Path> files, OptionalInt position) {
        ui.start();
        Stage stage = new Stage();
        ViewerWindow window = new ViewerWindow(stage, ui, preferences);

        stage.setOnHidden(event -> {
            CompletableFuture<?> enginesGone = window.tabs().closeAll();
            preferences.write();
            closed.complete(enginesGone);
        });
        first.ifPresentOrElse(
                document -> {
                    DocumentTab tab = window.show(document, files.subList(1, files.size()));
                    position.ifPresent(tab.pageView().navigator()::goTo);
                },
                window::show);
    }
}
