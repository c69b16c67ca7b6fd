package dev.riffle.document.render;

import dev.riffle.async.Lane;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Which running job must give up its engine, so that no work waits long behind a slow page. */
final class Preemption {
    /** Most pages are done by now. A job that is not no longer counts as about to free its engine. */
    static final Duration STUCK = Duration.ofMillis(100);

    /** By now a restart costs little beside the page, and the user notices the wait. */
    static final Duration SLOW = Duration.ofMillis(500);

    /** Work that was set aside gets this many times as long on its next turn, so it finishes if it ever can. */
    private static final int NEXT_TURN = 4;

    /** Abandoned jobs, then the lowest lane, then whichever loses the least work. */
    private static final Comparator<JobState> FIRST_TO_GO = Comparator.comparing(JobState::isCancelled)
            .thenComparing(JobState::lane)
            .reversed()
            .thenComparing(JobState::runningFor);

    private Preemption() {}

    /** Empty while an engine is about to come free anyway. Bulk work that was set aside before is left to its turn. */
    static Optional<JobState> firstToGo(List<JobState> holders) {
        if (holders.stream().anyMatch(job -> job.stopping() == JobState.Stopping.ABORTED)) {
            return Optional.empty();
        }
        return holders.stream()
                .filter(job -> job.onPage() && job.hasRunFor(job.spentBefore().multipliedBy(NEXT_TURN)))
                .min(FIRST_TO_GO);
    }

    /**
     * Whether a job has run long enough to be set aside for a visible need.
     *
     * @param spentOnWaiting how long the waiting page ran before it was itself set aside
     */
    static boolean hasHadItsTurn(JobState job, Need waiting, Duration spentOnWaiting) {
        boolean pageBehindThumbnail = waiting.lane().isAbove(job.lane())
                && !job.need().map(Need::page).equals(Optional.of(waiting.page()));
        if (job.isCancelled() || job.lane() == Lane.NORMAL) {
            return job.hasRunFor(STUCK);
        }
        if (job.lane() == Lane.LOW) {
            return job.hasRunFor(SLOW);
        }
        return pageBehindThumbnail
                ? job.hasRunFor(STUCK)
                : job.hasRunFor(SLOW) && job.hasRunFor(spentOnWaiting.multipliedBy(NEXT_TURN));
    }
}
