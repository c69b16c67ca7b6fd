package dev.riffle.document.render;

import static java.util.Objects.requireNonNull;

import dev.riffle.async.Cancellation.Reason;
import dev.riffle.async.Outcome;
import dev.riffle.async.Registration;
import dev.riffle.async.SharedTimer;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.engine.Source;
import dev.riffle.jobs.Job;
import dev.riffle.jobs.Rank;
import dev.riffle.model.CompressedPixels;
import dev.riffle.model.PageId;
import dev.riffle.model.PdfException;
import dev.riffle.model.Tile;
import dev.riffle.protocol.Render;
import dev.riffle.protocol.RenderTiles;
import java.time.Duration;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Draws what a document's views want. After each run of viewports and replies it asks the {@link Planner} once, carries
 * out its decisions, and tells the views what has come.
 */
public final class Renderer {
    /** A job has ended or sent a partial picture, or a page has been stopped or resumed. */
    public record Drawn() implements DocumentEvent {}

    /** A view of the pages has said what it shows. */
    public record Moved() implements DocumentEvent {}

    public record ActivityChanged(Activity activity) implements DocumentEvent {}

    private record Rendering(Need need, Job job) {}

    /** How often it looks at the clock while it is busy. At rest it never does. */
    private static final Duration TICK = Duration.ofMillis(40);

    private static final Duration FRAME = Duration.ofMillis(16);

    private final DocumentContext context;
    private final Function<PageId, Optional<Source>> sources;
    private final TileCache cache = new TileCache();
    private final RenderProblems problems = new RenderProblems();
    private final WantedSet wanted = new WantedSet();
    private final Map<PageId, Rendering> renderings = new HashMap<>();
    private List<Need> needs = List.of();
    private Activity activity = Activity.NONE;
    private Registration tick = Registration.NONE;
    private boolean prefetchPaused;
    private boolean hidden;
    private boolean hasNews;
    private final Map<Viewport.Kind, Duration> usualTimes = new EnumMap<>(Viewport.Kind.class);

    /** Only pages that have a source are drawn. */
    public Renderer(DocumentContext context, Function<PageId, Optional<Source>> sources) {
        this.context = context;
        this.sources = sources;
        context.events().on(DocumentEvent.PagesChanged.class, changed -> dropOldVersions());
    }

    public Optional<DrawnTile> drawn(Tile tile) {
        return cache.find(tile);
    }

    /** A small picture of a page, if one is at hand. */
    public List<DrawnTile> preview(PageId page) {
        return cache.preview(page);
    }

    public Optional<RenderProblem> problem(PageId page) {
        return problems.problem(page);
    }

    /** A page that is still being drawn, or that could not be, must not be loaded by a second engine. */
    public boolean isSafeToLoad(PageId page) {
        return !renderings.containsKey(page) && problem(page).isEmpty();
    }

    /** Those that are being read, and not merely seen as thumbnails. */
    public Set<PageId> pagesInView() {
        return wanted.visiblePages(Viewport.Kind.PAGES);
    }

    /** The same with those that are seen as thumbnails. */
    public Set<PageId> allInView() {
        Set<PageId> all = new HashSet<>(pagesInView());
        all.addAll(wanted.visiblePages(Viewport.Kind.THUMBNAILS));
        return all;
    }

    public Activity activity() {
        return activity;
    }

    public long cacheBytes() {
        return cache.bytes();
    }

    /** Says what a view wants now, in place of what it wanted before. */
    public void show(Object view, Viewport viewport) {
        context.mailbox().postLatest(view, () -> {
            for (PageId page : wanted.update(view, viewport)) {
                hasNews |= problems.resume(page);
            }
            prefetchPaused = false;
            if (viewport.kind() == Viewport.Kind.PAGES) {
                context.events().publish(new Moved());
            }
        });
        planSoon();
    }

    /** While it is hidden, its views show what is at hand and nothing is drawn. */
    public void setHidden(boolean hidden) {
        this.hidden = hidden;
        planSoon();
    }

    /** Stops everything. Visible pages stay stopped, and prefetch rests until a view moves. */
    public void stop() {
        change(() -> {
            findNeeds().stream().filter(Need::isVisible).map(Need::page).forEach(problems::stop);
            prefetchPaused = true;
            renderings.values().forEach(rendering -> abort(rendering.job(), Reason.USER, "stopped with Esc"));
            context.questions().stopThoseRunningFor(turns().stuck());
        });
    }

    /** Whether {@link #stop} has anything to stop. */
    public boolean isWorking() {
        return activity.stoppable() || context.questions().anyHasRunFor(Activity.LONG);
    }

    public void resumeAll() {
        change(problems::resumeAll);
    }

    /** Draws a stopped or failed page again, with more memory if it ran out. */
    public void retry(PageId page) {
        change(() -> problems.retry(page));
    }

    private void change(Runnable change) {
        context.mailbox().post(() -> {
            change.run();
            hasNews = true;
        });
        planSoon();
    }

    private void dropOldVersions() {
        renderings.values().stream()
                .filter(rendering -> !hasSource(rendering.need().page()))
                .forEach(rendering -> rendering.job().abort(Reason.SUPERSEDED, "the file was reloaded"));
        problems.keepOnly(this::hasSource);
        planSoon();
    }

