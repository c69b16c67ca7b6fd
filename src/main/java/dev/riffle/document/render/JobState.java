package dev.riffle.document.render;

import dev.riffle.jobs.Job;
import dev.riffle.jobs.Rank;
import java.time.Duration;
import java.util.Optional;

/**
 * A job at one moment, as the planner sees it.
 *
 * @param id its place among the jobs of its {@link Situation}
 * @param need what it draws for a view. Empty for all other work.
 * @param onPage false for work on a file as a whole, which cannot be set aside
 * @param runningFor zero unless it is running now
 * @param spentBefore how long the same work had run when it was last set aside
 */
record JobState(
        int id,
        Optional<Need> need,
        boolean onPage,
        Rank rank,
        Job.Phase phase,
        Stopping stopping,
        Duration runningFor,
        Duration spentBefore) {
    enum Stopping {
        NO,
        /** It may finish its page first. */
        CANCELLED,
        /** Its engine is about to be free. */
        ABORTED
    }

    static JobState of(int id, Job job, Optional<Need> need) {
        Stopping stopping = job.isAborted() ? Stopping.ABORTED : job.isCancelled() ? Stopping.CANCELLED : Stopping.NO;
        return new JobState(
                id,
                need,
                job.page().isPresent(),
                job.rank(),
                job.phase(),
                stopping,
                job.runningFor(),
                job.spentBefore());
    }

    static JobState queued(int id, Need need) {
        return new JobState(
                id, Optional.of(need), true, need.rank(), Job.Phase.QUEUED, Stopping.NO, Duration.ZERO, Duration.ZERO);
    }

    boolean isQueued() {
        return phase == Job.Phase.QUEUED && !isCancelled();
    }

    boolean holdsEngine() {
        return phase == Job.Phase.PREPARING || phase == Job.Phase.RUNNING;
    }

    boolean isCancelled() {
        return stopping != Stopping.NO;
    }

    boolean hasRunFor(Duration time) {
        return runningFor.compareTo(time) >= 0;
    }

    JobState with(Rank newRank, Stopping newStopping) {
        return new JobState(id, need, onPage, newRank, phase, newStopping, runningFor, spentBefore);
    }
}
