package dev.riffle.document.render;

import dev.riffle.async.Cancellation.Reason;
import dev.riffle.async.Lane;
import dev.riffle.jobs.Rank;
import dev.riffle.model.PageId;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The scheduling policy, as a pure function. {@link Rank} has the order of all work, and any free engine takes the next job. A plan sees to the rest:
 *
 * <ol>
 *   <li>Jobs follow the views: what has left is cancelled, and what has changed its rank is moved.
 *   <li>The best needs are queued. A page has one job at a time, so that a bad page takes only one engine.
 *   <li>Another engine is started if that is quicker than waiting.
 *   <li>If there can be no more, a job that has had its turn is set aside.
 * </ol>
 */
final class Planner {
    /** Enough to keep an engine busy with thumbnails from one frame to the next. */
    static final int JOBS_PER_ENGINE = 32;

    /** Abandoned jobs, then the lowest rank, then whichever loses the least work. */
    private static final Comparator<JobState> FIRST_TO_GO = Comparator.comparing(JobState::isCancelled)
            .thenComparing(JobState::rank)
            .reversed()
            .thenComparing(JobState::runningFor);

    private final Situation now;
    private final Turns turns;

    private final List<Decision> decisions = new ArrayList<>();

    /** The jobs as the decisions so far leave them. */
    private final List<JobState> jobs;

    /** The id of the job that draws each page. */
    private final Map<PageId, Integer> drawing = new HashMap<>();

    private Planner(Situation now) {
        this.now = now;
        this.turns = now.turns();
        this.jobs = new ArrayList<>(now.jobs());

        jobs.forEach(job -> job.need().ifPresent(need -> drawing.put(need.page(), job.id())));
    }

    /** The decisions are to be carried out in order. */
    static List<Decision> plan(Situation now) {
        return new Planner(now).decide();
    }

    private List<Decision> decide() {
        Map<PageId, List<Need>> byPage = now.needs().stream()
                .collect(Collectors.groupingBy(Need::page, LinkedHashMap::new, Collectors.toList()));
        now.jobs()
                .forEach(job ->
                        job.need().ifPresent(need -> review(job, need, byPage.getOrDefault(need.page(), List.of()))));
        fillQueue(byPage.values().stream().map(ofPage -> ofPage.get(0)).toList());
        stopAbandoned();
        Optional<JobState> waiting = mostUrgentWaiting();
        int wanted = Math.min(enginesWanted(waiting), now.size().perDocument());
        // A hidden tab starts none, and the first starts by itself.
        for (int engines = now.engines();
                engines > 0 && engines < wanted && !now.visible().isEmpty();
                engines++) {
            decisions.add(new Decision.StartEngine());
        }
        waiting.flatMap(this::inTheWayOf).ifPresent(this::setAside);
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
        JobState moved = move(job, need.rank());
        Need first = ofPage.get(0);
        boolean keepsPageWaiting =
                first.rank() == Rank.VISIBLE_PAGE && need.rank() != first.rank() && job.hasRunFor(turns.stuck());
        if (keepsPageWaiting || (job.isQueued() && !need.equals(first))) {
            cancel(moved, Reason.SUPERSEDED, "its page is needed sooner another way");
        } else if (!need.isVisible() && job.hasRunFor(turns.unseen())) {
            abort(moved, Reason.TIMEOUT, "too slow to draw ahead");
        }
    }

    /** Gives the queue the best of a ranking, and takes back what has dropped out of it. What is left out is offered again at the next plan. */
    private void fillQueue(List<Need> ranking) {
        int places = Math.min(ranking.size(), JOBS_PER_ENGINE * now.size().working());
        for (Need need : ranking.subList(places, ranking.size())) {
            jobOf(need)
                    .filter(JobState::isQueued)
                    .ifPresent(job -> cancel(job, Reason.SUPERSEDED, "more urgent work took its place"));
        }
        List<Need> fresh = ranking.subList(0, places).stream()
                .filter(need -> jobOf(need).isEmpty())
                .toList();
        boolean visibleWorkIsComing = ranking.stream()
                .anyMatch(need -> need.isVisible()
                        && !now.isSlow(need)
                        && jobOf(need)
                                .filter(job -> job.hasRunFor(turns.slow()))
                                .isEmpty());
        fresh.stream()
                .filter(need -> !now.isSlow(need) && !(need.rank() == Rank.THUMBNAIL_AHEAD && visibleWorkIsComing))
                .forEach(this::start);
        // A page that was set aside must not take back the engine that it gave up.
        List<Rank> quick = jobs.stream()
                .filter(job -> job.isQueued()
                        && !job.rank().isAhead()
                        && job.need().filter(now::isSlow).isEmpty())
                .map(JobState::rank)
                .toList();
        fresh.stream()
                .filter(need -> now.isSlow(need)
                        && quick.stream()
                                .allMatch(rank -> need.rank() == Rank.VISIBLE_PAGE
                                        && need.rank().lane().isAbove(rank.lane())))
                .forEach(this::start);
    }

