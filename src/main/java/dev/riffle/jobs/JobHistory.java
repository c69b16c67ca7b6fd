package dev.riffle.jobs;

import dev.riffle.async.Outcome;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;

/** Remembers recent jobs, and counts all of them. */
final class JobHistory {
    private static final int KEPT = 400;

    private final Deque<JobTrace> recent = new ArrayDeque<>();
    private final Map<String, Long> results = new TreeMap<>();

    /** How long the last jobs that were stopped had run, by their purposes and pages. The oldest comes first. */
    private final Map<List<?>, Duration> spent = new LinkedHashMap<>();

    private long started;

    void add(Job job, Outcome<?> outcome) {
        String result = JobTrace.resultOf(outcome);
        results.merge(result, 1L, Long::sum);
        job.trace(result).ifPresent(trace -> {
            started++;
            if (job.isAborted()) {
                spent.merge(
                        List.of(trace.purpose(), job.page()), job.ranFor(), BinaryOperator.maxBy(Duration::compareTo));
            }
            if (spent.size() > KEPT) {
                spent.remove(spent.keySet().iterator().next());
            }
            recent.add(trace);
            if (recent.size() > KEPT) {
                recent.remove();
            }
        });
    }

    Duration spentOn(Job.Plan plan) {
        return spent.isEmpty()
                ? Duration.ZERO
                : spent.getOrDefault(List.of(plan.purpose(), plan.subject().map(Job.Subject::page)), Duration.ZERO);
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
