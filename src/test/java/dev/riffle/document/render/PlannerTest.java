package dev.riffle.document.render;

import static dev.riffle.jobs.EngineRole.POOL;
import static dev.riffle.jobs.EngineRole.VIEWER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.async.Cancellation.Reason;
import dev.riffle.async.Lane;
import dev.riffle.document.render.Decision.Abort;
import dev.riffle.document.render.Decision.Cancel;
import dev.riffle.document.render.Decision.Move;
import dev.riffle.document.render.Decision.Start;
import dev.riffle.jobs.EngineRole;
import dev.riffle.jobs.Job;
import dev.riffle.model.Page;
import dev.riffle.model.PageId;
import dev.riffle.model.PageSize;
import dev.riffle.model.Raster;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The scheduling policy by itself: no engine, no thread and no clock. The pool has two engines. */
class PlannerTest {
    private final List<Need> needs = new ArrayList<>();
    private final List<JobState> jobs = new ArrayList<>();
    private final Map<PageId, Duration> slowPages = new HashMap<>();
    private Map<EngineRole, Integer> started = Map.of(VIEWER, 1, POOL, 2);
    private Situation.Past past = Situation.Past.NONE;

    @Test
    void pagesAndTheirThumbnailsGoToTheViewerAndOtherThumbnailsToThePool() {
        needs.addAll(List.of(page(1), thumbnail(1), thumbnail(2)));

        assertThat(plan()).containsExactly(new Start(page(1), VIEWER), new Start(thumbnail(2), POOL));
    }

    @Test
    void thePoolIsStartedOnlyForMoreThanTheFirstFewThumbnailsOrForSlowOnes() {
        started = Map.of(VIEWER, 1);
        needs.add(ahead(thumbnail(2)));
        assertThat(plan()).containsExactly(new Start(ahead(thumbnail(2)), VIEWER));

        past = new Situation.Past(100, Duration.ZERO, false);
        assertThat(plan()).containsExactly(new Start(ahead(thumbnail(2)), POOL));

        past = Situation.Past.NONE;
        needs.set(0, thumbnail(2));
        assertThat(plan()).containsExactly(new Start(thumbnail(2), VIEWER));

        running(thumbnail(2), VIEWER, 100);
        assertThat(plan()).containsExactly(setAside(0));
    }

    @Test
    void thumbnailsThatHaveCostTheViewerAsMuchAsAnEngineWouldGoToThePool() {
        started = Map.of(VIEWER, 1);
        past = new Situation.Past(5, Duration.ofMillis(130), false);
        needs.add(ahead(thumbnail(2)));

        assertThat(plan()).containsExactly(new Start(ahead(thumbnail(2)), POOL));
    }

    @ParameterizedTest
    @CsvSource({"3,0,false", "8,0,true", "1,150,true"})
    void thePoolGrowsOnlyIfVisibleThumbnailsWouldWaitLongerThanAnEngineTakesToStart(
            int waiting, int millis, boolean grows) {
        started = Map.of(VIEWER, 1, POOL, 1);
        past = new Situation.Past(10, Duration.ofMillis(200), false);
        IntStream.rangeClosed(0, waiting).mapToObj(PlannerTest::thumbnail).forEach(needs::add);
        IntStream.range(20, 40).mapToObj(index -> ahead(thumbnail(index))).forEach(needs::add);
        running(thumbnail(0), POOL, millis);

        assertThat(plan().stream().anyMatch(Decision.GrowPool.class::isInstance))
                .isEqualTo(grows);
    }

    @Test
    void aSlowThumbnailThatAnIdleEngineTakesStartsNoOther() {
        started = Map.of(VIEWER, 1, POOL, 1);
        past = new Situation.Past(2, Duration.ofSeconds(1), false);
        needs.add(thumbnail(2));

        assertThat(plan()).containsExactly(new Start(thumbnail(2), POOL));
    }

    @Test
    void steadyLeafingStartsThePoolThoughFewThumbnailsAreVisible() {
        started = Map.of(VIEWER, 1);
        past = new Situation.Past(100, Duration.ZERO, false);
        needs.addAll(List.of(page(1), thumbnail(2)));

        assertThat(plan()).containsExactly(new Start(page(1), VIEWER), new Start(thumbnail(2), POOL));
    }

