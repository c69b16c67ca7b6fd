package dev.riffle.jobs;

import com.google.errorprone.annotations.concurrent.GuardedBy;
import dev.riffle.async.CancelToken;
import dev.riffle.async.Registration;
import dev.riffle.engine.Engine;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The places for engine processes that all documents share. When they are all taken, an engine that needs one takes it from the one that has
 * been idle for longest, whose process is ended. Workers call it, and may have to wait.
 */
final class ProcessBudget {
    /** Bulk work, which is not urgent, leaves this many places to the rest. */
    private static final int KEPT_FOR_URGENT = 2;

    /** Such work takes no place that was used this lately, or two exports would end each other's engines after every page. */
    private static final Duration LATELY = Duration.ofSeconds(1);

    private final int places;

    /** With whether their work is urgent. */
    @GuardedBy("this")
    private final Map<Engine, Boolean> busy = new HashMap<>();

    /** With the time since when, the oldest first. */
    @GuardedBy("this")
    private final Map<Engine, Long> idle = new LinkedHashMap<>();

    ProcessBudget(int places) {
        this.places = places;
    }

    /** Returns once the engine has a place. It is busy there until the registration is closed. */
    Registration enter(Engine engine, boolean isUrgent, CancelToken token) throws InterruptedException {
        if (!tryToEnter(engine, isUrgent)) {
            Registration waking = token.addBrake(why -> wake());
            try (waking) {
                await(engine, isUrgent, token);
            }
        }
        return () -> rest(engine);
    }

    /** For an engine that has been closed. */
    synchronized void leave(Engine engine) {
        idle.remove(engine);
        notifyAll();
    }

    private synchronized void await(Engine engine, boolean isUrgent, CancelToken token) throws InterruptedException {
        while (!tryToEnter(engine, isUrgent)) {
            token.throwIfCancelled();
            wait(LATELY.toMillis());
        }
    }

    private synchronized boolean tryToEnter(Engine engine, boolean isUrgent) {
        if (!isUrgent && Collections.frequency(busy.values(), false) >= places - KEPT_FOR_URGENT) {
            return false;
        }
        boolean hasPlace =
                idle.remove(engine) != null || busy.size() + idle.size() < places || endLongestIdle(isUrgent);
        if (hasPlace) {
            busy.put(engine, isUrgent);
        }
        return hasPlace;
    }

    @GuardedBy("this")
    private boolean endLongestIdle(boolean isUrgent) {
        Optional<Engine> longest = idle.entrySet().stream()
                .findFirst()
                .filter(since -> isUrgent || System.nanoTime() - since.getValue() >= LATELY.toNanos())
                .map(Map.Entry::getKey);
        longest.ifPresent(idle::remove);
        longest.ifPresent(Engine::endIdleProcess);
        return longest.isPresent();
    }

    private synchronized void rest(Engine engine) {
        busy.remove(engine);
        idle.put(engine, System.nanoTime());
        notifyAll();
    }

    private synchronized void wake() {
        notifyAll();
    }
}
