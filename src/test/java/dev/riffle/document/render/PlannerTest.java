package dev.riffle.document.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.async.Cancellation.Reason;
import dev.riffle.document.render.Decision.Abort;
import dev.riffle.document.render.Decision.Cancel;
import dev.riffle.document.render.Decision.Move;
import dev.riffle.document.render.Decision.Start;
import dev.riffle.jobs.Job;
import dev.riffle.jobs.PoolSize;
import dev.riffle.jobs.Rank;
import dev.riffle.model.Page;
import dev.riffle.model.PageId;
import dev.riffle.model.Raster;
import dev.riffle.model.geometry.PageSize;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The scheduling policy by itself: no engine, no thread and no clock. Two engines are worth keeping busy, and there may be four. */
class PlannerTest {
    private static final Decision ANOTHER_ENGINE = new Decision.StartEngine();

    private final List<Need> needs = new ArrayList<>();
    private final List<JobState> jobs = new ArrayList<>();
    private final Set<PageId> slowPages = new HashSet<>();
    private Map<Viewport.Kind, Duration> usualTimes = Map.of();
    private int engines = 1;

    @Test
    void aPageHasOneJobAtATime() {
        needs.addAll(List.of(page(1), thumbnail(1), thumbnail(2)));

        assertThat(plan()).containsExactly(new Start(page(1)), new Start(thumbnail(2)));
    }

    @ParameterizedTest
    @CsvSource({"50,1,false", "4,20,false", "8,20,true"})
    void anEngineIsStartedOnlyIfThumbnailsWouldWaitLongerThanThatTakes(int count, int millisEach, boolean grows) {
        usualTimes = Map.of(Viewport.Kind.THUMBNAILS, Duration.ofMillis(millisEach));
        IntStream.range(0, count).mapToObj(PlannerTest::thumbnail).forEach(needs::add);

        assertThat(plan().contains(ANOTHER_ENGINE)).isEqualTo(grows);
    }

    @ParameterizedTest
    @CsvSource({"99,false", "100,true"})
    void anEngineIsStartedForVisibleWorkOnceTheOthersAreStuck(int millis, boolean grows) {
        needs.addAll(List.of(page(1), page(2)));
        running(page(1), millis);

        assertThat(plan().contains(ANOTHER_ENGINE)).isEqualTo(grows);
    }

    @Test
    void anEngineThatIsStartingCountsAsFree() {
        engines = 2;
        needs.addAll(List.of(page(1), page(2)));
        running(page(1), 150);
        queued(page(2));
        add(Optional.empty(), true, Rank.NEW_ENGINE, Job.Phase.PREPARING, 0);

        assertThat(plan()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"999,false", "1000,true"})
    void aFreeEngineForHeavyPagesIsNotStartedAheadOfTheVisibleOne(int millis, boolean grows) {
        needs.add(page(1));
        running(page(1), millis);

        assertThat(plan().contains(ANOTHER_ENGINE)).isEqualTo(grows);
    }

    @Test
    void aHiddenTabStartsNoEngine() {
        running(thumbnail(1), 900);
        add(Optional.empty(), true, Rank.ANSWER, Job.Phase.QUEUED, 0);

        assertThat(plan()).doesNotContain(ANOTHER_ENGINE);
    }

    @Test
    void aPageThatIsBeingDrawnAheadIsNotStoppedForItsOwnThumbnail() {
        engines = 2;
        needs.addAll(List.of(thumbnail(1), ahead(page(1))));
        running(ahead(page(1)), 300);

        assertThat(plan()).isEmpty();
    }

    @Test
    void aSlowThumbnailIsStoppedForItsOwnPage() {
        needs.addAll(List.of(page(1), thumbnail(1)));
        running(thumbnail(1), 150);

        assertThat(plan()).endsWith(setAside(0));
    }