    /**
     * A cancelled job is usually left to finish, or quick leafing would restart engine after engine. But not for long while it keeps a
     * core from what is seen, and still less if pages usually take long here or it keeps its own page waiting.
     */
    private void stopAbandoned() {
        Set<PageId> awaited =
                now.needs().stream().filter(Need::isVisible).map(Need::page).collect(Collectors.toSet());
        for (JobState job : holders()) {
            boolean holdsItsPage =
                    job.need().map(Need::page).filter(awaited::contains).isPresent();
            if (job.isCancelled()
                    && job.onPage()
                    && !awaited.isEmpty()
                    && job.hasRunFor(holdsItsPage || now.isUsuallyHeavy() ? turns.stuck() : turns.slow())) {
                setAside(job);
            }
        }
    }

    /** Work ahead can wait, and so can bulk work that has an engine already. */
    private Optional<JobState> mostUrgentWaiting() {
        Set<Rank> served =
                holders().stream().map(JobState::rank).filter(Rank::isBulk).collect(Collectors.toSet());
        return queuedWork()
                .filter(job -> !job.rank().isAhead() && !served.contains(job.rank()))
                .min(Comparator.comparing(JobState::rank));
    }

    /** The start of an engine waits for no other engine, so it is left out. */
    private Stream<JobState> queuedWork() {
        return jobs.stream().filter(job -> job.isQueued() && job.rank() != Rank.NEW_ENGINE);
    }

    /** An engine that is starting counts as idle. */
    private int enginesWanted(Optional<JobState> waiting) {
        List<JobState> busy =
                holders().stream().filter(job -> job.rank() != Rank.NEW_ENGINE).toList();
        int forBacklog = (int) Math.min(
                now.size().working(), 1 + backlog(now.engines() - busy.size()).dividedBy(turns.start()));
        boolean isBlocked = waiting.isPresent() && !busy.isEmpty() && areStuck(busy, turns.stuck());
        if (!now.isHeavy()) {
            return Math.max(forBacklog, isBlocked ? busy.size() + 1 : 0);
        }
        // Only what is blocked may delay the page that is seen, with the start of an engine.
        boolean pageComesFirst =
                busy.stream().anyMatch(job -> job.rank() == Rank.VISIBLE_PAGE && !job.hasRunFor(turns.unseen()));
        int working =
                Math.min(now.size().working(), busy.size() + (int) queuedWork().count());
        return isBlocked ? busy.size() + 2 : pageComesFirst ? 0 : Math.max(busy.size(), working) + 1;
    }

    /** How long one engine would take for the drawing that no idle engine is about to begin. */
    private Duration backlog(int idle) {
        return jobs.stream()
                .filter(JobState::isQueued)
                .flatMap(job -> job.need().stream())
                .skip(Math.max(0, idle))
                .map(need -> now.usualTimes().getOrDefault(need.kind(), Duration.ZERO))
                .reduce(Duration.ZERO, Duration::plus);
    }

    private Optional<JobState> inTheWayOf(JobState waiting) {
        List<JobState> holders = holders();
        if (holders.size() < now.size().limitFor(waiting.rank(), now.isHeavy()) || !areStuck(holders, turns.stuck())) {
            return Optional.empty();
        }
        return holders.stream()
                .filter(job -> job.onPage()
                        && (job.rank() != Rank.VISIBLE_PAGE || waiting.rank().lane() == Lane.CRITICAL))
                .filter(job -> hasHadItsTurn(job, waiting))
                .min(FIRST_TO_GO);
    }

    private boolean hasHadItsTurn(JobState job, JobState waiting) {
        boolean isLesser = job.isCancelled()
                || (job.need().isPresent()
                        && waiting.rank().lane().isAbove(job.rank().lane()));
        // Where all pages are slow, taking turns would only have each drawn twice.
        Duration usual =
                job.need().map(need -> now.usualTimes().get(need.kind())).orElse(Duration.ZERO);
        return isLesser
                || Stream.of(turns.slow(), Turns.after(job.spentBefore()), Turns.after(usual))
                        .allMatch(job::hasRunFor);
    }

    /** False while one is about to come free anyway. */
    private static boolean areStuck(List<JobState> holders, Duration time) {
        return holders.stream().allMatch(job -> job.hasRunFor(time) && job.stopping() != JobState.Stopping.ABORTED);
    }

    private List<JobState> holders() {
        return jobs.stream().filter(JobState::holdsEngine).toList();
    }

    private Optional<JobState> jobOf(Need need) {
        return Optional.ofNullable(drawing.get(need.page())).map(jobs::get);
    }

    private void start(Need need) {
        decisions.add(new Decision.Start(need));
        drawing.put(need.page(), jobs.size());
        jobs.add(JobState.queued(jobs.size(), need));
    }

    private JobState move(JobState job, Rank rank) {
        if (job.rank() != rank) {
            decisions.add(new Decision.Move(job.id(), rank));
            jobs.set(job.id(), job.with(rank, job.stopping()));
        }
        return jobs.get(job.id());
    }

    private void cancel(JobState job, Reason reason, String message) {
        if (!job.isCancelled()) {
            decisions.add(new Decision.Cancel(job.id(), reason, message));
            jobs.set(job.id(), job.with(job.rank(), JobState.Stopping.CANCELLED));
        }
    }

    /** It runs again later if it is still wanted. */
    private void setAside(JobState job) {
        abort(job, Reason.SUPERSEDED, "other work needed its engine");
    }

    private void abort(JobState job, Reason reason, String message) {
        if (job.stopping() != JobState.Stopping.ABORTED) {
            decisions.add(new Decision.Abort(job.id(), reason, message));
            jobs.set(job.id(), job.with(job.rank(), JobState.Stopping.ABORTED));
        }
    }
}