    @Test
    void aPageThatIsBeingDrawnAheadIsNotStoppedForItsOwnThumbnail() {
        needs.addAll(List.of(thumbnail(1), ahead(page(1))));
        running(ahead(page(1)), VIEWER, 300);

        assertThat(plan()).isEmpty();
    }

    @Test
    void aLeapGoesToTheStandbyEngineAtOnce() {
        started = Map.of(VIEWER, 1, POOL, 2, EngineRole.STANDBY, 1);
        running(page(1), VIEWER, 150);
        needs.add(page(60));

        assertThat(plan())
                .containsExactly(
                        new Cancel(0, Reason.SCROLLED_AWAY, "it is no longer wanted"),
                        new Start(page(60), EngineRole.STANDBY),
                        setAside(0));
    }

    @Test
    void theStandbyEngineStartsNeitherForAHiddenTabNorAheadOfAVisiblePage() {
        assertThat(Standby.mayStart(situation())).isFalse();

        needs.add(page(1));
        assertThat(Standby.mayStart(situation())).isFalse();

        running(page(1), VIEWER, 1000);
        assertThat(Standby.mayStart(situation())).isTrue();
    }

    @Test
    void workThatIsUnderWayAsWantedNeedsNoDecision() {
        needs.addAll(List.of(page(1), thumbnail(2)));
        running(page(1), VIEWER, 50);
        queued(thumbnail(2), POOL);

        assertThat(plan()).isEmpty();
    }

    @Test
    void whatScrolledAwayIsCancelledButMayFinishItsPage() {
        running(thumbnail(1), POOL, 20);
        queued(thumbnail(2), POOL);

        assertThat(plan())
                .containsExactly(
                        new Cancel(0, Reason.SCROLLED_AWAY, "it is no longer wanted"),
                        new Cancel(1, Reason.SCROLLED_AWAY, "it is no longer wanted"));
    }

    @Test
    void aPageDrawnAheadMovesUpWhenItComesIntoView() {
        needs.add(page(1));
        queued(ahead(page(1)), VIEWER);

        assertThat(plan()).containsExactly(new Move(0, Lane.CRITICAL));
    }

    @Test
    void thumbnailsAheadWaitForVisibleWorkAndPagesAheadDoNot() {
        needs.addAll(List.of(thumbnail(1), ahead(page(2)), ahead(thumbnail(3))));

        assertThat(plan()).containsExactly(new Start(ahead(page(2)), VIEWER), new Start(thumbnail(1), POOL));
    }

    @Test
    void aQueueTakesOnlyItsShareAndGivesUpItsLeastUrgent() {
        IntStream.rangeClosed(0, 2 * Planner.JOBS_PER_ENGINE)
                .mapToObj(PlannerTest::thumbnail)
                .forEach(needs::add);
        queued(needs.get(needs.size() - 1), POOL);

        assertThat(plan())
                .hasSize(2 * Planner.JOBS_PER_ENGINE + 1)
                .startsWith(
                        new Cancel(0, Reason.SUPERSEDED, "more urgent work took its place"),
                        new Start(thumbnail(0), POOL));
    }

    @ParameterizedTest
    @CsvSource({"99,VIEWER", "100,POOL"})
    void thePoolTakesOtherVisiblePagesOnceTheViewerIsStuck(int millis, EngineRole role) {
        needs.addAll(List.of(page(1), page(2)));
        running(page(1), VIEWER, millis);

        assertThat(plan()).containsExactly(new Start(page(2), role));
    }

    @Test
    void theViewerTakesThumbnailsWhenSlowPagesHoldThePool() {
        needs.addAll(List.of(thumbnail(1), thumbnail(2), thumbnail(3)));
        running(thumbnail(1), POOL, 600);
        running(thumbnail(2), POOL, 500);

        assertThat(plan()).containsExactly(new Start(thumbnail(3), VIEWER));
    }

    @Test
    void unseenWorkIsSetAsideForVisibleWorkAndOnlyOneJobAtATime() {
        needs.addAll(List.of(thumbnail(1), thumbnail(3), thumbnail(4), ahead(thumbnail(2))));
        running(thumbnail(1), POOL, 150);
        running(ahead(thumbnail(2)), POOL, 150);

        assertThat(plan()).filteredOn(Abort.class::isInstance).containsExactly(setAside(1));
    }

