package dev.riffle.pipeline.work;

import dev.riffle.async.Lane;
import dev.riffle.async.Order;
import dev.riffle.async.Registration;
import dev.riffle.async.TaskExecutor;
import dev.riffle.async.TaskExecutor.Limits;
import dev.riffle.async.UiLoop;
import dev.riffle.engine.Source;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;

/** Clears up after a document, off the UI thread: its private copies and, at the end, its engines. */
public final class Janitor {
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(5);

    private final TaskExecutor<AutoCloseable> chores;

    /** Added to by workers, so that a copy is never lost with a reply that nobody is left to take. */
    private final Set<Source> sources = ConcurrentHashMap.newKeySet();

    /** How many still read each source: the document while it shows it, and each sweep. */
    private final Map<Source, Integer> holders = new HashMap<>();

    public Janitor(UiLoop ui) {
        chores = new TaskExecutor<>("chores", new Limits(1, 64, Duration.ofSeconds(1)), ui, () -> () -> {});
    }

    /** Any thread may call it. */
    public Edition adopt(Edition edition) {
        sources.add(edition.source());
        return edition;
    }

    /** A source is removed when the last of its holds is closed. */
    public Registration hold(Source source) {
        holders.merge(source, 1, Integer::sum);
        AtomicBoolean held = new AtomicBoolean(true);
        return () -> {
            if (held.getAndSet(false)
                    && holders.merge(source, -1, (count, step) -> count == 1 ? null : count + step) == null) {
                discard(source);
            }
        };
    }

    /** If the queue is full, the source goes with the rest at the end. */
    private void discard(Source source) {
        var unused = chores.trySubmit(Order.of(Lane.NORMAL, (nothing, token) -> {
            source.close();
            return sources.remove(source);
        }));
    }

    /** Completes when no engine and no copy is left. */
    public CompletableFuture<Boolean> finish(Crew crew) {
        crew.close();
        return chores.submit(Order.of(Lane.LOW, (nothing, token) -> {
                    boolean gone = crew.closeAndWait(LONGEST_WAIT);
                    sources.forEach(Source::close);
                    return gone;
                }))
                .asFuture();
    }
}
