package dev.riffle.document.render;

import dev.riffle.jobs.PoolSize;
import dev.riffle.model.PageId;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * All that a plan is made from. The time is in the jobs, as how long each has run.
 *
 * @param needs what the views lack, most urgent first
 * @param jobs every job of the document but those of its writers
 * @param engines how many it has for them, with those that are starting
 * @param slowPages those that were given up unfinished after a long time
 * @param visible the pages that any view shows
 * @param usualTimes how long a page and a thumbnail have taken lately
 */
record Situation(
        List<Need> needs,
        List<JobState> jobs,
        int engines,
        PoolSize size,
        Turns turns,
        Set<PageId> slowPages,
        Set<PageId> visible,
        Map<Viewport.Kind, Duration> usualTimes) {
    /** It falls at once, and rises by a quarter of the difference: an engine's first pages load its fonts and classes, and tell little. */
    static Duration usualAfter(Duration usual, Duration latest) {
        return latest.compareTo(usual) < 0
                ? latest
                : usual.plus(latest.minus(usual).dividedBy(4));
    }

    /** Whether pages take so long that one engine is kept free, for a leap to another. */
    boolean isHeavy() {
        return !visible.isEmpty()
                && (isUsuallyHeavy()
                        || jobs.stream().anyMatch(job -> job.need().isPresent() && job.hasRunFor(turns.heavy())));
    }

    boolean isUsuallyHeavy() {
        return usualTimes.values().stream().anyMatch(time -> time.compareTo(turns.heavy()) >= 0);
    }

    /** A slow page lets other work go first. */
    boolean isSlow(Need need) {
        return slowPages.contains(need.page());
    }
}
