package dev.riffle.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.app.compare.CompareActions;
import dev.riffle.app.edit.InsertActions;
import dev.riffle.document.state.Operation;
import dev.riffle.testing.Fx;
import dev.riffle.testing.RandomEdits;
import dev.riffle.testing.TestPdf;
import dev.riffle.view.thumbnail.Overview;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationSquare;
import org.junit.jupiter.api.Test;

class OverviewTest extends WindowFixture {
    @Test
    void theGridHasSectionsStaysVirtualAndOpensAPage() throws Exception {
        TestPdf pdf = new TestPdf().coloured(3000);
        pdf.bookmark(null, "Part one", 0);
        pdf.bookmark(null, "Part two", 3);
        enter(pdf);
        onScreen(() -> assertThat(texts()).contains("Part one", "Part two"));
        assertThat(Fx.get(
                        () -> inScene(cell("4")).getMinY() > inScene(cell("3")).getMaxY()))
                .isTrue();

        Fx.run(() -> wheel(grid(), 600, 400, 2000, true));
        robot.push(KeyCode.END);
        onScreen(() -> assertThat(colourAt(cell("3000"), 0.5, 0.5)).isEqualTo(TestPdf.colourOf(2999)));
        assertThat(Fx.get(() -> sheets(grid()).size())).isBetween(100, 400);
        robot.push(KeyCode.LEFT).push(KeyCode.ENTER);

        onScreen(() -> assertThat(colourAt(pageView(), 0.5, 0.5)).isEqualTo(TestPdf.colourOf(2998)));
    }

    @Test
    void pagesAreSelectedByClickShiftControlBandAndKeyboard() throws Exception {
        enter(new TestPdf().coloured(12));

        click("2");
        robot.press(KeyCode.SHIFT).clickOn(Fx.get(() -> cell("4"))).release(KeyCode.SHIFT);
        robot.press(KeyCode.SHORTCUT)
                .clickOn(Fx.get(() -> cell("3")))
                .clickOn(Fx.get(() -> cell("7")))
                .release(KeyCode.SHORTCUT);
        assertSelected(1, 3, 6);
        robot.push(KeyCode.HOME).push(KeyCode.SHIFT, KeyCode.RIGHT);
        assertSelected(0, 1);
        Bounds eleventh = Fx.get(() -> inScene(cell("11")));
        robot.drag(1150.0, 800.0).dropTo(eleventh.getCenterX(), eleventh.getCenterY());
        assertSelected(10, 11);
    }

    @Test
    void editsShowEverywhereAndCanBeUndone() throws Exception {
        TestPdf pdf = new TestPdf().text("one").text("two").quarters(595, 842).coloured(1);
        pdf.bookmark(null, "Second", 1);
        enter(pdf);

        Bounds first = Fx.get(() -> inScene(cell("1")));
        robot.drag(Fx.get(() -> cell("3"))).dropTo(first.getMinX() + 5, first.getCenterY());
        robot.push(KeyCode.SHORTCUT, KeyCode.CLOSE_BRACKET);
        click("2");
        robot.push(KeyCode.DELETE);
        onScreen(() -> assertThat(order()).containsExactly(2, 1, 3));

        robot.push(KeyCode.HOME).push(KeyCode.ENTER);
        onScreen(() -> assertThat(colourAt(sheet(pageView(), "1"), 0.75, 0.25)).isEqualTo(TestPdf.RED));
        robot.push(KeyCode.SHORTCUT, KeyCode.F).write("one", 0);
        onScreen(() -> assertThat(texts()).contains("No matches"));
        robot.push(KeyCode.ESCAPE).push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.L);
        press("Second");
        onScreen(() -> assertThat(position()).isEqualTo(1));

