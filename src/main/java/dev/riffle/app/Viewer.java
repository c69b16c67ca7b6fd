package dev.riffle.app;

import dev.riffle.app.desktop.Doorbell;
import dev.riffle.app.desktop.Visit;
import dev.riffle.app.settings.Preferences;
import dev.riffle.app.settings.SettingsFile;
import dev.riffle.pipeline.OpenDocument;
import dev.riffle.pipeline.work.EngineRoom;
import dev.riffle.pipeline.work.Errands;
import dev.riffle.view.FxLoop;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Runs the viewer, from the first engine to the last. */
public final class Viewer {
    /** After this, the process exits anyway. Any engine that is left then ends by itself, as its input closes. */
    private static final Duration LONGEST_GOODBYE = Duration.ofMillis(700);

    private final FxLoop ui = new FxLoop();
    private final Visit start;
    private @Nullable ViewerWindow window;

    /** Completes when the window has closed, with what completes when its engines are gone. */
    private final CompletableFuture<CompletableFuture<?>> closed = new CompletableFuture<>();

    private Viewer(Visit start) {
        this.start = start;
    }

    /**
     * Shows files, and returns when the window has been closed. Unless a new window is wanted, they go to one that is
     * already running, and then this returns at once.
     *
     * @throws UnsupportedOperationException if there is no display
     * @throws ExecutionException if the window could not be built
     */
    public static void run(Visit visit, boolean newWindow) throws InterruptedException, ExecutionException {
        try (Doorbell bell = Doorbell.ofUser()) {
            if (newWindow || !bell.ring(visit)) {
                EngineRoom.startEarly(Math.min(1, visit.files().size()));
                new Viewer(visit).show(bell);
            }
        }
    }

    private void show(Doorbell bell) throws InterruptedException, ExecutionException {
        // The file starts to open first, since JavaFX takes longer to start than that does.
        Optional<OpenDocument> first = start.files().stream().findFirst().map(file -> OpenDocument.open(file, ui));
        SettingsFile settings = SettingsFile.ofUser();
        Preferences preferences = new Preferences(settings, settings.read(), ui);
        try (ui;
                Errands door = new Errands("door", ui)) {
            FxStart.run(() -> {
                try {
                    openWindow(preferences, first);
                } catch (RuntimeException | Error failure) {
                    closed.completeExceptionally(failure);
                }
            });
            door.run(() -> {
                EngineRoom.sweepOrphans();
                bell.answer(this::admit);
            });
            CompletableFuture<?> enginesGone = closed.get();
            bell.close();
            enginesGone.get(LONGEST_GOODBYE.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException unfinished) {
            // Nothing is lost: engines only read.
        } finally {
            preferences.finish(LONGEST_GOODBYE.multipliedBy(3));
        }
    }

    private void openWindow(Preferences preferences, Optional<OpenDocument> first) {
        ui.start();
        Stage stage = new Stage();
        ViewerWindow opened = new ViewerWindow(stage, ui, preferences);
        stage.setOnHidden(event -> {
            window = null;
            CompletableFuture<?> enginesGone = opened.tabs().closeAll();
            preferences.write();
            closed.complete(enginesGone);
        });
        first.ifPresentOrElse(document -> opened.show(document, start), opened::show);
        window = opened;
    }

    private CompletableFuture<Boolean> admit(Visit visit) {
        return CompletableFuture.completedFuture(visit)
                .thenComposeAsync(
                        arrived -> window == null ? CompletableFuture.completedFuture(false) : window.receive(arrived),
                        ui::post);
    }
}
