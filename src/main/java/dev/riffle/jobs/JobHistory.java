package dev.riffle.jobs;

import dev.riffle.async.Outcome;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Remembers recent jobs, and counts all of them. */
final class JobHistory {
    private static final int KEPT = 400;

    private final Deque<JobTrace> recent = new ArrayDeque<>();
    private final Map<String, Long> results = new TreeMap<>();
    private long started;

    void add(Job job, Outcome<?> outcome) {
        String result = JobTrace.resultOf(outcome);
        results.merge(result, 1L, Long::sum);
        job.trace(result).ifPresent(trace -> {
            started++;
            recent.add(trace);
            if (recent.size() > KEPT) {
                recent.remove();
            }
        });
    }

    List<JobTrace> recent() {
        return List.copyOf(recent);
    }

    Map<String, Long> results() {
        return new TreeMap<>(results);
    }

    long started() {
        return started;
    }
}