    @Test
    void aLeapStopsTheSlowPageThatItLeaves() {
        engines = 3;
        running(page(1), 500);
        needs.add(page(60));

        assertThat(plan()).containsExactly(scrolledAway(0), new Start(page(60)), setAside(0));
    }

    @Test
    void workThatIsUnderWayAsWantedNeedsNoDecision() {
        needs.addAll(List.of(page(1), thumbnail(2)));
        running(page(1), 50);
        queued(thumbnail(2));

        assertThat(plan()).isEmpty();
    }

    @Test
    void whatScrolledAwayIsCancelledButMayFinishItsPage() {
        running(thumbnail(1), 20);
        queued(thumbnail(2));

        assertThat(plan()).containsExactly(scrolledAway(0), scrolledAway(1));
    }

    @Test
    void aPageDrawnAheadMovesUpWhenItComesIntoView() {
        needs.add(page(1));
        queued(ahead(page(1)));

        assertThat(plan()).containsExactly(new Move(0, Rank.VISIBLE_PAGE));
    }

    @Test
    void thumbnailsAheadWaitForVisibleWorkAndPagesAheadDoNot() {
        needs.addAll(List.of(thumbnail(1), ahead(page(2)), ahead(thumbnail(3))));

        assertThat(plan()).containsExactly(new Start(thumbnail(1)), new Start(ahead(page(2))));
    }

    @Test
    void theQueueTakesOnlyItsShareAndGivesUpItsLeastUrgent() {
        IntStream.rangeClosed(0, 2 * Planner.JOBS_PER_ENGINE)
                .mapToObj(PlannerTest::thumbnail)
                .forEach(needs::add);
        queued(needs.get(needs.size() - 1));

        assertThat(plan())
                .hasSize(2 * Planner.JOBS_PER_ENGINE + 1)
                .startsWith(
                        new Cancel(0, Reason.SUPERSEDED, "more urgent work took its place"), new Start(thumbnail(0)));
    }

    @Test
    void unseenWorkIsSetAsideForVisibleWorkAndOnlyOneJobAtATime() {
        engines = 4;
        needs.addAll(List.of(thumbnail(1), thumbnail(3), thumbnail(4), ahead(thumbnail(2)), ahead(thumbnail(5))));
        running(thumbnail(1), 250);
        running(ahead(thumbnail(2)), 150);
        running(ahead(thumbnail(5)), 160);

        assertThat(plan()).filteredOn(Abort.class::isInstance).containsExactly(setAside(1));
    }

    @ParameterizedTest
    @CsvSource({"1999,false", "2000,true"})
    void aPageThatWasSetAsideGetsFourTimesAsLongOnItsNextTurn(int millis, boolean isSetAside) {
        engines = 4;
        needs.addAll(List.of(thumbnail(1), thumbnail(2), thumbnail(3), thumbnail(4)));
        running(thumbnail(1), 5000);
        jobs.add(new JobState(
                1,
                Optional.of(thumbnail(2)),
                true,
                Rank.VISIBLE_THUMBNAIL,
                Job.Phase.RUNNING,
                JobState.Stopping.NO,
                Duration.ofMillis(millis),
                Duration.ofMillis(500)));
        running(thumbnail(3), 5000);

        assertThat(plan().contains(setAside(1))).isEqualTo(isSetAside);
    }

    @Test
    void thumbnailsThatAreAllSlowDoNotTakeTurns() {
        engines = 4;
        usualTimes = Map.of(Viewport.Kind.THUMBNAILS, Duration.ofMillis(700));
        IntStream.range(0, 4).mapToObj(PlannerTest::thumbnail).forEach(needs::add);
        needs.subList(0, 3).forEach(need -> running(need, 900));

        assertThat(plan()).containsExactly(new Start(thumbnail(3)));
    }

    @ParameterizedTest
    @EnumSource(names = {"QUEUED", "PREPARING"})
    void theStartOfAnEngineIsNoWorkThatNeedsAnother(Job.Phase phase) {
        engines = 2;
        needs.add(thumbnail(1));
        running(thumbnail(1), 300);
        add(Optional.empty(), true, Rank.NEW_ENGINE, phase, 0);

        assertThat(plan()).isEmpty();
    }

