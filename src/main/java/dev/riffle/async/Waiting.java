package dev.riffle.async;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;

/** How to wait for one executor: by pumping on the UI thread, by blocking elsewhere, and never from within it. */
final class Waiting {
    /** The tasks whose work or reply is on this thread's stack. */
    private static final ThreadLocal<Deque<Waiting>> INSIDE = ThreadLocal.withInitial(ArrayDeque::new);

    private final UiLoop ui;

    Waiting(UiLoop ui) {
        this.ui = ui;
    }

    /** Runs a worker or a reply, which the executor's idle depends on. */
    void inside(Runnable part) {
        INSIDE.get().push(this);
        try {
            part.run();
        } finally {
            INSIDE.get().pop();
        }
    }

    void requireOutside() {
        if (INSIDE.get().contains(this)) {
            throw new IllegalStateException(
                    "A task or reply cannot wait for its own executor to be idle: it is what keeps it busy");
        }
    }

    boolean untilIdle(CompletableFuture<?> idle, Duration timeout) throws InterruptedException {
        requireOutside();
        return until(idle, timeout);
    }

    @CanIgnoreReturnValue
    @SuppressWarnings("FutureReturnValueIgnored") // Completing cannot fail.
    boolean until(CompletableFuture<?> milestone, Duration timeout) throws InterruptedException {
        if (milestone.isDone()) {
            return true;
        }
        if (ui.isCurrentThread() && !ui.exited().isCancelled()) {
            CompletableFuture<Boolean> over = new CompletableFuture<>();
            milestone.thenRun(() -> over.complete(true));
            Registration deadline = SharedTimer.after(timeout, () -> over.complete(false));
            try (deadline) {
                ui.pumpUntil(over);
            }
            return milestone.isDone();
        }
        try {
            milestone.get(NANOSECONDS.convert(timeout), NANOSECONDS);
            return true;
        } catch (TimeoutException late) {
            return false;
        } catch (ExecutionException impossible) {
            throw new AssertionError("Milestones never fail", impossible);
        }
    }
}
