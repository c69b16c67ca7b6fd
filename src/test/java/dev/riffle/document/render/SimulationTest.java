package dev.riffle.document.render;

import static dev.riffle.document.render.PlannerTest.ahead;
import static dev.riffle.document.render.PlannerTest.page;
import static dev.riffle.document.render.PlannerTest.thumbnail;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.jobs.Job;
import dev.riffle.jobs.PoolSize;
import dev.riffle.jobs.Rank;
import dev.riffle.model.PageId;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Steps the planner on machines that this one is not. Their engines share the cores evenly, and time passes in milliseconds. */
class SimulationTest {
    private static final long GIB = 1L << 30;
    private static final int START = 100;
    private static final int FIRST_PAGE = 60;
    private static final int FRAME = 16;
    private static final double ENDLESS = Double.POSITIVE_INFINITY;

    private static final class Work {
        Optional<Need> need = Optional.empty();
        Rank rank = Rank.NEW_ENGINE;
        double left;
        int ran;
        boolean isCancelled;

        @Nullable
        Slot engine;
    }

    private static final class Slot {
        double leftToStart = START;
        boolean isCold = true;
    }

    private final List<Need> needs = new ArrayList<>();
    private final Map<PageId, Double> costs = new HashMap<>();
    private final List<Work> jobs = new ArrayList<>();
    private final List<Slot> engines = new ArrayList<>();
    private final Set<PageId> slowPages = new HashSet<>();
    private final Map<Viewport.Kind, Duration> usualTimes = new HashMap<>();
    private final Map<PageId, Integer> spent = new HashMap<>();
    private int cores = 2;
    private int slowness = 1;
    private PoolSize size = new PoolSize(2);
    private boolean keepsOneFree;
    private int kills;