    @Test
    void aSlowPageLetsQuickWorkGoFirst() {
        needs.addAll(List.of(thumbnail(1), thumbnail(2)));
        slowPages.add(thumbnail(1).page());

        assertThat(plan()).containsExactly(new Start(thumbnail(2)));
    }

    @Test
    void aPageOutOfSightIsGivenUpAfterASecond() {
        needs.add(ahead(page(1)));
        running(ahead(page(1)), 1000);

        assertThat(plan()).containsExactly(new Abort(0, Reason.TIMEOUT, "too slow to draw ahead"));
    }

    @Test
    void workOnAFileCountsAsHoldingItsEngineButIsNeverSetAside() {
        engines = 4;
        needs.addAll(List.of(thumbnail(2), thumbnail(1)));
        add(Optional.empty(), false, Rank.BULK, Job.Phase.RUNNING, 9000);
        add(Optional.empty(), false, Rank.BULK, Job.Phase.RUNNING, 9000);
        running(thumbnail(1), 500);

        assertThat(plan()).containsExactly(new Start(thumbnail(2)), setAside(2));
    }

    @ParameterizedTest
    @EnumSource(names = {"COSTLY_ANSWER", "BULK", "RECOGNITION"})
    void otherWorkThatFindsSlowPagesOnEveryEngineGetsOneButNotTheVisiblePages(Rank rank) {
        engines = 4;
        needs.addAll(List.of(page(3), thumbnail(1), thumbnail(2)));
        running(thumbnail(1), 9000);
        running(thumbnail(2), 700);
        running(page(3), 600);
        add(Optional.empty(), false, rank, Job.Phase.QUEUED, 0);

        assertThat(plan()).containsExactly(setAside(1));
    }

    private List<Decision> plan() {
        Set<PageId> visible =
                needs.stream().filter(Need::isVisible).map(Need::page).collect(Collectors.toSet());
        return Planner.plan(new Situation(
                needs,
                jobs,
                engines,
                new PoolSize(2),
                new Turns(Duration.ofMillis(100)),
                slowPages,
                visible,
                usualTimes));
    }

    private void running(Need need, int millis) {
        add(Optional.of(need), true, need.rank(), Job.Phase.RUNNING, millis);
    }

    private void queued(Need need) {
        jobs.add(JobState.queued(jobs.size(), need));
    }

    private void add(Optional<Need> need, boolean onPage, Rank rank, Job.Phase phase, int millis) {
        jobs.add(new JobState(
                jobs.size(),
                need,
                onPage,
                rank,
                phase,
                JobState.Stopping.NO,
                Duration.ofMillis(millis),
                Duration.ZERO));
    }

    private static Cancel scrolledAway(int job) {
        return new Cancel(job, Reason.SCROLLED_AWAY, "it is no longer wanted");
    }

    private static Abort setAside(int job) {
        return new Abort(job, Reason.SUPERSEDED, "other work needed its engine");
    }

    static Need page(int index) {
        return need(Viewport.Kind.PAGES, Rank.VISIBLE_PAGE, index, 1);
    }

    static Need thumbnail(int index) {
        return need(Viewport.Kind.THUMBNAILS, Rank.VISIBLE_THUMBNAIL, index, 0.2);
    }

    static Need ahead(Need need) {
        return new Need(
                need.kind(),
                need.kind() == Viewport.Kind.PAGES ? Rank.PAGE_AHEAD : Rank.THUMBNAIL_AHEAD,
                need.raster(),
                need.tiles());
    }

    private static Need need(Viewport.Kind kind, Rank rank, int index, double scale) {
        Raster raster = Raster.of(new Page(new PageId(1, index), PageSize.LETTER, ""), scale);
        return new Need(kind, rank, raster, raster.tilesIn(raster.bounds()));
    }
}
