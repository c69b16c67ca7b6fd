package dev.riffle.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.riffle.app.compare.CompareActions;
import dev.riffle.app.save.SaveActions;
import dev.riffle.model.geometry.Point;
import dev.riffle.testing.Fx;
import dev.riffle.testing.Plans;
import dev.riffle.testing.Qpdf;
import dev.riffle.testing.TestPdf;
import dev.riffle.view.flow.PagePlace;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.rendering.PDFRenderer;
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

    @Test
    void aMovedWallOnAShiftedSheetIsMeasuredCloudedAndSentOn() throws Exception {
        Path earlier = new TestPdf()
                .page(Plans.SHEET, Plans.sheet(1, 0, 0))
                .page(Plans.SHEET, Plans.sheet(2, 0, 0))
                .save(folder.resolve("earlier.pdf"));
        open(new TestPdf()
                .page(Plans.SHEET, Plans.sheet(1, 8.504, 28.346))
                .page(Plans.SHEET, Plans.sheet(2, 8.504, 0)));
        Fx.run(() -> new CompareActions(window.context()).compare(pane(), earlier));
        onScreen(() -> assertThat(texts()).contains("1 page changed, 1 shifted", "shifted"));

        press("Overlay");
        press("Measure");
        awaitRest();
        hoverUntilItSnaps(pointOn("1", 300, 480));
        robot.drag(pointOn("1", 300, 480)).dropTo(pointOn("1", 329, 477));
        onScreen(() -> assertThat(Double.parseDouble(
                        ((Label) find(".measure-bar .result")).getText().replace(" mm", "")))
                .isCloseTo(10, within(0.1)));
        press("Keep");
        press("Annotate");
        pressNamed(".mark-bar", "Cloud");
        onScreen(() -> assertThat(stage.getScene().getRoot().lookupAll(".main-bar").stream()
                        .filter(WindowFixture::isShown))
                .hasSize(3));
        awaitRest();
        robot.drag(pointOn("1", 270, 540)).dropTo(pointOn("1", 360, 410));
        Path report = folder.resolve("report.pdf");
        Fx.run(() -> new SaveActions(window.context()).reportChanges(pane(), report));

        onScreen(() -> assertThat(document().name()).isEqualTo("report.pdf"));
        assertThat(Qpdf.everythingIn(report)).contains("/LineDimension", "/BE");
    }

    @Test
    void anExportAndAPrintoutGiveTheOverlayWhileItIsShown() throws Exception {
        Path earlier = new TestPdf()
                .page(PDRectangle.A4, TestPdf.fill(TestPdf.BLACK, 100, 700, 40, 40))
                .save(folder.resolve("earlier.pdf"));
        Path later = new TestPdf()
                .page(PDRectangle.A4, TestPdf.fill(TestPdf.BLACK, 120, 700, 40, 40))
                .save(folder.resolve("later.pdf"));
        open(later);
        Fx.run(() -> new CompareActions(window.context()).compare(pane(), earlier));
        onScreen(() -> assertThat(texts()).contains("1 page changed"));
        press("Overlay");

        robot.push(KeyCode.SHORTCUT, KeyCode.E);
        press("Export");
        onScreen(() -> assertThat(texts()).anyMatch(text -> text.startsWith("Exported 1 page")));
        robot.push(KeyCode.SHORTCUT, KeyCode.P);
        printToAFile();
        robot.push(KeyCode.ENTER);
        onScreen(() -> assertThat(texts()).anyMatch(text -> text.startsWith("Printed 1 page")));

        try (PDDocument printed =
                Loader.loadPDF(folder.resolve("later printed.pdf").toFile())) {
            for (BufferedImage page : List.of(
                    ImageIO.read(folder.resolve("later pages/later-1.png").toFile()),
                    new PDFRenderer(printed).renderImage(0))) {
                assertThat(Stream.of(110, 130, 150)
                                .map(x -> page.getRGB(x * page.getWidth() / 595, 122 * page.getHeight() / 842)))
                        .containsExactly(0xFFE01E1E, 0xFF8C8C8C, 0xFF1464F0);
            }
        }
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

    @Test
    void theCurrentChangeOutlastsAnotherModeAndItsCaptionLeavesWithItsPage() throws Exception {
        Path earlier =
                new TestPdf().coloured(6).text("a fee of 1200").coloured(2).save(folder.resolve("earlier.pdf"));
        open(new TestPdf().coloured(6).text("a fee of 1300").coloured(2));
        Fx.run(() -> new CompareActions(window.context()).compare(pane(), earlier));
        onScreen(() -> assertThat(texts()).contains("Page 7, change 1 of 1"));

        press("Side by side");
        awaitRest();
        onScreen(() -> {
            assertThat(texts()).contains("Page 7, change 1 of 1");
            assertThat(highlights("words-added")).singleElement().matches(inScene(pageView())::contains);
        });

        robot.push(KeyCode.HOME);
        onScreen(() -> assertThat(texts()).doesNotContain("Page 7, change 1 of 1"));
    }
}
