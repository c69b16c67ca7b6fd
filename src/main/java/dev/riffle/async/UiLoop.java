package dev.riffle.async;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/** The event loop of the thread that replies are delivered to. */
public interface UiLoop {
    /** Runs the event later, in order. Never blocks. After {@link #exited}, the event may be dropped. */
    void post(Runnable event);

    /** Closing the registration drops the event, unless it has been posted by then. */
    @CanIgnoreReturnValue
    default Registration postAfter(Duration delay, Runnable event) {
        return SharedTimer.after(delay, () -> post(event));
    }

    boolean isCurrentThread();

    /**
     * Runs events in a nested loop until the future is done or the loop has exited. Called on the loop's thread only.
     *
     * @throws IllegalStateException if no nested loop can run at this moment
     */
    void pumpUntil(CompletableFuture<?> done) throws InterruptedException;

    /** Cancelled once the loop runs no more events. */
    CancelToken exited();
}
