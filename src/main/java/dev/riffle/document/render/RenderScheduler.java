package dev.riffle.document.render;

import dev.riffle.async.Cancellation.Reason;
import dev.riffle.async.Lane;
import dev.riffle.async.Outcome;
import dev.riffle.document.render.Viewport.Kind;
import dev.riffle.engine.Source;
import dev.riffle.engine.wire.Render;
import dev.riffle.jobs.Contents;
import dev.riffle.jobs.EngineRole;
import dev.riffle.jobs.Job;
import dev.riffle.jobs.Jobs;
import dev.riffle.model.Fault;
import dev.riffle.model.PageId;
import dev.riffle.model.PdfException;
import dev.riffle.model.Pixels;
import dev.riffle.model.Tile;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Keeps the work in flight equal to the work that is wanted. Each {@link #plan} starts from the viewports as they are
 * now: it cancels what left, moves what changed lane, and submits what is new. A page has one job at a time.
 */
public final class RenderScheduler {
    private record Rendering(Need need, Job job) {}

    /** Nothing that is out of sight burns a core for longer. */
    private static final Duration PREFETCH_BUDGET = Duration.ofSeconds(1);

    /** Enough to keep a worker busy with thumbnails from one frame to the next. */
    private static final int JOBS_PER_WORKER = 32;

    private final Jobs jobs;
    private final TileCache cache;
    private final RenderProblems problems;
    private final Triage triage;
    private final Consumer<Runnable> events;
    private final Runnable onFileChanged;
    private final WantedSet wanted = new WantedSet();
    private final Map<PageId, Rendering> renderings = new HashMap<>();

    private Contents contents = Contents.NONE;
    private List<Need> needs = List.of();
    private int stoppedPages;
    private boolean prefetchPaused;
    private boolean poolMayStart;

    // As of the start of a plan, which asks for each of hundreds of needs.
    private boolean viewerIsStuck;
    private boolean poolIsStuck;

    /** Replies go to {@code events}, whose owner calls {@link #plan} after each run of them. */
    public RenderScheduler(
            Jobs jobs, TileCache cache, RenderProblems problems, Consumer<Runnable> events, Runnable onFileChanged) {
        this.jobs = jobs;
        this.cache = cache;
        this.problems = problems;
        this.triage = new Triage(jobs, problems);
        this.events = events;
        this.onFileChanged = onFileChanged;
    }

    /** Only pages of these versions are drawn from now on. */
    public void drawFrom(Contents next) {
        contents = next;
        renderings.values().stream()
                .filter(rendering -> !isCurrent(rendering.need()))
                .forEach(rendering -> rendering.job().abort(Reason.SUPERSEDED, "the file was reloaded"));
        problems.keepOnly(next::has);
    }

    public boolean isDrawing(PageId page) {
        return renderings.containsKey(page);
    }

    public void show(Object view, Viewport viewport) {
        wanted.update(view, viewport).forEach(problems::resume);
        prefetchPaused = false;
    }

    /** Stops everything. Visible pages stay stopped, and prefetch rests until a view moves. */
    public void stop() {
        findNeeds();
        needs.stream().filter(Need::isVisible).map(Need::page).forEach(problems::stop);
        prefetchPaused = true;
        renderings.values().forEach(rendering -> triage.abort(rendering.job(), Reason.USER, "stopped with Esc"));
    }

    public void plan() {
        findNeeds();
        viewerIsStuck = triage.isHeld(EngineRole.VIEWER, Triage.STUCK);
        poolIsStuck = triage.isHeld(EngineRole.POOL, Triage.STUCK);
        Map<PageId, List<Need>> byPage =
                needs.stream().collect(Collectors.groupingBy(Need::page, LinkedHashMap::new, Collectors.toList()));
        renderings.forEach((page, rendering) -> review(rendering, byPage.getOrDefault(page, List.of())));

        List<Need> ranked =
                byPage.values().stream().map(ofPage -> ofPage.get(0)).toList();
        List<Need> visible = ranked.stream().filter(Need::isVisible).toList();
        // Starting the pool's engines would slow the first page down.
        poolMayStart |= viewerIsStuck || visible.stream().noneMatch(need -> need.lane() == Lane.CRITICAL);
        fillQueues(ranked, visible);
        visible.forEach(this::clearTheWayFor);

        if (isOtherWorkQueued()) {
            triage.freeAnEngineOf(this::isOurs);
        }
        cache.trim(wanted);
    }

    /** Whether the pool can go on for a while without a new plan, and no page of the page view is waiting for one. */
    public boolean hasPlentyQueued() {
        return renderings.size() > JOBS_PER_WORKER / 2
                && needs.stream()
                        .findFirst()
                        .filter(need -> need.lane() == Lane.CRITICAL)
                        .isEmpty();
    }

    /** While this holds, the passing of time alone can change the plan. */
    public boolean isBusy() {
        return !renderings.isEmpty();
    }

    public Activity activity(boolean asking, boolean stale) {
        List<PageId> slow = renderings.values().stream()
                .map(Rendering::job)
                .filter(job -> !job.isCancelled() && job.lane() != Lane.NORMAL && job.hasRunFor(Triage.SLOW))
                .map(Job::page)
                .sorted(Comparator.comparingInt(PageId::index))
                .toList();

        boolean stoppable = needs.stream().anyMatch(Need::isVisible)
                || renderings.values().stream()
                        .anyMatch(each ->
                                each.job().hasRunFor(Triage.SLOW) && !each.job().isHurried());
        return new Activity(stoppable || asking, slow, stoppedPages, stale);
    }

    private void findNeeds() {
        List<Need> missing =
                wanted.needs(cache).stream().filter(this::isCurrent).toList();
        stoppedPages = (int) missing.stream()
                .filter(Need::isVisible)
                .map(Need::page)
                .distinct()
                .filter(problems::isStopped)
                .count();
        needs = missing.stream()
                .filter(need -> problems.problem(need.page()).isEmpty())
                .filter(need -> need.isVisible() || !(prefetchPaused || problems.isSlow(need.page())))
                .toList();
    }

    /** Brings a job in line with what its page needs now, most urgent first. */
    private void review(Rendering rendering, List<Need> ofPage) {
        Job job = rendering.job();
        Optional<Need> served =
                ofPage.stream().filter(rendering.need()::overlaps).findFirst();
        if (served.isEmpty()) {
            boolean stillThere = !ofPage.isEmpty() || wanted.isVisible(job.page());
            job.cancel(stillThere ? Reason.SUPERSEDED : Reason.SCROLLED_AWAY, "it is no longer wanted");
            return;
        }
        Need need = served.get();
        job.moveTo(need.lane());
        if (job.isQueued() && (!need.equals(ofPage.get(0)) || job.role() != roleFor(need))) {
            job.cancel(Reason.SUPERSEDED, "its page is needed sooner another way");
        } else if (!need.isVisible() && job.hasRunFor(PREFETCH_BUDGET)) {
            triage.abort(job, Reason.TIMEOUT, "too slow to draw ahead");
        }
    }

    /** Gives each queue the best of the ranking, and takes back what has dropped out of it. */
    private void fillQueues(List<Need> ranked, List<Need> visible) {
        Map<EngineRole, List<Need>> queues = ranked.stream().collect(Collectors.groupingBy(this::roleFor));
        queues.forEach((role, queue) -> {
            int places = JOBS_PER_WORKER * jobs.size(role);
            queue.stream()
                    .skip(places)
                    .flatMap(need -> jobOf(need).stream())
                    .filter(Job::isQueued)
                    .forEach(job -> job.cancel(Reason.SUPERSEDED, "more urgent work took its place"));
            Predicate<Need> admitted = admission(role, visible);
            queue.stream()
                    .limit(places)
                    .filter(need -> jobOf(need).isEmpty())
                    .filter(admitted)
                    .toList()
                    .forEach(need -> submit(need, role));
        });
    }

    /** Which needs may be submitted to a station now. The others are offered again at the next plan. */
    private Predicate<Need> admission(EngineRole role, List<Need> visible) {
        boolean visibleWorkIsComing = visible.stream()
                .anyMatch(need ->
                        jobOf(need).filter(job -> job.hasRunFor(Triage.SLOW)).isEmpty()
                                && !problems.isSlow(need.page()));
        // Pages ahead never wait for thumbnails, or fast leafing through scans would never get ahead.
        Predicate<Need> notTooEarly = need -> need.isVisible() || need.kind() == Kind.PAGES || !visibleWorkIsComing;
        List<Lane> quickWorkWaitsIn = visible.stream()
                .filter(need -> !problems.isSlow(need.page())
                        && jobOf(need).filter(Job::hasStarted).isEmpty())
                .map(Need::lane)
                .distinct()
                .toList();
        if (role == EngineRole.VIEWER) {
            // A page that was set aside must not take back the engine that it gave up.
            return notTooEarly.and(need ->
                    !problems.isSlow(need.page()) || quickWorkWaitsIn.stream().allMatch(need.lane()::isAbove));
        }
        boolean slowPagesWait = !quickWorkWaitsIn.isEmpty()
                || isOtherWorkQueued()
                || !jobs.running(EngineRole.POOL).stream().allMatch(this::isOurs);
        return notTooEarly.and(need -> poolMayStart && !(slowPagesWait && problems.isSlow(need.page())));
    }

    private boolean isOtherWorkQueued() {
        long ours = renderings.values().stream()
                .map(Rendering::job)
                .filter(job -> job.role() == EngineRole.POOL && job.isQueued())
                .count();
        return jobs.executor(EngineRole.POOL).statistics().queued() > ours;
    }

    private boolean isOurs(Job job) {
        Rendering rendering = renderings.get(job.page());
        return rendering != null && rendering.job().equals(job);
    }

    private Optional<Job> jobOf(Need need) {
        return Optional.ofNullable(renderings.get(need.page())).map(Rendering::job);
    }

    private void clearTheWayFor(Need need) {
        Rendering rendering = renderings.get(need.page());
        if (rendering == null) {
            return;
        }
        Job job = rendering.job();
        if (poolIsStuck && job.isQueued() && job.role() == EngineRole.POOL) {
            triage.freeAnEngineFor(need);
        } else if (job.isCancelled() || !rendering.need().overlaps(need)) {
            triage.displace(job, need);
        }
    }

    /** A thumbnail follows its page onto the viewer's engine, which has it loaded. Either station stands in when the other is stuck. */
    private EngineRole roleFor(Need need) {
        if (need.isVisible() && viewerIsStuck) {
            return EngineRole.POOL;
        }
        boolean poolIsJammed = poolIsStuck
                && need.isVisible()
                && !problems.isSlow(need.page())
                && triage.isHeld(EngineRole.POOL, Triage.SLOW);
        return need.kind() == Kind.PAGES || wanted.isInPageView(need.page()) || poolIsJammed
                ? EngineRole.VIEWER
                : EngineRole.POOL;
    }

    private void submit(Need need, EngineRole role) {
        Source from = contents.sourceOf(need.page());
        String purpose = need.kind() == Kind.PAGES ? "page" : "thumbnail";
        Job.Plan plan =
                new Job.Plan(purpose, from, need.page(), role, need.lane(), problems.memoryCapBytes(need.page()));
        Render request =
                new Render(need.raster(), need.tiles().stream().map(Tile::area).toList(), true);
        jobs.start(
                        plan,
                        (engine, terms) -> engine.call(
                                from, request, terms, partial -> events.accept(() -> store(need, partial, false))),
                        outcome -> events.accept(() -> finish(need, outcome)))
                .ifPresent(job -> renderings.put(need.page(), new Rendering(need, job)));
    }

    private void finish(Need need, Outcome<List<Pixels>> outcome) {
        renderings.remove(need.page());
        poolMayStart |= !(outcome instanceof Outcome.Cancelled);
        if (outcome instanceof Outcome.Succeeded<List<Pixels>> succeeded) {
            store(need, succeeded.value(), true);
        } else if (outcome instanceof Outcome.Failed<?> failed && isCurrent(need)) {
            PdfException failure = PdfException.from(failed.error());
            problems.fail(need.page(), failure);
            if (failure.fault() == Fault.CHANGED) {
                onFileChanged.run();
            }
        }
    }

    private void store(Need need, List<Pixels> pictures, boolean finished) {
        for (int at = 0; at < pictures.size() && isCurrent(need); at++) {
            cache.put(need.kind(), new DrawnTile(need.tiles().get(at), pictures.get(at), finished));
        }
    }

    private boolean isCurrent(Need need) {
        return contents.has(need.page());
    }
}
