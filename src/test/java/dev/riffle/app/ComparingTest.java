package dev.riffle.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.riffle.app.compare.CompareActions;
import dev.riffle.model.geometry.Point;
import dev.riffle.testing.Fx;
import dev.riffle.testing.TestPdf;
import dev.riffle.view.flow.PagePlace;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.junit.jupiter.api.Test;

class ComparingTest extends WindowFixture {
    private static final PDRectangle A0 = new PDRectangle(3370, 2384);

    @Test
    void theVersionsAreSideBySideInStepWithTheirWordsMarked() throws Exception {
        Path earlier = new TestPdf()
                .text("title")
                .text("a fee of 1200 is due")
                .text("gone for good")
                .filled(TestPdf.RED)
                .save(folder.resolve("earlier.pdf"));
        open(new TestPdf()
                .filled(TestPdf.BLUE)
                .text("title")
                .text("a fee of 1300 is due")
                .filled(TestPdf.RED));

        Fx.run(() -> new CompareActions(window.context()).compare(pane(), earlier));
        onScreen(() -> assertThat(texts()).contains("Compared with earlier.pdf", "Page 1 was added"));
        press("Next change");
        onScreen(() -> {
            assertThat(texts()).contains("Page 3, change 1 of 1");
            Bounds added = highlights("words-added").get(0);
            assertThat(marked(earlierView(), ".words-removed")).singleElement().satisfies(removed -> {
                assertThat(removed.getMinY()).isCloseTo(added.getMinY(), within(2.0));
                assertThat(removed.getWidth())
                        .isCloseTo(added.getWidth(), within(2.0))
                        .isLessThan(30);
            });
        });
        press("Next change");
        onScreen(() -> assertThat(texts()).contains("Page 3 of the earlier version was removed"));
        robot.push(KeyCode.END).push(KeyCode.SHORTCUT, KeyCode.DIGIT1);
        onScreen(() -> {
            assertThat(colourAt(earlierView(), 0.5, 0.5)).isEqualTo(TestPdf.RED);
            assertThat(inScene(sheet(earlierView(), "4")).getMinY())
                    .isCloseTo(inScene(sheet(pageView(), "4")).getMinY(), within(2.0));
        });

        press("End");
        onScreen(() ->
                assertThat(stage.getScene().getRoot().lookupAll(".page-view")).hasSize(1));
    }

    @Test
    void aSmallChangeOnALargeSheetIsRingedGoneToAtAnyZoomAndOverlaidInTwoColours() throws Exception {
        Path earlier = new TestPdf()
                .page(A0, TestPdf.fill(TestPdf.BLACK, 3000, 300, 8, 8))
                .save(folder.resolve("earlier.pdf"));
        open(new TestPdf().page(A0, TestPdf.fill(TestPdf.BLACK, 3004, 300, 8, 8)));
        Fx.run(() -> new CompareActions(window.context()).compare(pane(), earlier));
        onScreen(() -> assertThat(highlights("change-rings")).singleElement().matches(ring -> ring.getWidth() > 30));

        press("Overlay");
        robot.push(KeyCode.SHIFT, KeyCode.Z).write("600", 0).push(KeyCode.ENTER);
        press("Next change");

        onScreen(() -> {
            assertThat(pageView().zoom().factorProperty().get()).isEqualTo(6);
            assertThat(Stream.of(3002, 3006, 3010).map(x -> {
                        Point2D spot = pageView()
                                .localToScene(PagePlace.at(pageView().flow(), 0)
                                        .toView(new Point(x / 3370.0, 1 - 304 / 2384.0)));
                        assertThat(inScene(pageView()).contains(spot)).isTrue();
                        return colourAt(spot.getX(), spot.getY());
                    }))
                    .containsExactly(0xFFE01E1E, 0xFF8C8C8C, 0xFF1464F0);
        });
    }

    private Node earlierView() {
        return find(".earlier-side .page-view");
    }

    private static List<Bounds> marked(Node view, String selector) {
        return view.lookupAll(selector).stream()
                .map(WindowFixture::inScene)
                .filter(bounds -> bounds.getWidth() > 1)
                .toList();
    }
}
