package dev.riffle.async;

import dev.riffle.async.Cancellation.Reason;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * An event loop for programs without a window. It belongs to the thread that made it, and runs events while that
 * thread waits for a task, a batch or an executor.
 */
public final class SerialLoop implements UiLoop, AutoCloseable {
    private final Thread owner = Thread.currentThread();
    private final CancelToken exited = new CancelToken();

    // Bounded by those who post: one reply a task, and one drain a mailbox.
    private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();

    @Override
    public void post(Runnable event) {
        if (!exited.isCancelled()) {
            events.add(event);
        }
    }

    @Override
    public boolean isCurrentThread() {
        return Thread.currentThread().equals(owner);
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // Waking cannot fail.
    public void pumpUntil(CompletableFuture<?> done) throws InterruptedException {
        done.whenComplete((value, error) -> wake());
        while (!done.isDone() && !exited.isCancelled()) {
            Callbacks.run(events.take());
        }
    }

    @Override
    public CancelToken exited() {
        return exited;
    }

    @Override
    public void close() {
        exited.cancel(Reason.SHUTDOWN, "the event loop has exited");
        wake();
    }

    private void wake() {
        events.add(() -> {});
    }
}
