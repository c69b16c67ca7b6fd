package dev.riffle.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.jobs.JobTrace;
import dev.riffle.jobs.PipelineReport;
import dev.riffle.model.PageId;
import dev.riffle.model.layout.Zoom;
import dev.riffle.testing.Fx;
import dev.riffle.testing.TestPdf;
import java.util.Comparator;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ThumbnailTest extends WindowFixture {
    @Test
    void aJumpStartsVisibleThumbnailsBeforeAnyOthers() throws Exception {
        open(new TestPdf().coloured(3000));
        awaitRest();

        goTo("2000");

        onScreen(() -> assertThat(thumbnailsStartedNear(1999))
                .hasSizeGreaterThan(sheets(strip()).size() + 2));
        Fx.run(() -> {
            List<String> visible =
                    sheets(strip()).stream().map(Node::getAccessibleText).toList();
            assertThat(visible).contains("Page 2000");
            assertThat(thumbnailsStartedNear(1999).subList(0, visible.size()))
                    .containsExactlyInAnyOrderElementsOf(visible);
        });
    }

    @Test
    void aFlingStartsASmallFractionOfThePagesAndCancelsTheRest() throws Exception {
        TestPdf pdf = new TestPdf();
        for (int made = 0; made < 3000; made++) {
            pdf.costly();
        }
        open(pdf);
        awaitRest();

        for (int frame = 0; frame < 60; frame++) {
            Fx.run(() -> wheel(strip(), 50, 300, 11_000, false));
            Fx.nextFrame(stage.getScene());
        }

        onScreen(() -> assertThat(sheet(strip(), "3000")).matches(is("waiting").negate()));
        awaitRest();
        PipelineReport report = Fx.get(() -> document().report());
        assertThat(report.started()).isLessThan(300);
        assertThat(report.results().get("scrolled away")).isPositive();
    }

    @Test
    void theFirstEndShowsTheWholeLastThumbnail() throws Exception {
        open(new TestPdf().coloured(499).quarters(200, 900).quarters(842, 595).coloured(1));

        robot.push(KeyCode.END);

        onScreen(() -> {
            Node last = sheet(strip(), "502");
            assertThat(inScene(strip()).contains(inScene(last))).isTrue();
            assertThat(inScene(strip()).contains(inScene(last.getParent().lookup(".label"))))
                    .isTrue();
            assertThat(colourAt(last, 0.5, 0.99)).isEqualTo(TestPdf.colourOf(501));
        });
    }

    @Test
    void thirtyThousandPagesKeepTheNodeCountBounded() throws Exception {
        open(new TestPdf().coloured(30_000));

        for (String page : List.of("15000", "30000", "7")) {
            goTo(page);
            onScreen(() -> assertThat(colourAt(sheet(strip(), page), 0.5, 0.5))
                    .isEqualTo(TestPdf.colourOf(Integer.parseInt(page) - 1)));
            assertThat(Fx.get(() -> stage.getScene().getRoot().lookupAll("*").size()))
                    .isLessThan(250);
        }
    }

    @Test
    void twoEndlessPagesOnScreenDoNotKeepTheirNeighboursThumbnailsAway() throws Exception {
        open(new TestPdf().coloured(1).endless().endless().coloured(8));

        onScreen(() -> assertThat(colourAt(sheet(strip(), "4"), 0.5, 0.5)).isEqualTo(TestPdf.colourOf(3)));
        onScreen(() -> assertThat(document().renderer().activity().slowPages()).hasSize(2));

        Fx.run(() -> wheel(strip(), 50, 300, 330, false));
        onScreen(() -> assertThat(colourAt(sheet(strip(), "6"), 0.5, 0.1)).isEqualTo(TestPdf.colourOf(5)));
    }

    @Test
    void aSlowThumbnailStillGetsItsTurnBesideEndlessOnes() throws Exception {
        open(new TestPdf().endless().endless().endless().costly(8).coloured(8));

        onScreen(() -> assertThat(sheet(strip(), "4")).matches(is("waiting").negate()));
    }

    @Test
    void endlessPagesOnEveryEngineDoNotKeepAnOrdinaryPageAway() throws Exception {
        open(new TestPdf().endless().endless().endless().endless().endless().coloured(3));

        Fx.run(() -> pageView().zoom().set(new Zoom.Fixed(0.1)));

        onScreen(() -> assertThat(colourAt(sheet(pageView(), "6"), 0.5, 0.5)).isEqualTo(TestPdf.colourOf(5)));
    }

    @Test
    void anEndlessPageDoesNotTakeBackTheEngineThatItGaveUp() throws Exception {
        open(new TestPdf().coloured(6).endless().endless().endless().endless().coloured(6));
        robot.push(KeyCode.F9);
        double pageHeight = Fx.get(() -> pageView().getHeight() / 2.8);
        Fx.run(() -> pageView().zoom().set(new Zoom.Fixed(pageHeight / 842 / Zoom.LAYOUT_PIXELS_PER_POINT)));
        Fx.run(() -> pageView().navigator().goTo(6));
        onScreen(() -> assertThat(document().renderer().activity().slowPages())
                .extracting(PageId::index)
                .containsExactly(6, 7, 8));

        Fx.run(() -> wheel(pageView(), 300, 300, 1.7 * pageHeight, false));

        onScreen(() -> assertThat(colourAt(sheet(pageView(), "11"), 0.5, 0.02)).isEqualTo(TestPdf.colourOf(10)));
    }

    @Test
    void aClickAndTheArrowKeysChangeThePage() throws Exception {
        open(new TestPdf().coloured(20).frontMatter(4));

        robot.clickOn(Fx.get(() -> sheet(strip(), "iii")));
        onScreen(() -> assertThat(position()).isEqualTo(2));

        robot.type(KeyCode.DOWN, 6).type(KeyCode.UP);
        onScreen(() -> {
            assertThat(position()).isEqualTo(7);
            assertThat(sheet(strip(), "4").getParent()).matches(is("current"));
        });
    }

    @Test
    void theStripScrollsByItselfAndFollowsTheNextChangeOfPage() throws Exception {
        open(new TestPdf().coloured(200));

        Fx.run(() -> wheel(strip(), 50, 300, 20_000, false));
        onScreen(() ->
                assertThat(sheets(strip())).noneMatch(sheet -> is("current").test(sheet.getParent())));
        assertThat(Fx.get(() -> position())).isZero();

        robot.push(KeyCode.N);
        onScreen(() -> assertThat(sheet(strip(), "2").getParent()).matches(is("current")));
    }

    @Test
    void draggingTheEdgeResizesTheThumbnails() throws Exception {
        open(new TestPdf().coloured(5));
        double before = Fx.get(() -> inScene(sheet(strip(), "1")).getWidth());

        robot.drag(Fx.get(() -> find(".sidebar .edge"))).dropBy(40, 0);

        awaitRest();
        assertThat(Fx.get(() -> inScene(sheet(strip(), "1")).getWidth()))
                .as("a single column keeps its share of the strip")
                .isBetween(before + 18, before + 30);

        robot.drag(Fx.get(() -> find(".sidebar .edge"))).dropBy(60, 0);

        onScreen(() -> assertThat(inScene(sheet(strip(), "2")).getMinY())
                .isEqualTo(inScene(sheet(strip(), "1")).getMinY()));
    }

    private List<String> thumbnailsStartedNear(int index) {
        return document().report().recent().stream()
                .filter(job -> job.purpose().equals("thumbnail")
                        && Math.abs(job.page().orElseThrow().index() - index) < 100)
                .sorted(Comparator.comparingLong(JobTrace::startedNanos))
                .map(job -> "Page " + (job.page().orElseThrow().index() + 1))
                .toList();
    }
}
