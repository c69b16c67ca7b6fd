package dev.riffle.document;

import dev.riffle.async.CancelToken;
import dev.riffle.async.Cancellation.Reason;
import dev.riffle.document.render.Viewport;
import dev.riffle.jobs.Job;
import dev.riffle.jobs.Rank;
import dev.riffle.model.Raster;
import dev.riffle.testing.TestPdf;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the planner's tests cannot see: how one plan leads to the next. */
class RendererTest extends SavingFixture {
    @Test
    void aSlowThumbnailHasAnotherEngineStartedThatStaysFree() throws Exception {
        open(new TestPdf().endless());

        showFirstThumbnail();

        awaitThat(
                () -> document.context().jobs().engines() == 2 && jobsOnPages().size() == 1);
    }

    @Test
    void aSlowThumbnailThatWaitedForOtherWorkStartsWhenThatEnds() throws Exception {
        open(new TestPdf().endless());
        showFirstThumbnail();
        awaitThat(() -> jobsOnPages().stream().anyMatch(job -> job.hasRunFor(Duration.ofMillis(500))));
        document.renderer().stop();
        awaitThat(() -> jobsOnPages().isEmpty());
        CancelToken otherWork = new CancelToken();
        var unused = document.context()
                .jobs()
                .start(
                        Job.Plan.onFile("other work", Rank.BULK),
                        (engine, terms) -> otherWork.await(Duration.ofSeconds(30)),
                        outcome -> {});
        document.renderer().resumeAll();
        awaitThat(() -> document.renderer().activity().stoppable());

        otherWork.cancel(Reason.USER, "it has ended");

        awaitThat(() -> !jobsOnPages().isEmpty());
    }

    private void showFirstThumbnail() {
        Raster raster = Raster.of(document.context().contents().pages().get(0), 0.2);
        List<Viewport.Demand> visible = List.of(new Viewport.Demand(raster, raster.bounds()));
        document.renderer().show(this, new Viewport(Viewport.Kind.THUMBNAILS, visible, List.of(), false));
    }

    private List<Job> jobsOnPages() {
        return document.context().jobs().all().stream()
                .filter(job -> job.page().isPresent())
                .toList();
    }
}