    private void planSoon() {
        context.mailbox().postLatest(this, this::plan);
    }

    private void plan() {
        List<Need> missing = findNeeds();
        needs = missing.stream()
                .filter(need -> problem(need.page()).isEmpty())
                .filter(need -> need.isVisible() || !(prefetchPaused || problems.isSlow(need.page())))
                .toList();
        List<Job> all = context.jobs().all().stream()
                .filter(job -> !job.rank().isOutsidePool())
                .toList();
        List<JobState> states = IntStream.range(0, all.size())
                .mapToObj(id -> JobState.of(id, all.get(id), needOf(all.get(id))))
                .toList();
        Situation now = new Situation(
                needs,
                states,
                context.jobs().engines(),
                context.jobs().size(),
                turns(),
                problems.slowPages(),
                wanted.visiblePages(Viewport.Kind.values()),
                usualTimes);
        context.jobs().keepOneEngineFree(now.isHeavy());
        Planner.plan(now).forEach(decision -> carryOut(decision, all));
        cache.trim(wanted);
        tick.close();
        // A need with no job may be waiting for other work, whose end the renderer does not hear of.
        tick = renderings.isEmpty() && needs.isEmpty()
                ? Registration.NONE
                : SharedTimer.after(hasPlentyQueued() ? FRAME : TICK, this::planSoon);
        tell(Activity.of(
                missing,
                problems,
                renderings.values().stream().map(Rendering::job).toList()));
    }

    private Turns turns() {
        return new Turns(context.jobs().startTime());
    }

    private List<Need> findNeeds() {
        return wanted.needs(cache).stream()
                .filter(need -> !hidden && hasSource(need.page()))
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
            start(start.need());
        } else if (decision instanceof Decision.StartEngine) {
            needs.stream()
                    .findFirst()
                    .ifPresent(need -> context.jobs()
                            .startEngine(sources.apply(need.page()).orElseThrow(), need.page()));
        } else if (decision instanceof Decision.Move move) {
            byId.get(move.job()).moveTo(move.rank());
        } else if (decision instanceof Decision.Cancel cancel) {
            byId.get(cancel.job()).cancel(cancel.reason(), cancel.message());
        } else if (decision instanceof Decision.Abort abort) {
            abort(byId.get(abort.job()), abort.reason(), abort.message());
        }
    }

    private void start(Need need) {
        Source from = sources.apply(need.page()).orElseThrow();
        String purpose = need.kind() == Viewport.Kind.PAGES ? "page" : "thumbnail";
        Job.Plan plan = Job.Plan.onPage(purpose, from, need.page(), need.rank())
                .withMemory(problems.memoryCapBytes(need.page()));
        RenderTiles request = new RenderTiles(
                new Render(need.raster(), need.tiles().stream().map(Tile::area).toList()));
        context.jobs()
                .tryToStart(
                        plan,
                        (engine, terms) ->
                                engine.call(from, request, terms, partial -> change(() -> store(need, partial, false))),
                        outcome -> finish(need, outcome))
                .ifPresent(job -> renderings.put(need.page(), new Rendering(need, job)));
    }

    /** Remembers if the page was slow, unless that was in bulk work, which does more than draw. */
    private void abort(Job job, Reason reason, String message) {
        if (!job.rank().isBulk() && job.hasRunFor(turns().slow())) {
            job.page().ifPresent(problems::markSlow);
        }

        job.abort(reason, message);
    }

    private void finish(Need need, Outcome<List<CompressedPixels>> outcome) {
        Job job = requireNonNull(renderings.remove(need.page())).job();
        hasNews = true;
        if (outcome instanceof Outcome.Succeeded<List<CompressedPixels>> succeeded) {
            usualTimes.merge(need.kind(), job.ranFor(), Situation::usualAfter);
            store(need, succeeded.value(), true);
        } else if (outcome instanceof Outcome.Failed<?> failed && hasSource(need.page())) {
            problems.fail(need.page(), PdfException.from(failed.error()));
        }
        if (!hasPlentyQueued()) {
            planSoon();
        }
    }

    private void store(Need need, List<CompressedPixels> pictures, boolean finished) {
        // A thumbnail that is half drawn could be taken for its page.
        if (!finished && need.kind() == Viewport.Kind.THUMBNAILS) {
            return;
        }
        for (int at = 0; at < pictures.size() && hasSource(need.page()); at++) {
            cache.put(need.kind(), new DrawnTile(need.tiles().get(at), pictures.get(at), finished));
        }
    }

    /** Whether the next plan can wait for the tick: the engines have enough to do, and no visible page is waiting. */
    private boolean hasPlentyQueued() {
        return renderings.size() > Planner.JOBS_PER_ENGINE / 2
                && (needs.isEmpty() || needs.get(0).rank() != Rank.VISIBLE_PAGE);
    }

    private void tell(Activity now) {
        if (!now.equals(activity)) {
            activity = now;
            context.events().publish(new ActivityChanged(now));
        }
        if (hasNews) {
            hasNews = false;
            context.events().publish(new Drawn());
        }
    }

    private boolean hasSource(PageId page) {
        return sources.apply(page).isPresent();
    }
}
