package dev.riffle.jobs;

import dev.riffle.async.Lane;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A document's pipeline at one moment.
 *
 * @param results how many jobs ended in each way, by {@link JobTrace#result}
 * @param started how many jobs have had a worker
 * @param recent the last few hundred of those, the oldest first
 */
public record PipelineReport(
        Map<Lane, Integer> queued,
        List<WorkerReport> workers,
        Map<String, Long> results,
        long started,
        List<JobTrace> recent,
        long cacheBytes) {

    public record WorkerReport(String name, long memoryBytes, Optional<JobTrace> job) {}
}
