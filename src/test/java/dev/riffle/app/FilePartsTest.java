package dev.riffle.app;

import static dev.riffle.testing.TestPdf.BLUE;
import static dev.riffle.testing.TestPdf.RED;
import static dev.riffle.testing.TestPdf.WHITE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.PageId;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.Positions;
import dev.riffle.testing.Fx;
import dev.riffle.testing.RawPdf;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** What a file has besides its pages, as the window shows it. */
class FilePartsTest extends WindowFixture {
    @Test
    void aClickSwitchesALayerOnPagesAndThumbnailsAndAReloadKeepsIt() throws Exception {
        Path file = RawPdf.withLayers("").save(folder.resolve("plan.pdf"));
        open(file);
        onScreen(() -> assertThat(halves(pageView())).containsExactly(BLUE, WHITE));

        robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.Y);
        press("Wiring");
        onScreen(() -> assertThat(halves(pageView())).containsExactly(BLUE, RED));
        press("Walls");
        robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.T);
        onScreen(() -> assertThat(halves(strip())).containsExactly(WHITE, RED));
        assertThat(Fx.get(() -> document().hasUnsavedEdits())).isFalse();

        PageId before = Fx.get(() -> document().pages().get(0).id());
        RawPdf.withLayers("/Name(later)").save(file);
        onScreen(() -> assertThat(document().pages().get(0).id()).isNotEqualTo(before));
        onScreen(() -> assertThat(document().workingCopy().original().layers().switches())
                .hasSize(2));
    }

    @Test
    void ofRivalLayersOnlyOneIsOn() throws Exception {
        open(RawPdf.withLayers("/RBGroups[[6 0 R 7 0 R]]").save(folder.resolve("plan.pdf")));

        robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.Y);
        press("Wiring");

        onScreen(() -> assertThat(halves(pageView())).containsExactly(WHITE, RED));
    }

    @Test
    void aPortfolioShowsItsFilesAtOnceAndOpensOnlyPdfs() throws Exception {
        String inner = Files.readString(RawPdf.withPages("", "", "", "").save(folder.resolve("inner.pdf")), ISO_8859_1);
        open(RawPdf.withPages(
                        "/Collection<<>>/Names<</EmbeddedFiles<</Names[(a)<</F(report.pdf)/EF<</F 5 0 R>>>>]>>>>",
                        "/Annots[<</Subtype/FileAttachment/Rect[50 700 70 720]/FS<</F(figures.csv)/EF<</F 6 0 R>>>>>>]")
                .stream("", inner)
                .stream("", "1,2")
                .save(folder.resolve("portfolio.pdf")));
        onScreen(() -> assertThat(texts()).contains("report.pdf", "figures.csv", "3 bytes · page 1"));

        press("figures.csv");
        onScreen(() ->
                assertThat(find(".attachments > HBox > .button").isDisabled()).isTrue());
        press("report.pdf");
        press("Open");

        onScreen(() -> assertThat(document().pages().count()).isEqualTo(3));
        assertThat(Fx.get(() -> document().name())).isEqualTo("report.pdf");
    }

    @Test
    void aFileOpensWhereItAsksUnlessTheReaderHasAPlace() throws Exception {
        Path file = RawPdf.withPages("/OpenAction[6 0 R/Fit]", "", "", "", "").save(folder.resolve("late.pdf"));
        open(file);
        onScreen(() -> assertThat(position()).isEqualTo(2));

        goTo("2");
        onScreen(() -> assertThat(position()).isEqualTo(1));
        Fx.run(() -> window.tabs().close(pane().tab()));
        open(file);

        awaitRest();
        assertThat(Fx.get(this::position)).isEqualTo(1);
    }

    @Test
    void aBookThatIsBoundOnTheRightHasItsEarlierPageThere() throws Exception {
        open(RawPdf.withPages("/ViewerPreferences<</Direction/R2L>>/PageLayout/TwoPageRight", "", "", "")
                .save(folder.resolve("book.pdf")));

        robot.push(KeyCode.LEFT);

        onScreen(() -> assertThat(position()).isEqualTo(1));
        onScreen(() -> assertThat(inScene(sheet(pageView(), "2")).getMinX())
                .isGreaterThan(inScene(sheet(pageView(), "3")).getMinX()));
    }

    @Test
    void propertiesHaveWhatIsOnlyInXmp() throws Exception {
        open(RawPdf.withPages("/Metadata 5 0 R", "").stream(
                        "",
                        "<rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'><rdf:Description xmlns:dc='http://purl.org/dc/elements/1.1/'><p:Pantry xmlns:p='urn:p'><rdf:Description><dc:title>A placed picture</dc:title></rdf:Description></p:Pantry><dc:title><rdf:Alt><rdf:li>Tide tables</rdf:li></rdf:Alt></dc:title></rdf:Description></rdf:RDF>")
                .save(folder.resolve("tides.pdf")));

        robot.push(KeyCode.SHORTCUT, KeyCode.I);

        onScreen(() -> assertThat(((TextField) find(".properties .text-field")).getText())
                .isEqualTo("Tide tables"));
    }

    @Test
    void aDamagedFileOpensWithANoticeAndIsLeftAsItIs() throws Exception {
        Path file = RawPdf.withPages("", "", "").save(folder.resolve("broken.pdf"));
        String whole = Files.readString(file, ISO_8859_1);
        String broken = whole.substring(0, whole.indexOf("xref"));
        Files.writeString(file, broken, ISO_8859_1);

        open(file);

        onScreen(() -> assertThat(texts()).contains("This file is damaged, and was repaired in order to be read."));
        assertThat(Fx.get(() -> document().pages().count())).isEqualTo(2);
        Fx.run(() -> document().edit(new Edit.Delete(Positions.of(0))));
        robot.push(KeyCode.SHORTCUT, KeyCode.S);
        onScreen(() -> assertThat(texts()).contains("Replace the damaged file?"));
        press("Cancel");
        assertThat(Files.readString(file, ISO_8859_1)).isEqualTo(broken);
    }

    private List<Integer> halves(Node view) {
        Node sheet = sheet(view, "1");
        return List.of(colourAt(sheet, 0.25, 0.2), colourAt(sheet, 0.75, 0.2));
    }
}
