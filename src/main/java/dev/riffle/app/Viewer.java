package dev.riffle.app;

import dev.riffle.app.desktop.FinderFiles;
import dev.riffle.app.desktop.OpenRequest;
import dev.riffle.app.desktop.SingleInstance;
import dev.riffle.app.settings.Preferences;
import dev.riffle.app.settings.SettingsFile;
import dev.riffle.document.Document;
import dev.riffle.document.recovery.Journals;
import dev.riffle.jobs.BackgroundQueue;
import dev.riffle.jobs.EngineStartup;
import dev.riffle.system.AtExit;
import dev.riffle.system.Trace;
import dev.riffle.system.UserFolders;
import dev.riffle.view.FxLoop;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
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
    private final Journals journals = Journals.ofUser();
    private final OpenRequest start;

    /** True for a window that was asked for as a new one. It neither restores the last run's tabs nor stores its own. */
    private final boolean isExtra;

    private @Nullable ViewerWindow window;

    /** Completes when the window has closed. The inner future completes when its engines are gone. */
    private final CompletableFuture<CompletableFuture<?>> closed = new CompletableFuture<>();

    private Viewer(OpenRequest start, boolean isExtra) {
        this.isExtra = isExtra;
        this.start = start;
    }

    /**
     * Shows files, and returns when the window has been closed. Unless a new window is wanted, they go to one that is
     * already running, and then this returns at once.
     *
     * @throws UnsupportedOperationException if there is no display
     * @throws ExecutionException if the window could not be built
     */
    public static void run(OpenRequest request, boolean newWindow) throws InterruptedException, ExecutionException {
        try (SingleInstance instance = SingleInstance.ofUser()) {
            if (newWindow || !instance.handOver(request)) {
                EngineStartup.startEarly(Math.min(1, request.files().size()));
                new Viewer(request, newWindow).show(instance);
            }
        }
    }

    private void show(SingleInstance instance) throws InterruptedException, ExecutionException {
        // The file starts to open first, since JavaFX takes longer to start than that does.
        Optional<Document> named = start.files().stream().findFirst().map(this::open);
        AtExit.first(journals::awaitWritten);
        SettingsFile settings = SettingsFile.ofUser();
        Preferences preferences = new Preferences(settings, settings.read(), ui);
        Optional<Document> first = named.or(
                () -> preferences.tabs().inFront().filter(file -> !isExtra).map(this::open));
        try (ui;
                BackgroundQueue handovers = new BackgroundQueue("handovers", ui)) {
            FxStart.run(() -> {
                try {
                    openWindow(preferences, first);
                } catch (RuntimeException | Error failure) {
                    closed.completeExceptionally(failure);
                }
            });
            handovers.run(
                    () -> {
                        EngineStartup.sweepOrphans();
                        instance.answer(this::admit);
                    },
                    Trace::say);
            CompletableFuture<?> enginesGone = closed.get();
            instance.close();
            enginesGone.get(LONGEST_GOODBYE.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException unfinished) {
            // The end of the program still waits for the journals.
        } finally {
            preferences.finish(LONGEST_GOODBYE.multipliedBy(3));
        }
    }

    private Document open(Path file) {
        return Document.open(file, journals, ui);
    }

    private void openWindow(Preferences preferences, Optional<Document> first) {
        ui.start();
        Stage stage = new Stage();
        ViewerWindow opened = new ViewerWindow(stage, ui, preferences, journals, UserFolders::data);
        stage.setOnHidden(event -> {
            window = null;
            CompletableFuture<?> enginesGone = opened.close();
            preferences.write();
            closed.complete(enginesGone);
        });
        first.ifPresentOrElse(
                document -> {
                    if (start.files().isEmpty()) {
                        opened.show(document, preferences.tabs());
                    } else {
                        opened.show(document, start);
                    }
                },
                opened::show);
        if (!isExtra) {
            opened.rememberTabs();
        }
        new MemoryReturn(stage.getScene(), opened.tabs(), ui);
        window = opened;
        if (System.getProperty("os.name").startsWith("Mac")) {
            FinderFiles.deliverTo(files -> {
                var unused = admit(new OpenRequest(files, OptionalInt.empty()));
            });
        }
    }

    private CompletableFuture<Boolean> admit(OpenRequest request) {
        return CompletableFuture.completedFuture(request)
                .thenComposeAsync(
                        arrived -> window == null ? CompletableFuture.completedFuture(false) : window.receive(arrived),
                        ui::post);
    }
}
