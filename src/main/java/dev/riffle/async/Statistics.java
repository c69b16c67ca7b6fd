package dev.riffle.async;

import java.util.Map;

/** An executor at one instant. Every accepted task is counted exactly once, from queued to cancelled. */
public record Statistics(
        Map<Lane, Integer> queuedByLane,
        int running,
        long succeeded,
        long failed,
        long cancelled,
        long rejected,
        long discardedReplies) {

    public int queued() {
        return queuedByLane.values().stream().mapToInt(Integer::intValue).sum();
    }

    public long accepted() {
        return queued() + running + succeeded + failed + cancelled;
    }
}