    @ParameterizedTest
    @CsvSource({"2,8,2", "8,16,8", "32,64,32", "32,8,6", "8,2,2"})
    void aLargerMachineIsUsedWithinAQuarterOfItsMemory(int cores, int gibibytes, int working) {
        this.cores = cores;
        size = PoolSize.of(cores, () -> gibibytes * GIB);
        IntStream.range(0, 400).forEach(index -> want(thumbnail(index), 40));

        int millis = runUntil(needs::isEmpty);

        assertThat(size.working()).isEqualTo(working);
        assertThat(engines).hasSizeBetween(working, size.perDocument());
        assertThat(millis).isLessThan(400 * 40 / working + 6 * START);
        assertThat(kills).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 8, 32})
    void aStripOfQuickThumbnailsNeedsOneEngineOnAnyMachine(int cores) {
        this.cores = cores;
        size = PoolSize.of(cores, () -> 64 * GIB);
        want(page(0), 10);
        IntStream.range(1, 20).forEach(index -> want(index < 6 ? thumbnail(index) : ahead(thumbnail(index)), 2));

        runUntil(needs::isEmpty);

        assertThat(engines).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 10, 30})
    void aSlowMachineDrawsAllWithoutKillingAnEngine(int slowness) {
        this.slowness = slowness;
        want(page(0), 60);
        IntStream.range(1, 6).forEach(index -> want(thumbnail(index), 15));
        IntStream.range(6, 12).forEach(index -> want(ahead(page(index)), 60));

        runUntil(needs::isEmpty);

        assertThat(kills).isZero();
    }

    @Test
    void leafingFasterThanASlowMachineDrawsRestartsNoEngineAgainAndAgain() {
        slowness = 10;
        for (int index = 0; index < 100; index++) {
            needs.clear();
            want(page(index), 60);
            want(ahead(page(index + 1)), 60);
            int[] millis = {0};
            runUntil(() -> ++millis[0] > 200);
        }

        assertThat(runUntil(needs::isEmpty)).isLessThan(4 * START * slowness);
        assertThat(kills).as("no more than a first page on each engine").isLessThanOrEqualTo(size.perDocument());
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 8, 32})
    void endlessThumbnailsKeepNeitherTheOthersNorALeapWaiting(int cores) {
        this.cores = cores;
        size = PoolSize.of(cores, () -> 64 * GIB);
        IntStream.range(0, 50).forEach(index -> want(thumbnail(index), index < 6 ? ENDLESS : 2));

        assertThat(runUntil(() -> needs.size() == 6)).isLessThan(5000);
        runUntil(() -> engines.size() > busy().size() && engines.stream().allMatch(engine -> engine.leftToStart <= 0));
        want(page(99), 10);

        assertThat(runUntil(() -> needs.size() == 6)).isLessThan(2 * START);
    }

    private void want(Need need, double cost) {
        needs.add(need);
        needs.sort(Comparator.comparing(Need::rank));
        costs.put(need.page(), cost);
    }

    private int runUntil(BooleanSupplier done) {
        int millis = 0;
        for (; !done.getAsBoolean(); millis++) {
            assertThat(millis).as("it settles").isLessThan(20_000 * slowness);
            if (millis % FRAME == 0) {
                plan();
            }
            dispatch();
            work();
        }
        return millis;
    }

    private void plan() {
        List<Work> all = List.copyOf(jobs);
        Situation now = new Situation(
                List.copyOf(needs),
                IntStream.range(0, all.size())
                        .mapToObj(id -> stateOf(id, all.get(id)))
                        .toList(),
                engines.size(),
                size,
                new Turns(Duration.ofMillis((long) START * slowness)),
                slowPages,
                needs.stream().filter(Need::isVisible).map(Need::page).collect(Collectors.toSet()),
                usualTimes);
        keepsOneFree = now.isHeavy();
        for (Decision decision : Planner.plan(now)) {
            if (decision instanceof Decision.Start start) {
                Work job = new Work();
                job.need = Optional.of(start.need());
                job.rank = start.need().rank();
                job.left = costs.get(start.need().page());
                jobs.add(job);
            } else if (decision instanceof Decision.StartEngine) {
                Work job = new Work();
                job.engine = new Slot();
                engines.add(job.engine);
                jobs.add(job);
            } else if (decision instanceof Decision.Cancel cancel) {
                all.get(cancel.job()).isCancelled = true;
                jobs.removeIf(job -> job.isCancelled && job.engine == null);
            } else if (decision instanceof Decision.Abort abort) {
                Work job = all.get(abort.job());
                job.need
                        .filter(any -> job.ran >= now.turns().slow().toMillis())
                        .ifPresent(need -> slowPages.add(need.page()));
                job.need.ifPresent(need -> spent.merge(need.page(), job.ran, Math::max));
                job.engine.leftToStart = START;
                job.engine.isCold = true;
                jobs.remove(job);
                kills++;
            }
        }
    }

    /** As the executor does. */
    private void dispatch() {
        if (engines.isEmpty()) {
            engines.add(new Slot());
        }
        List<Slot> idle = new ArrayList<>(engines);
        busy().forEach(job -> idle.remove(job.engine));
        for (Work job : jobs.stream()
                .filter(each -> each.engine == null)
                .sorted(Comparator.comparing(each -> each.rank.lane()))
                .toList()) {
            int kept = keepsOneFree && engines.size() > 1 && job.rank != Rank.VISIBLE_PAGE ? 1 : 0;
            if (idle.size() > kept && engines.size() - idle.size() < size.limitFor(job.rank, false)) {
                job.engine = idle.remove(0);
                job.left += job.engine.isCold ? FIRST_PAGE : 0;
                job.engine.isCold = false;
            }
        }
    }

    private void work() {
        List<Work> busy = busy();
        double share = Math.min(1, (double) cores / busy.size()) / slowness;
        for (Work job : busy) {
            if (job.engine.leftToStart > 0) {
                job.engine.leftToStart -= share;
                continue;
            }
            job.ran++;
            job.left -= share;
            if (job.left <= 0) {
                jobs.remove(job);
                job.need.ifPresent(needs::remove);
                job.need.ifPresent(
                        need -> usualTimes.merge(need.kind(), Duration.ofMillis(job.ran), Situation::usualAfter));
            }
        }
    }

    private List<Work> busy() {
        return jobs.stream().filter(job -> job.engine != null).toList();
    }

    private JobState stateOf(int id, Work job) {
        Job.Phase phase = job.engine == null
                ? Job.Phase.QUEUED
                : job.engine.leftToStart > 0 ? Job.Phase.PREPARING : Job.Phase.RUNNING;
        return new JobState(
                id,
                job.need,
                true,
                job.rank,
                phase,
                job.isCancelled ? JobState.Stopping.CANCELLED : JobState.Stopping.NO,
                Duration.ofMillis(job.ran),
                Duration.ofMillis(job.need.map(need -> spent.get(need.page())).orElse(0)));
    }
}
