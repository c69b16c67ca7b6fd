package dev.riffle.document.render;

import dev.riffle.async.Lane;
import dev.riffle.jobs.EngineRole;
import dev.riffle.model.PageId;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * All that a plan is made from. The time is in the jobs, as how long each has run.
 *
 * @param needs what the views lack, most urgent first
 * @param jobs every job of the document, whatever it is for
 * @param slowPages how long each page ran that was given up unfinished
 * @param visible the pages that any view shows
 * @param inPageView those of them that a page view shows
 * @param started how many engines each role has
 */
record Situation(
        List<Need> needs,
        List<JobState> jobs,
        int poolSize,
        Map<PageId, Duration> slowPages,
        Set<PageId> visible,
        Set<PageId> inPageView,
        Map<EngineRole, Integer> started,
        Past past) {
    /**
     * How the document's jobs have gone so far.
     *
     * @param thumbnails how many have been drawn
     * @param onThumbnails how long that took
     * @param anySlow whether a page has ever run for {@link Standby#HEAVY}, or a thumbnail had to give up the viewer's
     *     engine
     */
    record Past(long thumbnails, Duration onThumbnails, boolean anySlow) {
        static final Past NONE = new Past(0, Duration.ZERO, false);

        Past withThumbnail(Duration time) {
            return new Past(thumbnails + 1, onThumbnails.plus(time), anySlow);
        }

        Duration perThumbnail() {
            return onThumbnails.dividedBy(Math.max(1, thumbnails));
        }

        Past withSlowJob() {
            return new Past(thumbnails, onThumbnails, true);
        }
    }

    /** Whether the viewer's engine is busy with a page that is no longer wanted. */
    boolean viewerIsBehind() {
        return jobs.stream()
                .filter(job -> job.role() == EngineRole.VIEWER && job.holdsEngine())
                .anyMatch(job -> job.isCancelled()
                        || job.need()
                                .filter(drawn -> needs.stream().noneMatch(drawn::overlaps))
                                .isPresent());
    }

    /** Whether a page view lacks something that is on screen. */
    boolean needsVisiblePage() {
        return needs.stream().anyMatch(need -> need.lane() == Lane.CRITICAL);
    }

    boolean hasStarted(EngineRole role) {
        return started.getOrDefault(role, 0) > 0;
    }

    /** Whether the role has an engine that is neither starting nor stuck. */
    boolean isReady(EngineRole role) {
        return hasStarted(role)
                && !isHeld(role, Preemption.STUCK)
                && jobs.stream()
                        .noneMatch(job -> job.role() == role && job.need().isEmpty() && job.holdsEngine());
    }

    /** How many it may have. */
    int engines(EngineRole role) {
        return role == EngineRole.POOL ? poolSize : 1;
    }

    /** A slow page lets other work go first. */
    boolean isSlow(Need need) {
        return slowPages.containsKey(need.page());
    }

    /** Whether every engine of a role has been on its job for this long. */
    boolean isHeld(EngineRole role, Duration time) {
        return jobs.stream()
                        .filter(job -> job.role() == role && job.hasRunFor(time))
                        .count()
                >= engines(role);
    }
}
