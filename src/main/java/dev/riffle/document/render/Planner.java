package dev.riffle.document.render;

import dev.riffle.async.Cancellation.Reason;
import dev.riffle.async.Lane;
import dev.riffle.jobs.EngineRole;
import dev.riffle.jobs.Job;
import dev.riffle.model.PageId;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The scheduling policy, as a pure function. It makes the work in flight equal to the work that is wanted: it cancels
 * what left, moves what changed lane, starts what is new, and sets slow work aside. A page has one job at a time.
 */
final class Planner {
    /** Enough to keep a worker busy with thumbnails from one frame to the next. */
    static final int JOBS_PER_ENGINE = 32;

    /** Nothing that is out of sight burns a core for longer. */
    private static final Duration PREFETCH_BUDGET = Duration.ofSeconds(1);

    /** The viewer's engine draws this many visible thumbnails sooner than the pool could start. */
    private static final int FEW_THUMBNAILS = 12;

    /** The pool is not started for this many: a strip's first screen, and the two after it. */
    private static final int FIRST_THUMBNAILS = 32;

    private final Situation now;
    private final boolean viewerIsStuck;
    private final boolean poolIsStuck;
    private final boolean poolIsJammed;
    private final boolean standbyStepsIn;
    private final boolean viewerTakesVisibleThumbnails;
    private final boolean viewerTakesAllThumbnails;
    private final List<Decision> decisions = new ArrayList<>();

    /** The jobs as the decisions so far leave them. */
    private final List<JobState> jobs;

    /** The id of the job that draws each page. */
    private final Map<PageId, Integer> drawing = new HashMap<>();

    private Planner(Situation now) {
        this.now = now;
        this.viewerIsStuck = now.isHeld(EngineRole.VIEWER, Preemption.STUCK);
        this.poolIsStuck = now.isHeld(EngineRole.POOL, Preemption.STUCK);
        this.poolIsJammed = now.isHeld(EngineRole.POOL, Preemption.SLOW);
        this.standbyStepsIn = (viewerIsStuck || now.viewerIsBehind()) && now.isReady(EngineRole.STANDBY);
        long left = thumbnailsLeftForViewer(now);
        this.viewerTakesVisibleThumbnails =
                left > 0 && thumbnails(now).filter(Need::isVisible).count() <= Math.min(left, FEW_THUMBNAILS);
        this.viewerTakesAllThumbnails =
                viewerTakesVisibleThumbnails && thumbnails(now).count() <= left;
        this.jobs = new ArrayList<>(now.jobs());
        jobs.forEach(job -> job.need().ifPresent(need -> drawing.put(need.page(), job.id())));
    }

    /** The decisions are to be carried out in order. */
    static List<Decision> plan(Situation now) {
        return new Planner(now).decide();
    }

    /** How many more thumbnails the viewer's engine may draw in place of the pool: none once they have taken as long as an engine's start. */
    private static long thumbnailsLeftForViewer(Situation now) {
        boolean costly = now.past().anySlow() || now.past().onThumbnails().compareTo(PoolGrowth.ENGINE_START) > 0;
        return now.hasStarted(EngineRole.POOL) || costly
                ? 0
                : FIRST_THUMBNAILS - now.past().thumbnails();
    }

    private static Stream<Need> thumbnails(Situation now) {
        return now.needs().stream().filter(need -> need.kind() == Viewport.Kind.THUMBNAILS);
    }

    private List<Decision> decide() {
        Map<PageId, List<Need>> byPage = now.needs().stream()
                .collect(Collectors.groupingBy(Need::page, LinkedHashMap::new, Collectors.toList()));
        now.jobs()
                .forEach(job ->
                        job.need().ifPresent(need -> review(job, need, byPage.getOrDefault(need.page(), List.of()))));
        List<Need> ranked =
                byPage.values().stream().map(ofPage -> ofPage.get(0)).toList();
        List<Need> visible = ranked.stream().filter(Need::isVisible).toList();
        for (EngineRole role : List.of(EngineRole.VIEWER, EngineRole.STANDBY, EngineRole.POOL)) {
            fillQueue(
                    role, ranked.stream().filter(need -> roleFor(need) == role).toList(), visible);
        }
        visible.forEach(need -> jobOf(need).ifPresent(job -> clearTheWay(need, job)));
        clearTheWayForOtherWork();
        PoolGrowth.dueFor(now, visible.stream().filter(this::waitsForPool).toList())
                .ifPresent(need -> decisions.add(new Decision.GrowPool(need.page())));
        if (now.needsVisiblePage()) {
            stopAbandonedPages();
        }
        return decisions;
    }

