package dev.riffle.view;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.concurrent.GuardedBy;
import dev.riffle.async.CancelToken;
import dev.riffle.async.Cancellation.Reason;
import dev.riffle.async.Registration;
import dev.riffle.async.UiLoop;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** The JavaFX thread as a {@link UiLoop}. Documents can start opening before JavaFX does: their events are held. */
public final class FxLoop implements UiLoop, AutoCloseable {
    private final CancelToken exited = new CancelToken();

    /** Events posted before the start, and null after it. It stays small: a task posts one reply, and a mailbox one drain. */
    @GuardedBy("this")
    private @Nullable List<Runnable> held = new ArrayList<>();

    private volatile @Nullable Thread thread;

    /**
     * Whether the innermost nested loop has been told to exit, but has not returned yet. Entering another at that
     * moment would stall {@link Platform#runLater} for good.
     */
    private boolean leaving;

    private final Deque<Object> nested = new ArrayDeque<>();

    /** Call once, on the JavaFX thread. */
    public synchronized void start() {
        thread = Thread.currentThread();
        requireNonNull(held).forEach(Platform::runLater);
        held = null;
    }

    @Override
    public synchronized void post(Runnable event) {
        if (held != null) {
            held.add(event);
        } else if (!exited.isCancelled()) {
            Platform.runLater(event);
        }
    }

    @Override
    public boolean isCurrentThread() {
        return Thread.currentThread().equals(thread);
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // Posting cannot fail.
    public void pumpUntil(CompletableFuture<?> done) {
        if (leaving || !Platform.canStartNestedEventLoop()) {
            throw new IllegalStateException("Cannot wait during layout, animation or the end of another wait,"
                    + " since no event could arrive to end it. Start the wait through Platform.runLater.");
        }
        Object key = new Object();
        CompletableFuture<Boolean> over = new CompletableFuture<>();
        // Always an event of its own, so that nothing else runs between asking the loop to exit and its return.
        over.thenRun(() -> Platform.runLater(() -> {
            leaving = key.equals(nested.peek());
            Platform.exitNestedEventLoop(key, null);
        }));
        done.whenComplete((value, error) -> over.complete(true));
        Registration onExit = exited.onCancel(why -> over.complete(false));
        nested.push(key);
        try (onExit) {
            Platform.enterNestedEventLoop(key);
        } finally {
            nested.pop();
            leaving = false;
        }
    }

    @Override
    public CancelToken exited() {
        return exited;
    }

    /** Call before JavaFX exits, since from then on it drops events without a word. */
    @Override
    public void close() {
        exited.cancel(Reason.SHUTDOWN, "JavaFX has exited");
    }
}