    @ParameterizedTest
    @CsvSource({"1999,false", "2000,true"})
    void aPageThatWasSetAsideWaitsFourTimesAsLongForItsNextTurn(int millis, boolean getsATurn) {
        needs.addAll(List.of(thumbnail(1), thumbnail(2), thumbnail(3)));
        slowPages.put(thumbnail(3).page(), Duration.ofMillis(500));
        running(thumbnail(1), POOL, 5000);
        running(thumbnail(2), POOL, millis);

        assertThat(plan().contains(setAside(1))).isEqualTo(getsATurn);
    }

    @Test
    void aSlowPageLetsQuickWorkGoFirst() {
        needs.addAll(List.of(thumbnail(1), thumbnail(2)));
        slowPages.put(thumbnail(1).page(), Duration.ofSeconds(1));

        assertThat(plan()).containsExactly(new Start(thumbnail(2), POOL));
    }

    @Test
    void aPageOutOfSightIsGivenUpAfterASecond() {
        needs.add(ahead(page(1)));
        running(ahead(page(1)), VIEWER, 1000);

        assertThat(plan()).containsExactly(new Abort(0, Reason.TIMEOUT, "too slow to draw ahead"));
    }

    @Test
    void workOnAFileCountsAsHoldingItsEngineButIsNeverSetAside() {
        needs.addAll(List.of(thumbnail(2), ahead(thumbnail(1))));
        add(Optional.empty(), false, POOL, Lane.LOW, Job.Phase.RUNNING, 9000);
        running(ahead(thumbnail(1)), POOL, 150);

        assertThat(plan()).containsExactly(new Start(thumbnail(2), POOL), setAside(1));
    }

    @Test
    void aReloadThatFindsSlowPagesOnEveryEngineGetsTheOneThatLosesLeast() {
        needs.addAll(List.of(thumbnail(1), thumbnail(2)));
        running(thumbnail(1), POOL, 9000);
        running(thumbnail(2), POOL, 500);
        add(Optional.empty(), false, POOL, Lane.CRITICAL, Job.Phase.QUEUED, 0);

        assertThat(plan()).containsExactly(setAside(1));
    }

    private List<Decision> plan() {
        return Planner.plan(situation());
    }

    private Situation situation() {
        return new Situation(
                needs,
                jobs,
                2,
                slowPages,
                pagesOf(Need::isVisible),
                pagesOf(need -> need.lane() == Lane.CRITICAL),
                started,
                past);
    }

    private Set<PageId> pagesOf(Predicate<Need> kind) {
        return needs.stream().filter(kind).map(Need::page).collect(Collectors.toSet());
    }

    private void running(Need need, EngineRole role, int millis) {
        add(Optional.of(need), true, role, need.lane(), Job.Phase.RUNNING, millis);
    }

    private void queued(Need need, EngineRole role) {
        add(Optional.of(need), true, role, need.lane(), Job.Phase.QUEUED, 0);
    }

    private void add(Optional<Need> need, boolean onPage, EngineRole role, Lane lane, Job.Phase phase, int millis) {
        jobs.add(new JobState(
                jobs.size(),
                need,
                onPage,
                role,
                lane,
                phase,
                JobState.Stopping.NO,
                Duration.ofMillis(millis),
                Duration.ZERO));
    }

    private static Abort setAside(int job) {
        return new Abort(job, Reason.SUPERSEDED, "other work needed its engine");
    }

    private static Need page(int index) {
        return need(Viewport.Kind.PAGES, Lane.CRITICAL, index, 1);
    }

    private static Need thumbnail(int index) {
        return need(Viewport.Kind.THUMBNAILS, Lane.HIGH, index, 0.2);
    }

    private static Need ahead(Need need) {
        return new Need(need.kind(), Lane.NORMAL, need.raster(), need.tiles());
    }

    private static Need need(Viewport.Kind kind, Lane lane, int index, double scale) {
        Raster raster = Raster.of(new Page(new PageId(1, index), PageSize.LETTER, ""), scale);
        return new Need(kind, lane, raster, raster.tilesIn(raster.bounds()));
    }
}
