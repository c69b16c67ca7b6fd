package dev.riffle.testing;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.view.FxLoop;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Scene;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** The JavaFX thread, headless, as tests reach it. */
public final class Fx {
    private Fx() {}

    /** Starts JavaFX if need be, and returns a running loop of its own. */
    public static FxLoop newLoop() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        Platform.setImplicitExit(false);
        FxLoop loop = new FxLoop();
        run(loop::start);
        return loop;
    }

    @CanIgnoreReturnValue
    public static <T> T get(Callable<T> query) {
        FutureTask<T> answer = new FutureTask<>(query);
        Platform.runLater(answer);
        try {
            return answer.get(Conditions.PATIENCE.toSeconds(), TimeUnit.SECONDS);
        } catch (ExecutionException failed) {
            if (failed.getCause() instanceof AssertionError assertion) {
                throw assertion;
            }
            throw new IllegalStateException(failed.getCause());
        } catch (InterruptedException | TimeoutException stuck) {
            throw new IllegalStateException("The JavaFX thread did not answer", stuck);
        }
    }

    public static void run(Runnable action) {
        get(Executors.callable(action));
    }

    /** Returns once a frame has been laid out. */
    public static void nextFrame(Scene scene) {
        CompletableFuture<Boolean> laidOut = new CompletableFuture<>();
        Runnable listener = () -> laidOut.complete(true);
        run(() -> {
            scene.addPostLayoutPulseListener(listener);
            Platform.requestNextPulse();
        });
        laidOut.join();
        run(() -> scene.removePostLayoutPulseListener(listener));
    }

    /** Returns once every window has had a frame, even if none is left. */
    static void nextPulse() {
        CompletableFuture<Boolean> begun = new CompletableFuture<>();
        run(() -> new AnimationTimer() {
            @Override
            public void handle(long now) {
                stop();
                begun.complete(true);
            }
        }.start());
        begun.join();
        // Timers run first in a pulse, and this runs after its layout.
        run(() -> {});
    }

    /** Fails if anything was thrown, and not caught, on any thread. */
    public static void rethrowUncaught() throws Throwable {
        WaitForAsyncUtils.checkException();
    }
}
