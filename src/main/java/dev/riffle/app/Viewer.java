package dev.riffle.app;

import dev.riffle.pipeline.OpenDocument;
import dev.riffle.view.FxLoop;
import java.lang.ref.Reference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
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
    private final CountDownLatch closed = new CountDownLatch(1);
    private volatile CompletableFuture<?> enginesGone = CompletableFuture.completedFuture(true);

    private Viewer() {}

    /**
     * Shows the files, the first at a position, and returns when the window has been closed.
     *
     * @throws UnsupportedOperationException if there is no display
     */
    public static void run(List<Path> files, int position) throws InterruptedException {
        new Viewer().show(files, position);
    }

    private void show(List<Path> files, int position) throws InterruptedException {
        // The engines start first, since JavaFX takes longer to start than they do.
        List<OpenDocument> documents = files.stream()
                .distinct()
                .map(file -> OpenDocument.open(file, ui))
                .toList();

        if (hasNoGpu() && System.getProperty("prism.order") == null) {
            System.setProperty("prism.order", "sw");
        }
        // JavaFX warns about being on the class path, where it starts sooner.
        Logger javafx = Logger.getLogger("javafx");
        javafx.setLevel(Level.SEVERE);
        try (ui) {
            Platform.setImplicitExit(false);
            Platform.startup(() -> openWindow(documents, position));
            closed.await();
            enginesGone.get(LONGEST_GOODBYE.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException | TimeoutException unfinished) {
            // Nothing is lost: engines only read.
        } finally {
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

    private void openWindow(List<OpenDocument> documents, int position) {
        ui.start();
        Stage stage = new Stage();
        ViewerWindow window = new ViewerWindow(stage, ui);
        documents.stream().map(window::add).toList().stream().findFirst().ifPresent(first -> {
            window.tabs().currentProperty().set(first);
            first.pageView().goTo(position);
        });
        stage.setOnHidden(event -> {
            enginesGone = window.tabs().closeAll();
            closed.countDown();
        });
        stage.show();
    }
}
