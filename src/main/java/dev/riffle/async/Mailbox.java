package dev.riffle.async;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.errorprone.annotations.concurrent.GuardedBy;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Runs events on the UI thread, one at a time, each to its end, in the order they were posted.
 *
 * <p>An event posted during a handler is held until that handler returns, even if it runs a nested event loop.
 * Posting never blocks and never runs a handler.
 */
public final class Mailbox implements AutoCloseable {
    private record Letter(Runnable handler, Runnable onRefused) {}

    private final UiLoop ui;

    @GuardedBy("this")
    private final Map<Object, Letter> letters = new LinkedHashMap<>();

    /** Whether a drain is posted or under way. There is never a second one, so handlers cannot nest. */
    @GuardedBy("this")
    private boolean draining;

    @GuardedBy("this")
    private boolean closed;

    public Mailbox(UiLoop ui) {
        this.ui = ui;
    }

    /** Returns false if the mailbox is closed. */
    @CanIgnoreReturnValue
    public boolean post(Runnable handler) {
        return post(handler, () -> {});
    }

    /** Posts an event that carries something to free. Either the handler or {@code onRefused} runs, never both. */
    @CanIgnoreReturnValue
    public boolean post(Runnable handler, Runnable onRefused) {
        return add(new Object(), new Letter(handler, onRefused));
    }

    /** Closing the registration drops the event, unless it has been posted by then. */
    @CanIgnoreReturnValue
    public Registration postAfter(Duration delay, Runnable handler) {
        return SharedTimer.after(delay, () -> post(handler));
    }

    /** Posts an event that makes any waiting event on the same subject obsolete. */
    @CanIgnoreReturnValue
    public boolean postLatest(Object subject, Runnable handler) {
        return add(subject, new Letter(handler, () -> {}));
    }

    /** Refuses the events that are waiting, and all later ones. */
    @Override
    public void close() {
        List<Letter> refused;
        synchronized (this) {
            closed = true;
            refused = List.copyOf(letters.values());
            letters.clear();
        }
        refused.forEach(letter -> Callbacks.run(letter.onRefused()));
    }

    private boolean add(Object subject, Letter letter) {
        boolean accepted;
        boolean wake = false;
        synchronized (this) {
            accepted = !closed;
            if (accepted) {
                letters.remove(subject);
                letters.put(subject, letter);
                wake = !draining;
                draining = true;
            }
        }
        if (wake) {
            ui.post(this::drain);
        } else if (!accepted) {
            Callbacks.run(letter.onRefused());
        }
        return accepted;
    }

    /** Handles as many events as were waiting, then lets the loop paint, so that no stream of events starves it. */
    private void drain() {
        for (int left = size(); left > 0; left--) {
            next().ifPresent(letter -> Callbacks.run(letter.handler()));
        }
        if (keepDraining()) {
            ui.post(this::drain);
        }
    }

    private synchronized int size() {
        return letters.size();
    }

    private synchronized Optional<Letter> next() {
        return letters.keySet().stream().findFirst().map(letters::remove);
    }

    private synchronized boolean keepDraining() {
        draining = !letters.isEmpty();
        return draining;
    }
}
