package dev.riffle.document.render;

import dev.riffle.jobs.EngineRole;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * When the pool gets another engine for thumbnails. They wait for the engines that it has, since one that boots takes
 * longer than most thumbnails, and a core from them meanwhile.
 */
final class PoolGrowth {
    /** About how long an engine takes to start and open a file. */
    static final Duration ENGINE_START = Duration.ofMillis(120);

    private static final Duration QUICKEST_THUMBNAIL = Duration.ofMillis(1);

    private PoolGrowth() {}

    /** The last of the waiting needs, if a new engine would get to it before the present ones. */
    static Optional<Need> dueFor(Situation now, List<Need> waiting) {
        int engines = Math.max(1, now.started().getOrDefault(EngineRole.POOL, 0));
        List<JobState> busy = now.jobs().stream()
                .filter(job -> job.role() == EngineRole.POOL && job.holdsEngine())
                .toList();
        Duration soFar = busy.stream()
                .map(JobState::runningFor)
                .min(Comparator.naturalOrder())
                .orElse(Duration.ZERO);
        Duration each = Collections.max(List.of(QUICKEST_THUMBNAIL, now.past().perThumbnail(), soFar));

        int left = waiting.size() - Math.max(0, engines - busy.size());
        Duration backlog = each.multipliedBy(left).dividedBy(engines);
        return engines < now.poolSize() && backlog.compareTo(ENGINE_START) > 0
                ? Optional.of(waiting.get(waiting.size() - 1))
                : Optional.empty();
    }
}