        Fx.run(() -> pageView().requestFocus());
        robot.push(KeyCode.DELETE).push(KeyCode.SHORTCUT, KeyCode.OPEN_BRACKET);
        IntStream.range(0, 3).forEach(undo -> robot.push(KeyCode.SHORTCUT, KeyCode.Z));
        onScreen(() -> assertThat(document().hasUnsavedEdits()).isFalse());
        robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.Z);
        onScreen(() -> assertThat(order()).containsExactly(2, 0, 1, 3));
    }

    @Test
    void closingWithEditsAsksAndCanSave() throws Exception {
        Path other = new TestPdf().filled(TestPdf.BLUE).save(folder.resolve("other.pdf"));
        Path file = enter(new TestPdf().coloured(2));
        Fx.run(() -> new InsertActions(window.context()).insert(pane(), List.of(other), 1));
        onScreen(() -> assertThat(colourAt(cell("2"), 0.5, 0.5)).isEqualTo(TestPdf.BLUE));

        robot.push(KeyCode.SHORTCUT, KeyCode.W);
        press("Save");

        onScreen(() -> assertThat(texts()).contains("Open a PDF"));
        startOpening(file);
        onScreen(() -> assertThat(colourAt(sheet(strip(), "2"), 0.5, 0.5)).isEqualTo(TestPdf.BLUE));
    }

    @Test
    void filtersShowPagesWithHitsWithAnnotationsAndWithoutText() throws Exception {
        PDAnnotationSquare square = new PDAnnotationSquare();
        square.setRectangle(new PDRectangle(9, 9));
        enter(new TestPdf()
                .text("hay")
                .coloured(1)
                .text("needle")
                .text("hay")
                .withLast(page -> page.setAnnotations(List.of(square))));

        robot.push(KeyCode.ALT, KeyCode.DIGIT3);
        assertCells("4");
        robot.push(KeyCode.ALT, KeyCode.DIGIT4);
        assertCells("2");
        robot.push(KeyCode.ALT, KeyCode.DIGIT2).write("needle", 0);
        assertCells("3");
        onScreen(() -> assertThat(((javafx.scene.shape.Path) cell("3").lookup(".current-hit")).getElements())
                .isNotEmpty());
    }

    @Test
    void aFilterThatWasStoppedSaysSoAndCanGoOn() throws Exception {
        enter(new TestPdf().coloured(300).slowToLoad());
        robot.push(KeyCode.ALT, KeyCode.DIGIT4);
        onScreen(() -> assertThat(document().operations().noticeable())
                .anyMatch(work -> work.kind() == Operation.Kind.SURVEY));

        robot.push(KeyCode.ESCAPE);
        onScreen(() -> assertThat(texts()).anyMatch(text -> text.matches("Only \\d+ of 301 pages were checked.*")));

        press("Continue");
        onScreen(() -> {
            assertThat(document().traits().isRunning()).isTrue();
            assertThat(document().traits().known()).isEqualTo(300);
            assertThat(texts()).noneMatch(text -> text.contains("were checked"));
        });
    }

    @Test
    void comingBackShowsTheSameGridWithoutDrawingItAgain() throws Exception {
        enter(new TestPdf().coloured(200));
        Fx.run(() -> ((Overview) grid()).scaleCells(0.4));
        awaitRest();
        robot.push(KeyCode.F8);
        awaitRest();

        Fx.run(() -> {
            pane().showOverview(true);
            grid().getScene().getRoot().applyCss();
            grid().getScene().getRoot().layout();
            assertThat(sheets(grid())).hasSizeGreaterThan(100).noneMatch(is("waiting"));
        });
    }

    @Test
    void aComparisonAlignsPagesAndFindsOneChangedDigit() throws Exception {
        Path earlier = pages("alpha", "beta", "gamma", "fee of 1200", "omega").save(folder.resolve("earlier.pdf"));
        open(pages("alpha", "new", "beta", "fee of 1300", "omega"));

        Fx.run(() -> new CompareActions(window.context()).compare(pane(), earlier));
        onScreen(() -> assertThat(texts()).anyMatch(text -> text.startsWith("1 page changed, 1 added, 1 removed")));
        robot.push(KeyCode.ALT, KeyCode.DIGIT5);
        assertCells("2", "was 3", "4");
        robot.push(KeyCode.HOME).push(KeyCode.F7).push(KeyCode.F7).push(KeyCode.ENTER);

        onScreen(() -> assertThat(position()).isEqualTo(3));
        onScreen(() -> assertThat(highlights("words-added"))
                .singleElement()
                .matches(digit -> digit.getWidth() < 60 && digit.getHeight() < 36));
    }

    @Test
    void aPageTurnedHereDiffersAndAChapterOutlivesItsFirstPage() throws Exception {
        TestPdf pdf = pages("alpha", "beta", "gamma", "omega");
        pdf.bookmark(null, "Preface", 0);
        pdf.bookmark(pdf.bookmark(null, "Chapter", 1), "Section", 2);
        Path file = enter(pdf);
        robot.push(KeyCode.RIGHT).push(KeyCode.DELETE).push(KeyCode.SHORTCUT, KeyCode.CLOSE_BRACKET);

        Fx.run(() -> new CompareActions(window.context()).compare(pane(), file));

        onScreen(() ->
                assertThat(texts()).contains("Chapter").anyMatch(text -> text.startsWith("1 page changed, 1 removed")));
    }

    @Test
    void aReloadMarksWhatItChanged() throws Exception {
        Path file = open(pages("alpha", "beta 1", "gamma"));

        pages("alpha", "beta 2", "gamma").save(file);

        onScreen(() -> assertThat(sheets(strip()))
                .filteredOn(sheet -> is("changed").test(sheet.getParent()))
                .containsExactly(sheet(strip(), "2")));
    }

    @Test
    void draggingTheScrollBarShowsThePageAndItsChapter() throws Exception {
        TestPdf pdf = new TestPdf().coloured(200);
        pdf.bookmark(null, "Early", 0);
        pdf.bookmark(null, "Late", 50);
        open(pdf);
        awaitRest();

        robot.drag(Fx.get(() -> pageView().lookup(".scroll-bar:vertical .thumb")))
                .moveBy(0, 400);

        onScreen(() -> {
            assertThat(texts()).contains("Late", "Page " + (position() + 1));
            assertThat(colourAt(find(".scrub-preview .sheet"), 0.5, 0.5)).isEqualTo(TestPdf.colourOf(position()));
        });
    }

    private static TestPdf pages(String... texts) throws IOException {
        TestPdf pdf = new TestPdf();
        for (String text : texts) {
            String body = (text.replaceAll("\\d", "") + " lorem ").repeat(6);
            pdf.page(new PDRectangle(595, 842), "BT /F 8 Tf 72 760 Td (" + text + ") Tj 0 -20 Td (" + body + ") Tj ET");
        }
        return pdf;
    }

    @CanIgnoreReturnValue
    private Path enter(TestPdf pdf) throws IOException {
        Path file = open(pdf);
        robot.push(KeyCode.F8);
        onScreen(() -> assertThat(sheets(grid())).isNotEmpty());
        awaitRest();
        return file;
    }

    private void click(String name) {
        awaitRest();
        robot.clickOn(Fx.get(() -> cell(name)));
    }

    private void assertSelected(Integer... positions) {
        onScreen(() -> assertThat(((Overview) grid()).selection().stream()).containsExactly(positions));
    }

    private void assertCells(String... names) {
        onScreen(() -> assertThat(sheets(grid()))
                .extracting(sheet -> sheet.getAccessibleText().substring("Page ".length()))
                .containsExactlyInAnyOrder(names));
    }

    private List<Integer> order() {
        return RandomEdits.listOf(document().pages()).stream()
                .map(page -> page.id().index())
                .toList();
    }

    private Node grid() {
        return find(".overview");
    }

    private Node cell(String name) {
        return sheet(grid(), name);
    }
}
