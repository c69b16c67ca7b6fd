package dev.riffle.async;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The one thread behind every deadline. What it runs must be brief, since all other deadlines wait for it. */
public final class SharedTimer {
    private static final ScheduledThreadPoolExecutor TIMER = new ScheduledThreadPoolExecutor(1, daemon("riffle-timer"));
    private static final ThreadPoolExecutor ASIDE =
            new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), daemon("riffle-callbacks"));

    static {
        TIMER.setRemoveOnCancelPolicy(true);
    }

    private SharedTimer() {}

    @CanIgnoreReturnValue
    public static Registration after(Duration delay, Runnable action) {
        Future<?> scheduled = TIMER.schedule(() -> Callbacks.run(action), NANOSECONDS.convert(delay), NANOSECONDS);
        return () -> scheduled.cancel(false);
    }

    /** Takes a callback of unknown length off the timer's thread. */
    static void runAside(Runnable callback) {
        ASIDE.execute(() -> Callbacks.run(callback));
    }

    private static ThreadFactory daemon(String name) {
        return work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        };
    }
}