    /** Brings a job in line with what its page needs now, most urgent first. */
    private void review(JobState job, Need drawn, List<Need> ofPage) {
        Optional<Need> served = ofPage.stream().filter(drawn::overlaps).findFirst();
        if (served.isEmpty()) {
            boolean stillThere = !ofPage.isEmpty() || now.visible().contains(drawn.page());
            cancel(job, stillThere ? Reason.SUPERSEDED : Reason.SCROLLED_AWAY, "it is no longer wanted");
            return;
        }
        Need need = served.get();
        JobState moved = move(job, need.lane());
        if (job.isQueued() && (!need.equals(ofPage.get(0)) || job.role() != roleFor(need))) {
            cancel(moved, Reason.SUPERSEDED, "its page is needed sooner another way");
        } else if (job.role() == EngineRole.VIEWER
                && job.hasRunFor(Preemption.STUCK)
                && belongsInPool(need)
                && !now.hasStarted(EngineRole.POOL)) {
            // The viewer's engine took this thumbnail only because it was expected to be quick.
            setAside(moved);
        } else if (!need.isVisible() && job.hasRunFor(PREFETCH_BUDGET)) {
            abort(moved, Reason.TIMEOUT, "too slow to draw ahead");
        }
    }

    /**
     * Pages go to the viewer's engine, and so do their thumbnails, since it has those pages loaded. Other thumbnails go
     * to the pool, except for the first few. When an engine is stuck, another role takes its visible work.
     */
    private EngineRole roleFor(Need need) {
        if (need.lane() == Lane.CRITICAL && standbyStepsIn) {
            return EngineRole.STANDBY;
        }
        if (need.isVisible() && viewerIsStuck) {
            return EngineRole.POOL;
        }
        boolean rescued = poolIsJammed && need.isVisible() && !now.isSlow(need);
        boolean beforePool = need.isVisible() ? viewerTakesVisibleThumbnails : viewerTakesAllThumbnails;
        return belongsInPool(need) && !rescued && !beforePool ? EngineRole.POOL : EngineRole.VIEWER;
    }

    private boolean belongsInPool(Need need) {
        return need.kind() == Viewport.Kind.THUMBNAILS && !now.inPageView().contains(need.page());
    }

    /** Gives a queue the best of its ranking, and takes back what has dropped out of it. */
    private void fillQueue(EngineRole role, List<Need> ranking, List<Need> visible) {
        int places = Math.min(ranking.size(), JOBS_PER_ENGINE * now.engines(role));
        for (Need need : ranking.subList(places, ranking.size())) {
            jobOf(need)
                    .filter(JobState::isQueued)
                    .ifPresent(job -> cancel(job, Reason.SUPERSEDED, "more urgent work took its place"));
        }
        Predicate<Need> admitted = admission(role, visible);
        for (Need need : ranking.subList(0, places)) {
            if (jobOf(need).isEmpty() && admitted.test(need)) {
                start(need, role);
            }
        }
    }

    /** Which needs may be started now. The others are offered again at the next plan. */
    private Predicate<Need> admission(EngineRole role, List<Need> visible) {
        List<Need> quick = visible.stream().filter(need -> !now.isSlow(need)).toList();
        boolean visibleWorkIsComing = quick.stream()
                .anyMatch(need -> jobOf(need)
                        .filter(job -> job.hasRunFor(Preemption.SLOW))
                        .isEmpty());
        // Pages ahead never wait for thumbnails, or fast leafing through scans would never get ahead.
        Predicate<Need> notTooEarly =
                need -> need.isVisible() || need.kind() == Viewport.Kind.PAGES || !visibleWorkIsComing;
        List<Lane> quickWorkWaitsIn = quick.stream()
                .filter(need -> jobOf(need).filter(JobState::hasStarted).isEmpty())
                .map(Need::lane)
                .distinct()
                .toList();
        if (role != EngineRole.POOL) {
            // A page that was set aside must not take back the engine that it gave up.
            return notTooEarly.and(
                    need -> !now.isSlow(need) || quickWorkWaitsIn.stream().allMatch(need.lane()::isAbove));
        }
        boolean slowPagesWait =
                !quickWorkWaitsIn.isEmpty() || otherWorkInPool().anyMatch(job -> job.isQueued() || job.holdsEngine());
        return notTooEarly.and(need -> !(slowPagesWait && now.isSlow(need)));
    }

