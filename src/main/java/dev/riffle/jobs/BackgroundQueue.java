package dev.riffle.jobs;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.async.Delivery;
import dev.riffle.async.Lane;
import dev.riffle.async.Order;
import dev.riffle.async.Outcome;
import dev.riffle.async.Task;
import dev.riffle.async.TaskExecutor;
import dev.riffle.async.TaskExecutor.Limits;
import dev.riffle.async.TaskExecutor.Shutdown;
import dev.riffle.async.UiLoop;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Threads for work that needs no engine, started in the order it was given. They exist only while there is some. */
public final class BackgroundQueue implements AutoCloseable {
    public interface Chore {
        void run() throws IOException;
    }

    private static final int CAPACITY = 256;
    private static final Duration IDLE_TIME = Duration.ofSeconds(2);

    private final int threads;

    private final TaskExecutor<AutoCloseable> executor;

    /** With one thread, so that each piece of work sees what the last did. */
    public BackgroundQueue(String name, UiLoop ui) {
        this(name, 1, ui);
    }

    public BackgroundQueue(String name, int threads, UiLoop ui) {
        this.threads = threads;
        executor = new TaskExecutor<>(name, new Limits(threads, CAPACITY, IDLE_TIME), ui, () -> () -> {});
    }

    public int threads() {
        return threads;
    }

    /** The result, or the reason why there is none, goes to the UI thread. Nothing does once this is closed. */
    public <T> void run(Callable<T> work, Consumer<T> onDone, Consumer<String> onFault) {
        Order<AutoCloseable, T> order = Order.of(Lane.NORMAL, (nothing, token) -> work.call());
        Consumer<Outcome<T>> reply = outcome -> {
            if (outcome instanceof Outcome.Succeeded<T> succeeded) {
                onDone.accept(succeeded.value());
            } else if (outcome instanceof Outcome.Failed<T> failed) {
                onFault.accept(Reasons.of(failed.error()));
            }
        };
        if (executor.trySubmit(order.reply(Delivery.POSTED, reply)).isEmpty() && !executor.isShutDown()) {
            onFault.accept("too much else is waiting");
        }
    }

    /** For work without a result. */
    public void run(Chore work, Consumer<String> onFault) {
        run(
                () -> {
                    work.run();
                    return true;
                },
                done -> {},
                onFault);
    }

    /** Runs after all that is waiting. The future completes when it has run, whether or not the UI thread still does. */
    public CompletableFuture<Boolean> runLast(Callable<Boolean> last) {
        return executor.trySubmit(Order.of(Lane.LOW, (nothing, token) -> last.call()))
                .map(Task::asFuture)
                .orElseGet(() -> CompletableFuture.completedFuture(false));
    }

    /** Takes no more work, and waits for what it has. Returns false if the time ran out. */
    @CanIgnoreReturnValue
    public boolean finish(Duration timeout) throws InterruptedException {
        return executor.shutdown(Shutdown.DRAIN, timeout);
    }

    @Override
    public void close() {
        executor.close();
    }
}
