package dev.riffle.pipeline;

import dev.riffle.async.Cancellation.Reason;
import dev.riffle.async.Lane;
import dev.riffle.pipeline.work.Crew;
import dev.riffle.pipeline.work.Job;
import dev.riffle.pipeline.work.Station;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Decides which running job must give up its engine, so that visible work never waits long behind other work. */
final class Triage {
    /** Most pages are done by now. A job that is not no longer counts as about to free its engine. */
    static final Duration STUCK = Duration.ofMillis(100);

    /** By now a restart costs little beside the page, and people have begun to wonder. */
    static final Duration SLOW = Duration.ofMillis(500);

    /** Abandoned jobs, then the lowest lane, then whichever loses the least work. So the oldest always finishes. */
    private static final Comparator<Job> FIRST_TO_GO = Comparator.comparing(Job::isCancelled)
            .thenComparing(Job::lane)
            .reversed()
            .thenComparing(Job::runningFor);

    private final Crew crew;
    private final PageNotes notes;

    Triage(Crew crew, PageNotes notes) {
        this.crew = crew;
        this.notes = notes;
    }

    boolean isStuck(Station station) {
        List<Job> running = crew.running(station);
        return running.size() == crew.size(station) && running.stream().allMatch(job -> job.hasRunFor(STUCK));
    }

    /** For a visible need that is queued in the pool. A page can also take the viewer's engine. */
    void freeAnEngineFor(Need need) {
        if (!isStuck(Station.POOL)) {
            return;
        }
        List<Job> holders = new ArrayList<>(crew.running(Station.POOL));
        if (need.lane() == Lane.CRITICAL) {
            holders.addAll(crew.running(Station.VIEWER));
        }
        if (holders.stream().noneMatch(Job::isHurried)) {
            holders.stream().min(FIRST_TO_GO).ifPresent(job -> displace(job, need));
        }
    }

    /** Sets a job aside for a visible need, if it has had its time. It runs again later if it is still wanted. */
    void displace(Job job, Need need) {
        boolean unseen = job.isCancelled() || job.lane() == Lane.NORMAL;
        boolean slowBehindVisible = notes.isSlow(need.page())
                && job.lane().isAbove(Lane.NORMAL)
                && !need.lane().isAbove(job.lane());
        if (unseen ? job.hasRunFor(STUCK) : job.hasRunFor(SLOW) && !slowBehindVisible) {
            setAside(job, Reason.SUPERSEDED, "visible work needed its engine");
        }
    }

    void setAside(Job job, Reason reason, String message) {
        if (job.hasRunFor(SLOW)) {
            notes.markSlow(job.page());
        }
        job.abort(reason, message);
    }
}
