package dev.riffle.async;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.async.Cancellation.Reason;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** An order that an executor accepted. It ends once and replies once. */
public final class Task<T> {
    private final CancelToken token = new CancelToken();
    private final CompletableFuture<Outcome<T>> done = new CompletableFuture<>();
    private final Waiting waiting;
    private final BiPredicate<Task<?>, Lane> mover;
    private volatile @Nullable Throwable replyError;

    Task(Waiting waiting, BiPredicate<Task<?>, Lane> mover) {
        this.waiting = waiting;
        this.mover = mover;
    }

    public CancelToken token() {
        return token;
    }

    /** Takes the task out of the queue, or asks its work to stop. Returns false if somebody else did so first. */
    @CanIgnoreReturnValue
    public boolean cancel(Reason reason, String message) {
        return token.cancel(reason, message);
    }

    /** Moves the task to the end of another lane. Returns false if it is no longer queued. */
    @CanIgnoreReturnValue
    public boolean moveTo(Lane lane) {
        return mover.test(this, lane);
    }

    /** Present once the task is done, which is before its reply runs. */
    public Optional<Outcome<T>> outcome() {
        return done.isDone() ? Optional.of(done.join()) : Optional.empty();
    }

    /** What the reply threw. It never changes the outcome. */
    public Optional<Throwable> replyError() {
        return Optional.ofNullable(replyError);
    }

    /** Waits until the task is done, pumping events on the UI thread. Empty if the time ran out first. */
    public Optional<Outcome<T>> await(Duration timeout) throws InterruptedException {
        waiting.until(done, timeout);
        return outcome();
    }

    /** The task as a future, whose {@code cancel} reaches the running work. */
    @SuppressWarnings("FutureReturnValueIgnored") // Neither callback can fail.
    public CompletableFuture<T> asFuture() {
        CompletableFuture<T> future = new CompletableFuture<>();
        done.thenAccept(outcome -> {
            if (outcome instanceof Outcome.Succeeded<T> succeeded) {
                future.complete(succeeded.value());
            } else if (outcome instanceof Outcome.Failed<T> failed) {
                future.completeExceptionally(failed.error());
            } else {
                future.cancel(false);
            }
        });
        future.whenComplete((value, error) -> {
            if (future.isCancelled()) {
                cancel(Reason.USER, "its future was cancelled");
            }
        });
        return future;
    }

    void end(Outcome<T> outcome) {
        done.complete(outcome);
    }

    void replyFailed(Throwable error) {
        replyError = error;
    }
}