    /** A visible need may be queued behind a stuck pool, or wait for a job on its own page that no longer serves it. */
    private void clearTheWay(Need need, JobState job) {
        Optional<JobState> inTheWay = Optional.empty();
        if (poolIsStuck && job.isQueued() && job.role() == EngineRole.POOL) {
            // A page can also take the viewer's engine.
            inTheWay = Preemption.firstToGo(
                    need.lane() == Lane.CRITICAL
                            ? holders(EngineRole.POOL, EngineRole.VIEWER)
                            : holders(EngineRole.POOL));
        } else if (job.isCancelled()
                || (job.need().filter(need::overlaps).isEmpty() && !willBringThumbnail(job, need))) {
            inTheWay = Optional.of(job);
        }
        Duration spent = now.slowPages().getOrDefault(need.page(), Duration.ZERO);
        inTheWay.filter(holder -> Preemption.hasHadItsTurn(holder, need, spent)).ifPresent(this::setAside);
    }

    /**
     * Whether the job draws ahead the page whose thumbnail is waiting. The thumbnail will be quick after it, whereas
     * stopping it would lose both its work and the engine.
     */
    private static boolean willBringThumbnail(JobState job, Need waiting) {
        return waiting.kind() == Viewport.Kind.THUMBNAILS
                && job.role() == EngineRole.VIEWER
                && job.lane() == Lane.NORMAL;
    }

    /** An export or a reload may find slow pages on all of the pool's engines. */
    private void clearTheWayForOtherWork() {
        if (poolIsStuck
                && otherWorkInPool().anyMatch(JobState::isQueued)
                && otherWorkInPool().noneMatch(JobState::holdsEngine)) {
            Preemption.firstToGo(holders(EngineRole.POOL))
                    .filter(job -> job.hasRunFor(Preemption.SLOW))
                    .ifPresent(this::setAside);
        }
    }

    /** A page that has scrolled away is usually left to finish, but not while it takes a core from a visible one. */
    private void stopAbandonedPages() {
        holders(EngineRole.VIEWER, EngineRole.STANDBY).stream()
                .filter(job -> job.isCancelled() && job.onPage() && job.hasRunFor(Preemption.STUCK))
                .forEach(this::setAside);
    }

    private boolean waitsForPool(Need need) {
        return roleFor(need) == EngineRole.POOL
                && jobOf(need).filter(job -> !job.isQueued()).isEmpty();
    }

    private Stream<JobState> otherWorkInPool() {
        return jobs.stream()
                .filter(job -> job.role() == EngineRole.POOL && job.need().isEmpty());
    }

    private List<JobState> holders(EngineRole... roles) {
        return jobs.stream()
                .filter(job -> job.holdsEngine() && List.of(roles).contains(job.role()))
                .toList();
    }

    private Optional<JobState> jobOf(Need need) {
        return Optional.ofNullable(drawing.get(need.page())).map(jobs::get);
    }

    private void start(Need need, EngineRole role) {
        decisions.add(new Decision.Start(need, role));
        drawing.put(need.page(), jobs.size());
        jobs.add(new JobState(
                jobs.size(),
                Optional.of(need),
                true,
                role,
                need.lane(),
                Job.Phase.QUEUED,
                JobState.Stopping.NO,
                Duration.ZERO,
                Duration.ZERO));
    }

    private JobState move(JobState job, Lane lane) {
        if (job.lane() != lane) {
            decisions.add(new Decision.Move(job.id(), lane));
            jobs.set(job.id(), job.with(lane, job.stopping()));
        }
        return jobs.get(job.id());
    }

    private void cancel(JobState job, Reason reason, String message) {
        if (!job.isCancelled()) {
            decisions.add(new Decision.Cancel(job.id(), reason, message));
            jobs.set(job.id(), job.with(job.lane(), JobState.Stopping.CANCELLED));
        }
    }

    /** It runs again later if it is still wanted. */
    private void setAside(JobState job) {
        abort(job, Reason.SUPERSEDED, "other work needed its engine");
    }

    private void abort(JobState job, Reason reason, String message) {
        if (job.stopping() != JobState.Stopping.ABORTED) {
            decisions.add(new Decision.Abort(job.id(), reason, message));
            jobs.set(job.id(), job.with(job.lane(), JobState.Stopping.ABORTED));
        }
    }
}
