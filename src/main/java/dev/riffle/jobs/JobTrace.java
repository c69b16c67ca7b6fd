package dev.riffle.jobs;

import dev.riffle.async.Lane;
import dev.riffle.async.Outcome;
import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;

/**
 * A job that had a worker. Times are those of {@link System#nanoTime}. The latency runs from its cancellation to the
 * moment its engine was free or dead, and is zero if it was not cancelled.
 */
public record JobTrace(
        String purpose,
        Optional<PageId> page,
        Lane lane,
        String worker,
        long startedNanos,
        long endedNanos,
        String result,
        Duration cancelLatency) {

    public static final String RUNNING = "running";
    public static final String DONE = "done";
    public static final String FAILED = "failed";

    public Duration duration() {
        return Duration.ofNanos(endedNanos - startedNanos);
    }

    /** "thumbnail #12", or "save". */
    public String describe() {
        return describe(purpose, page);
    }

    static String describe(String purpose, Optional<PageId> page) {
        return purpose + page.map(id -> " #" + Pages.numberAt(id.index())).orElse("");
    }

    /** One word or two: done, failed, or the reason for the cancellation. */
    static String resultOf(Outcome<?> outcome) {
        if (outcome instanceof Outcome.Cancelled<?> cancelled) {
            return cancelled
                    .cancellation()
                    .reason()
                    .name()
                    .toLowerCase(Locale.ROOT)
                    .replace('_', ' ');
        }
        return outcome instanceof Outcome.Succeeded ? DONE : FAILED;
    }
}
