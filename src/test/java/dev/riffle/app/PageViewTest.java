package dev.riffle.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.async.Lane;
import dev.riffle.model.layout.Zoom;
import dev.riffle.testing.Fx;
import dev.riffle.testing.TestPdf;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.PixelReader;
import javafx.scene.input.KeyCode;
import javafx.scene.transform.Scale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PageViewTest extends WindowFixture {
    @Test
    void thePageFitsTheWidthAndHasTheKeyboard() throws Exception {
        open(new TestPdf().coloured(1).quarters(3000, 300).coloured(5));

        robot.push(KeyCode.PAGE_DOWN);

        onScreen(() -> assertThat(inScene(sheet(pageView(), "2")).getWidth())
                .isEqualTo(pageView().getWidth() - 40));
    }

    @Test
    void fitPageShowsAWholePageAndSpaceTurnsIt() throws Exception {
        open(new TestPdf().coloured(5));

        robot.push(KeyCode.SHORTCUT, KeyCode.DIGIT0).push(KeyCode.SPACE);

        onScreen(() -> {
            Bounds page = inScene(sheet(pageView(), "2"));
            assertThat(inScene(pageView()).contains(page)).isTrue();
            assertThat(page.getHeight()).isGreaterThan(pageView().getHeight() - 30);
        });
    }

    @Test
    void turningPagesUsesTheSameImagesAgainWithTheRightPixels() throws Exception {
        open(new TestPdf().coloured(20));
        robot.push(KeyCode.SHORTCUT, KeyCode.DIGIT0);
        Set<Node> images = new HashSet<>();

        for (int page = 1; page < 20; page++) {
            int colour = TestPdf.colourOf(page);
            robot.push(KeyCode.SPACE);
            awaitRest();
            onScreen(() -> assertThat(colourAt(pageView(), 0.5, 0.5)).isEqualTo(colour));
            images.addAll(Fx.get(() -> pageView().lookupAll(".image-view")));
        }

        assertThat(images)
                .hasSizeLessThan(
                        8 * Fx.get(() -> pageView().lookupAll(".image-view").size()));
    }

    @Test
    void aLabelOrANumberGoesToItsPageAndNonsenseSaysSo() throws Exception {
        open(new TestPdf().coloured(30).frontMatter(5));

        goTo("iv");
        onScreen(() -> assertThat(texts()).contains("(4 of 30)"));
        goTo("10");
        onScreen(() -> assertThat(colourAt(pageView(), 0.5, 0.5)).isEqualTo(TestPdf.colourOf(14)));
        goTo("99");
        onScreen(() -> assertThat(texts()).contains("no such page"));
    }

    @Test
    void zoomingToTheLimitKeepsTheSpotUnderThePointerAndRendersOnlyTheLastStep() throws Exception {
        open(new TestPdf().quarters(800, 400).coloured(3));
        awaitRest();
        Bounds page = Fx.get(() -> inScene(sheet(pageView(), "1")));
        long startedBefore = Fx.get(() -> document().report().started());
        IntConsumer quartersMeetWithin = pixels -> assertThat(List.of(
                        colourAt(page.getCenterX() - pixels, page.getCenterY() - pixels),
                        colourAt(page.getCenterX() + pixels, page.getCenterY() + pixels)))
                .containsExactly(TestPdf.RED, TestPdf.BLACK);

        Fx.run(() -> {
            for (int notch = 0; notch < 30; notch++) {
                wheel(pageView(), page.getCenterX(), page.getCenterY(), -40, true);
                stage.getScene().getRoot().layout();
            }
            assertThat(sheet(pageView(), "1")).matches(is("waiting"));
            // Each of the old pixels is now 70 wide, and blends into the next.
            quartersMeetWithin.accept(140);
        });

        awaitRest();
        Fx.run(() -> {
            quartersMeetWithin.accept(3);
            assertThat(zoomShown()).isEqualTo("6400%");
            assertThat(document().report().recent().stream()
                            .skip(startedBefore)
                            .filter(job -> job.lane() == Lane.CRITICAL))
                    .hasSize(1);
            assertThat(document().report().cacheBytes()).isLessThan(64L << 20);
        });
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 1.25, 1.5, 2})
    void everyDrawnPixelLandsOnOneDevicePixel(double scale) throws Exception {
        Fx.run(() -> {
            stage.setRenderScaleX(scale);
            stage.setRenderScaleY(scale);
        });
        open(new TestPdf().jpeg2000Checkers().coloured(1));
        Fx.run(() -> {
            pageView().zoom().set(new Zoom.Fixed(1 / scale / Zoom.LAYOUT_PIXELS_PER_POINT));
            pageView().navigator().goTo(0);
            wheel(pageView(), 600, 300, 33.3, false);
        });
        awaitRest();

        int[] shown = new int[700 * 600];
        Fx.run(() -> {
            Bounds page = inScene(sheet(pageView(), "1"));
            SnapshotParameters asOnScreen = new SnapshotParameters();
            asOnScreen.setTransform(new Scale(scale, scale));
            asOnScreen.setViewport(
                    new Rectangle2D((int) (page.getCenterX() * scale) - 350, (int) (60 * scale), 700, 600));
            PixelReader screen =
                    stage.getScene().getRoot().snapshot(asOnScreen, null).getPixelReader();
            screen.getPixels(0, 0, 700, 600, PixelFormat.getIntArgbInstance(), shown, 0, 700);
        });

        assertThat(Arrays.stream(shown).distinct()).containsOnly(TestPdf.BLACK, TestPdf.WHITE);
        assertThat(IntStream.range(1, shown.length)
                        .filter(at -> at % 700 > 0 && shown[at] == shown[at - 1])
                        .count())
                .isZero();
    }
}
