package dev.riffle.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.testing.Fx;
import dev.riffle.testing.TestPdf;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class LayoutsTest extends WindowFixture {
    @Test
    void twoPagesTurnTogetherWithOrWithoutACover() throws Exception {
        open(new TestPdf().coloured(9));

        robot.push(KeyCode.SHORTCUT, KeyCode.DIGIT4).push(KeyCode.N);
        assertPair(2, 3);
        robot.push(KeyCode.SHORTCUT, KeyCode.DIGIT5);
        assertPair(1, 2);
    }

    @Test
    void aSinglePageIsShownAloneAndScrollingPastItsEndTurnsIt() throws Exception {
        open(new TestPdf().coloured(3));
        robot.push(KeyCode.C).push(KeyCode.PAGE_DOWN);
        onScreen(() -> assertThat(sheets(pageView())).containsExactly(sheet(pageView(), "1")));

        robot.push(KeyCode.PAGE_DOWN);

        onScreen(() -> assertThat(sheets(pageView())).containsExactly(sheet(pageView(), "2")));
        robot.push(KeyCode.UP);
        onScreen(() -> assertThat(inScene(sheet(pageView(), "1")).getMaxY())
                .isLessThan(inScene(pageView()).getMaxY()));
    }

    @Test
    void rotatingTurnsPagesAndThumbnails() throws Exception {
        open(new TestPdf().quarters(595, 842));

        robot.push(KeyCode.SHORTCUT, KeyCode.CLOSE_BRACKET);

        onScreen(() -> assertThat(List.of(sheet(pageView(), "1"), sheet(strip(), "1")))
                .allMatch(sheet -> colourAt(sheet, 0.75, 0.25) == TestPdf.RED));
    }

    @Test
    void aPresentationShowsOnlyThePageAndEscBringsTheRestBack() throws Exception {
        open(new TestPdf().coloured(4));

        robot.push(KeyCode.F5).push(KeyCode.SPACE).push(KeyCode.RIGHT);
        onScreen(() -> {
            assertThat(sheets(stage.getScene().getRoot())).hasSize(1);
            assertThat(List.of(colourAt(pageView(), 0.5, 0.001), colourAt(pageView(), 0.1, 0.5)))
                    .containsExactly(TestPdf.colourOf(2), TestPdf.BLACK);
            assertThat(stage.isFullScreen()).isTrue();
        });
        awaitRest();
        robot.push(KeyCode.ESCAPE);

        onScreen(() -> assertThat(sheet(strip(), "3").getParent()).matches(is("current")));
        assertThat(Fx.get(stage::isFullScreen)).isFalse();
    }

    @Test
    void darkPagesKeepHuesAndPhotographsButDarkenScans() throws Exception {
        open(new TestPdf().photographAndScan().quarters(595, 842));

        robot.push(KeyCode.SHORTCUT, KeyCode.D);

        onScreen(() -> {
            Node images = sheet(strip(), "1");
            assertThat(List.of(colourAt(images, 0.25, 0.5), colourAt(images, 0.75, 0.5)))
                    .containsExactly(0xFF285A14, 0xFF222222);
            Node quarters = sheet(strip(), "2");
            assertThat(List.of(colourAt(quarters, 0.25, 0.25), colourAt(quarters, 0.75, 0.75)))
                    .containsExactly(0xFFE42222, 0xFFE4E4E4);
        });
    }

    private void assertPair(int left, int right) {
        onScreen(() -> assertThat(List.of(colourAt(pageView(), 0.25, 0.3), colourAt(pageView(), 0.75, 0.3)))
                .containsExactly(TestPdf.colourOf(left), TestPdf.colourOf(right)));
    }
}
