package dev.riffle.document.recovery;

import static java.util.Objects.requireNonNull;

import dev.riffle.jobs.BackgroundQueue;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Background work on a value of which only the latest matters, so at most one is ever waiting. Any thread may offer one. */
final class LatestWork<T> {
    interface Work<T> {
        void run(T value) throws IOException;
    }

    private final BackgroundQueue queue;
    private final Work<T> work;
    private final Consumer<Optional<String>> onEnd;
    private final AtomicReference<@Nullable T> waiting = new AtomicReference<>();

    /** {@code onEnd} hears on the UI thread of the end of each run, with the reason if it failed. */
    LatestWork(BackgroundQueue queue, Work<T> work, Consumer<Optional<String>> onEnd) {
        this.queue = queue;
        this.work = work;
        this.onEnd = onEnd;
    }

    void offer(T value) {
        if (waiting.getAndSet(value) == null) {
            queue.run(
                    () -> {
                        work.run(requireNonNull(waiting.getAndSet(null)));
                        return true;
                    },
                    done -> onEnd.accept(Optional.empty()),
                    reason -> onEnd.accept(Optional.of(reason)));
        }
    }
}
