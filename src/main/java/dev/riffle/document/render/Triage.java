package dev.riffle.document.render;

import dev.riffle.async.Cancellation.Reason;
import dev.riffle.async.Lane;
import dev.riffle.jobs.EngineRole;
import dev.riffle.jobs.Job;
import dev.riffle.jobs.Jobs;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Decides which running job must give up its engine, so that no work waits long behind a slow page. */
public final class Triage {
    /** Most pages are done by now. A job that is not no longer counts as about to free its engine. */
    public static final Duration STUCK = Duration.ofMillis(100);

    /** By now a restart costs little beside the page, and people have begun to wonder. */
    public static final Duration SLOW = Duration.ofMillis(500);

    /** Work that was set aside gets this many times as long on its next turn, so it finishes if it ever can. */
    private static final int NEXT_TURN = 4;

    /** Abandoned jobs, then the lowest lane, then whichever loses the least work. */
    private static final Comparator<Job> FIRST_TO_GO = Comparator.comparing(Job::isCancelled)
            .thenComparing(Job::lane)
            .reversed()
            .thenComparing(Job::runningFor);

    private final Jobs jobs;
    private final RenderProblems problems;

    Triage(Jobs jobs, RenderProblems problems) {
        this.jobs = jobs;
        this.problems = problems;
    }

    /** Whether every engine of a station has been on its job for this long. */
    boolean isHeld(EngineRole role, Duration time) {
        List<Job> running = jobs.running(role);
        return running.size() == jobs.size(role) && running.stream().allMatch(job -> job.hasRunFor(time));
    }

    /** For a visible need that is queued in the pool. A page can also take the viewer's engine. */
    void freeAnEngineFor(Need need) {
        List<Job> holders = new ArrayList<>(jobs.running(EngineRole.POOL));
        if (need.lane() == Lane.CRITICAL) {
            holders.addAll(jobs.running(EngineRole.VIEWER));
        }
        firstToGo(holders).ifPresent(job -> displace(job, need));
    }

    /** For work other than drawing, such as an export or a reload, that finds slow pages on all of the pool's engines. */
    void freeAnEngineOf(Predicate<Job> isDrawing) {
        List<Job> holders = jobs.running(EngineRole.POOL);
        if (holders.stream().allMatch(isDrawing)) {
            firstToGo(holders).filter(job -> job.hasRunFor(SLOW)).ifPresent(this::setAside);
        }
    }

    /** Sets a job aside for a visible need, if it has had its turn. It runs again later if it is still wanted. */
    void displace(Job job, Need need) {
        if (job.hasRunFor(turnOf(job, need))) {
            setAside(job);
        }
    }

    /** Stops a job that draws for a view, and remembers if its page was slow. */
    void abort(Job job, Reason reason, String message) {
        if (job.lane() != Lane.LOW && job.hasRunFor(SLOW)) {
            problems.spent(job.page(), job.runningFor());
        }
        job.abort(reason, message);
    }

    private void setAside(Job job) {
        abort(job, Reason.SUPERSEDED, "other work needed its engine");
    }

    private Duration turnOf(Job job, Need waiting) {
        if (job.isCancelled() || job.lane() == Lane.NORMAL) {
            return STUCK;
        }
        if (job.lane() == Lane.LOW) {
            return SLOW;
        }
        boolean pageBehindThumbnail =
                waiting.lane().isAbove(job.lane()) && !waiting.page().equals(job.page());
        return pageBehindThumbnail
                ? STUCK
                : Collections.max(List.of(SLOW, problems.spent(waiting.page()).multipliedBy(NEXT_TURN)));
    }

    /** Empty while an engine is about to come free anyway. Bulk work that was set aside before is left to its turn. */
    private Optional<Job> firstToGo(List<Job> holders) {
        if (!isHeld(EngineRole.POOL, STUCK) || holders.stream().anyMatch(Job::isHurried)) {
            return Optional.empty();
        }
        return holders.stream()
                .filter(job -> job.hasRunFor(job.spentBefore().multipliedBy(NEXT_TURN)))
                .min(FIRST_TO_GO);
    }
}
