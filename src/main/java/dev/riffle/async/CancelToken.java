package dev.riffle.async;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.errorprone.annotations.concurrent.GuardedBy;
import dev.riffle.async.Cancellation.Reason;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A request to stop, which work is expected to notice.
 *
 * <ul>
 *   <li>The first canceller wins, and whoever sees the token cancelled also sees why.
 *   <li>Callbacks run once each, outside every lock. One registered late runs at once.
 *   <li>Cancelling takes two passes. The first marks this token and all that follow it and applies their brakes; the
 *       second runs ordinary callbacks. So a callback that waits never delays a brake.
 * </ul>
 */
public final class CancelToken {
    /** Acts in the first pass, and may leave work for the second. */
    private interface Listener {
        void cancelled(Cancellation why, List<Runnable> secondPass);
    }

    private final CountDownLatch cancelled = new CountDownLatch(1);
    private volatile @Nullable Cancellation cancellation;

    @GuardedBy("this")
    private final Set<Listener> listeners = new LinkedHashSet<>();

    /** Returns false, and changes nothing, if the token was already cancelled. */
    @CanIgnoreReturnValue
    public boolean cancel(Reason reason, String message) {
        List<Runnable> secondPass = new ArrayList<>();
        boolean first = mark(Cancellation.now(reason, message), secondPass);
        secondPass.forEach(Callbacks::run);
        return first;
    }

    /** Cancels the token when the time has passed, unless the registration is closed first. */
    public Registration cancelAfter(Duration timeout) {
        return SharedTimer.after(timeout, () -> {
            List<Runnable> secondPass = new ArrayList<>();
            mark(Cancellation.now(Reason.TIMEOUT, "ran for " + timeout.toMillis() + " ms"), secondPass);
            secondPass.forEach(SharedTimer::runAside);
        });
    }

    public boolean isCancelled() {
        return cancellation != null;
    }

    public Optional<Cancellation> cancellation() {
        return Optional.ofNullable(cancellation);
    }

    public void throwIfCancelled() {
        Cancellation why = cancellation;
        if (why != null) {
            throw new CancellationException(why.message());
        }
    }

    /** Blocks until the token is cancelled, and returns false if the time ran out first. */
    public boolean await(Duration timeout) throws InterruptedException {
        return cancelled.await(NANOSECONDS.convert(timeout), NANOSECONDS);
    }

    /** Registers a callback, which may do anything, including waiting. */
    public Registration onCancel(Consumer<Cancellation> callback) {
        return listen((why, secondPass) -> secondPass.add(() -> callback.accept(why)));
    }

    /** Registers what stops the work itself. It runs before any ordinary callback and must not wait. */
    public Registration addBrake(Consumer<Cancellation> brake) {
        return listen((why, secondPass) -> Callbacks.run(() -> brake.accept(why)));
    }

    /** Makes this token share the fate of another, until the registration is closed. */
    public Registration follow(CancelToken leader) {
        return leader.listen(this::mark);
    }

    /** How many callbacks, brakes and followers are waiting. A number that only grows is a leak. */
    public synchronized int registrations() {
        return listeners.size();
    }

    private Registration listen(Listener listener) {
        Cancellation why;
        synchronized (this) {
            why = cancellation;
            if (why == null) {
                listeners.add(listener);
                return () -> forget(listener);
            }
        }
        List<Runnable> secondPass = new ArrayList<>();
        listener.cancelled(why, secondPass);
        secondPass.forEach(Callbacks::run);
        return Registration.NONE;
    }

    private synchronized void forget(Listener listener) {
        listeners.remove(listener);
    }

    @CanIgnoreReturnValue
    private boolean mark(Cancellation why, List<Runnable> secondPass) {
        List<Listener> waiting;
        synchronized (this) {
            if (cancellation != null) {
                return false;
            }
            cancellation = why;
            waiting = List.copyOf(listeners);
            listeners.clear();
        }
        cancelled.countDown();
        waiting.forEach(listener -> listener.cancelled(why, secondPass));
        return true;
    }
}
