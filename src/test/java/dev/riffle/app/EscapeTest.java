package dev.riffle.app;

import static dev.riffle.testing.Conditions.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.testing.Engines;
import dev.riffle.testing.Fx;
import dev.riffle.testing.TestPdf;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class EscapeTest extends WindowFixture {
    @Test
    void escStopsAPageThatNeverFinishesAndItsProcessIsGone() throws Exception {
        open(new TestPdf().endless().coloured(3));
        ProcessHandle stuck = Engines.spinning();
        onScreen(() -> assertThat(texts()).contains("Rendering page 1…"));

        robot.push(KeyCode.ESCAPE);

        eventually(() -> assertThat(stuck.isAlive()).isFalse());
        awaitRest();
        Fx.run(() -> {
            assertThat(sheet(pageView(), "1")).matches(is("stopped"));
            assertThat(sheet(strip(), "1")).matches(is("stopped"));
            assertThat(texts()).contains("Stopped 1 render");
        });
    }

    @Test
    void aStoppedPageResumesByKeyByClickOrByComingBack() throws Exception {
        open(new TestPdf().endless().coloured(3));

        stopPageOne();
        robot.push(KeyCode.SHORTCUT, KeyCode.R);
        stopPageOne();
        robot.clickOn(700, 200);
        stopPageOne();
        robot.push(KeyCode.END);
        onScreen(() -> assertThat(colourAt(sheet(pageView(), "4"), 0.5, 0.5)).isEqualTo(TestPdf.colourOf(3)));
        robot.push(KeyCode.HOME);
        stopPageOne();
    }

    @Test
    void escClosesADialogAndLeavesTheRenderAlone() throws Exception {
        open(new TestPdf().endless());
        robot.push(KeyCode.F1);
        onScreen(() -> assertThat(texts()).contains("Keyboard shortcuts", "Rendering page 1…"));

        robot.push(KeyCode.ESCAPE);

        onScreen(() -> assertThat(texts()).doesNotContain("Keyboard shortcuts").contains("Rendering page 1…"));
    }

    @Test
    void aPageThatScrollsAwayIsGivenUpWithoutEsc() throws Exception {
        open(new TestPdf().endless().coloured(60));
        ProcessHandle stuck = Engines.spinning();

        robot.push(KeyCode.END);

        onScreen(() -> assertThat(colourAt(sheet(pageView(), "61"), 0.5, 0.5)).isEqualTo(TestPdf.colourOf(60)));
        eventually(() -> assertThat(stuck.isAlive()).isFalse());
    }

    @Test
    void anEndlessPageOutOfSightIsTriedOnlyBriefly() throws Exception {
        open(new TestPdf().coloured(7).endless().coloured(3));

        onScreen(() -> assertThat(document().report().results()).containsEntry("timeout", 1L));

        awaitRest();
    }

    @Test
    void aPageThatRunsOutOfMemorySaysSoAndCanHaveMore() throws Exception {
        open(new TestPdf().hungry().coloured(1));
        onScreen(() -> assertThat(texts()).contains("It ran out of memory at 1024 MiB."));
        onScreen(() -> assertThat(sheet(strip(), "1")).matches(is("failed")));

        robot.clickOn("Retry with more memory");

        onScreen(() -> assertThat(document().report().results()).containsEntry("failed", 2L));
        onScreen(() -> assertThat(texts()).anyMatch(text -> text.matches("It ran out of memory at (2048 MiB|half).*")));
    }

    private void stopPageOne() {
        onScreen(() -> assertThat(texts()).contains("Rendering page 1…"));
        robot.push(KeyCode.ESCAPE);
        onScreen(() -> assertThat(sheet(pageView(), "1")).matches(is("stopped")));
    }
}
