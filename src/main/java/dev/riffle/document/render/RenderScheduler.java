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
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Carries out what the {@link Planner} decides, and stores what comes back. */
public final class RenderScheduler {
    private record Rendering(Need need, Job job) {}

    private final Jobs jobs;
    private final TileCache cache;
    private final RenderProblems problems;

    private final Consumer<Runnable> events;
    private final Runnable onFileChanged;
    private final WantedSet wanted = new WantedSet();
    private final Map<PageId, Rendering> renderings = new HashMap<>();

    private Contents contents = Contents.NONE;
    private List<Need> needs = List.of();
    private int stoppedPages;
    private boolean prefetchPaused;

    /** Replies go to {@code events}, whose owner calls {@link #plan} after each run of them. */
    public RenderScheduler(
            Jobs jobs, TileCache cache, RenderProblems problems, Consumer<Runnable> events, Runnable onFileChanged) {
        this.jobs = jobs;
        this.cache = cache;
        this.problems = problems;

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
        renderings.values().forEach(rendering -> abort(rendering.job(), Reason.USER, "stopped with Esc"));
    }

    public void plan() {
        findNeeds();
        List<Job> all = jobs.all();
        List<JobState> states = IntStream.range(0, all.size())
                .mapToObj(id -> JobState.of(id, all.get(id), needOf(all.get(id))))
                .toList();
        Planner.plan(new Situation(
                        needs,
                        states,
                        jobs.poolSize(),
                        problems.slowPages(),
                        wanted.visiblePages(Kind.values()),
                        wanted.visiblePages(Kind.PAGES)))
                .forEach(decision -> carryOut(decision, all));
        cache.trim(wanted);
    }

    /** Whether the pool can go on for a while without a new plan, and no page of the page view is waiting for one. */
    public boolean hasPlentyQueued() {
        return renderings.size() > Planner.JOBS_PER_ENGINE / 2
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
                .filter(job -> !job.isCancelled() && job.lane() != Lane.NORMAL && job.hasRunFor(Preemption.SLOW))
                .flatMap(job -> job.page().stream())
                .sorted(Comparator.comparingInt(PageId::index))
                .toList();

        boolean stoppable = needs.stream().anyMatch(Need::isVisible)
                || renderings.values().stream()
                        .anyMatch(each -> each.job().hasRunFor(Preemption.SLOW)
                                && !each.job().isAborted());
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

    private Optional<Need> needOf(Job job) {
        return job.page()
                .map(renderings::get)
                .filter(rendering -> rendering.job().equals(job))
                .map(Rendering::need);
    }

    private void carryOut(Decision decision, List<Job> byId) {
        if (decision instanceof Decision.Start start) {
            submit(start.need(), start.role());
        } else if (decision instanceof Decision.Move move) {
            byId.get(move.job()).moveTo(move.lane());
        } else if (decision instanceof Decision.Cancel cancel) {
            byId.get(cancel.job()).cancel(cancel.reason(), cancel.message());
        } else if (decision instanceof Decision.Abort abort) {
            abort(byId.get(abort.job()), abort.reason(), abort.message());
        }
    }

    /** Remembers if the page was slow, unless that was in bulk work, which keeps its own count. */
    private void abort(Job job, Reason reason, String message) {
        if (job.lane() != Lane.LOW && job.hasRunFor(Preemption.SLOW)) {
            job.page().ifPresent(page -> problems.spent(page, job.runningFor()));
        }
        job.abort(reason, message);
    }

    private void submit(Need need, EngineRole role) {
        Source from = contents.sourceOf(need.page());
        String purpose = need.kind() == Kind.PAGES ? "page" : "thumbnail";
        Job.Plan plan = Job.Plan.onPage(purpose, from, need.page(), role, need.lane())
                .withMemory(problems.memoryCapBytes(need.page()));
        Render request =
                new Render(need.raster(), need.tiles().stream().map(Tile::area).toList(), true);
        jobs.start(
                        plan,
                        (engine, terms) -> engine.call(
                                from, request, terms, partial -> events.accept(() -> store(need, partial, false))),
                        outcome -> {
                            finish(need, outcome);
                            events.accept(() -> {});
                        })
                .ifPresent(job -> renderings.put(need.page(), new Rendering(need, job)));
    }

    private void finish(Need need, Outcome<List<Pixels>> outcome) {
        renderings.remove(need.page());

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
