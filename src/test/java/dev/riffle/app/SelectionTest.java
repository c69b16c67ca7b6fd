package dev.riffle.app;

import static dev.riffle.testing.Conditions.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.layout.Zoom;
import dev.riffle.model.text.Selection;
import dev.riffle.testing.Fx;
import dev.riffle.testing.TestPdf;
import dev.riffle.view.TextClipboard;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SelectionTest extends WindowFixture {
    @BeforeEach
    void emptyTheClipboard() {
        Fx.run(() -> TextClipboard.put(""));
    }

    @Test
    void aDoubleClickTakesAWordAndATripleClickALine() throws Exception {
        open(new TestPdf().text("alpha beta hyphen-", "ated end"));
        awaitRest();

        clickTimes(2, pointOn("1", 76, 748));
        assertCopies("hyphenated");
        clickTimes(3, pointOn("1", 110, 764));
        assertCopies("alpha beta hyphen");
    }

    @Test
    void aRectangleCopiesItsCellsWithTabs() throws Exception {
        open(
                new TestPdf()
                        .page(
                                PDRectangle.A4,
                                "BT /F 12 Tf 72 760 Td (Oak) Tj 100 0 Td (12) Tj 100 0 Td (4) Tj -200 -18 Td (Ash) Tj 100 0 Td (31) Tj 100 0 Td (5) Tj ET"));
        awaitRest();

        robot.push(KeyCode.SHIFT, KeyCode.V).drag(pointOn("1", 150, 776)).dropTo(pointOn("1", 300, 736));

        assertCopies("12\t4\n31\t5");
    }

    @Test
    void aBrokenWordKeepsTheHyphenThatAnotherPageGivesIt() throws Exception {
        open(new TestPdf().text("a mixed-", "mode run").text("Mixed-mode"));
        awaitRest();

        clickTimes(2, pointOn("1", 76, 748));

        assertCopies("mixed-mode");
    }

    @Test
    void aDragRunsAcrossPages() throws Exception {
        open(new TestPdf().text("skip take").text("all of this").text("and this not"));
        Fx.run(() -> {
            pageView().zoom().set(new Zoom.Fixed(0.22));
            pageView().navigator().goTo(0);
        });
        awaitRest();

        robot.drag(pointOn("1", 60, 764)).dropTo(pointOn("3", 300, 764));

        assertCopies("skip take\nall of this\nand this not");
    }

    @Test
    void selectAllCopiesEveryPageWhateverThePermissions() throws Exception {
        TestPdf pdf = new TestPdf()
                .text("first")
                .coloured(30)
                .text("last")
                .with(document -> document.protect(new StandardProtectionPolicy("owner", "", new AccessPermission(0))));
        open(pdf);

        robot.push(KeyCode.SHORTCUT, KeyCode.A);

        assertCopies("first\nlast");
    }

    @Test
    void copyingAgainDoesNotStartALongCopyOver() throws Exception {
        open(new TestPdf().text("first").coloured(3000).text("last"));
        robot.push(KeyCode.SHORTCUT, KeyCode.A);

        assertCopies("first\nlast");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 90, 180, 270})
    void theHighlightLiesOnTheInkOfARotatedAndCroppedPage(int degrees) throws Exception {
        open(new TestPdf()
                .page(new PDRectangle(595, 842), "BT /F 80 Tf 1 0 0 rg 120 640 Td (l) Tj ET")
                .withLast(page -> {
                    page.setCropBox(new PDRectangle(100, 500, 300, 250));
                    page.setRotation(degrees);
                }));
        robot.push(KeyCode.SHORTCUT, KeyCode.CLOSE_BRACKET)
                .push(KeyCode.SHORTCUT, KeyCode.DIGIT0)
                .push(KeyCode.SHORTCUT, KeyCode.A);
        awaitRest();
        onScreen(() -> assertThat(highlights("selected-text")).hasSize(1));
        Bounds letter = Fx.get(() -> highlights("selected-text").get(0));
        Fx.run(() -> pageView().selectionProperty().set(Selection.NONE));

        onScreen(() ->
                assertThat(colourAt(letter.getCenterX(), letter.getCenterY())).isEqualTo(TestPdf.RED));
        clickTimes(2, new Point2D(letter.getCenterX(), letter.getCenterY()));
        assertCopies("l");
    }

    @Test
    void aRegionIsCopiedAsAnImage() throws Exception {
        open(new TestPdf().quarters(595, 842));
        robot.push(KeyCode.SHORTCUT, KeyCode.DIGIT0).push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.C);
        awaitRest();

        robot.drag(pointOn("1", 200, 700)).dropTo(pointOn("1", 416, 628));

        onScreen(() -> assertThat(Clipboard.getSystemClipboard().hasImage()).isTrue());
        Image image = Fx.get(() -> Clipboard.getSystemClipboard().getImage());
        assertThat(image.getWidth()).isBetween(590.0, 610.0);
        assertThat(List.of(
                        image.getPixelReader().getArgb(5, 5),
                        image.getPixelReader().getArgb(585, 185)))
                .containsExactly(TestPdf.RED, TestPdf.GREEN);
    }

    /** The robot's clicks are too far apart on a busy machine to count as one gesture. */
    private void clickTimes(int count, Point2D point) {
        Fx.run(() -> {
            Node sheet = sheets(pageView()).get(0);
            for (var type : List.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED)) {
                sheet.fireEvent(primaryButton(type, point, count));
            }
        });
    }

    /** Presses the keys again and again until the text has come, as an impatient reader does. */
    private void assertCopies(String text) {
        eventually(() -> {
            robot.push(KeyCode.SHORTCUT, KeyCode.C);
            assertThat(Fx.get(() -> Clipboard.getSystemClipboard().getString())).isEqualTo(text);
        });
    }
}
