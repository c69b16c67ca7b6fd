package dev.riffle.app;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.testing.RawPdf;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinkedFilesTest extends WindowFixture {
    @BeforeEach
    void writeExhibit() throws IOException {
        RawPdf.withPages("/Dests<</costs[7 0 R/Fit]>>", "", "", "", "", "", "").save(folder.resolve("Exhibit A.pdf"));
        Files.writeString(folder.resolve("run.sh"), "echo hello");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "/S/GoToR/F(Exhibit A.pdf)/D[2/Fit]|2",
                "/S/GoToR/F<</UF(Exhibit A.pdf)>>/D(costs)|3",
                "/S/GoToR/F(C:\\\\Cases\\\\EXHIBIT a.PDF)/D[4/XYZ 0 842 null]|4",
                "/S/Launch/F(Exhibit A.pdf)|0",
                "/S/URI/URI(Exhibit%20A.pdf#page=2)|1"
            })
    void aLinkOpensTheFileAtItsPlaceAndBackReturns(String action, int position) throws Exception {
        click(action);

        onScreen(() -> assertThat(List.of(document().name(), document().pages().count(), position()))
                .containsExactly("Exhibit A.pdf", 6, position));
        awaitRest();
        robot.push(KeyCode.ALT, KeyCode.LEFT);
        onScreen(() -> assertThat(document().name()).isEqualTo("index.pdf"));
        robot.push(KeyCode.ALT, KeyCode.RIGHT);
        onScreen(() -> assertThat(document().name()).isEqualTo("Exhibit A.pdf"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "/S/Launch/F(run.sh)|run.sh is not a PDF",
                "/S/GoToR/F(gone.pdf)/D[0/Fit]|there is no ",
                "/S/GoToR/F(//localhost/share/Exhibit A.pdf)/D[0/Fit]|it leads to another computer",
                "/S/GoToR/F(Exhibit A.pdf)/D(nowhere)|“nowhere”, which Exhibit A.pdf does not have",
                "/S/GoToR/F(Exhibit A.pdf)/D[20/Fit]|page 21, which",
                "/S/JavaScript/JS(1)|This link was not followed"
            })
    void aLinkThatLeadsNowhereSaysWhy(String action, String reason) throws Exception {
        click(action);

        onScreen(() -> assertThat(texts()).anyMatch(text -> text.contains(reason)));
    }

    @ParameterizedTest
    @CsvSource({"NextPage,1", "LastPage,2"})
    void aNamedActionTurnsThePage(String name, int position) throws Exception {
        click("/S/Named/N/" + name);

        onScreen(() -> assertThat(position()).isEqualTo(position));
    }

    @Test
    void aLinkOpensAnAttachedPdfAtItsPlace() throws Exception {
        String exhibit = Files.readString(folder.resolve("Exhibit A.pdf"), ISO_8859_1);
        open(RawPdf.withPages(
                        "/Names<</EmbeddedFiles<</Names[(key)<</F(inner.pdf)/EF<</F 5 0 R>>>>]>>>>",
                        "/Annots[<</Subtype/Link/Rect[50 700 250 750]/A<</S/GoToE/T<</R/C/N(key)>>/D(costs)>>>>]")
                .stream("", exhibit)
                .save(folder.resolve("index.pdf")));
        awaitRest();

        robot.clickOn(pointOn("1", 150, 725));

        onScreen(() -> assertThat(List.of(document().name(), position())).containsExactly("inner.pdf", 3));
    }

    @Test
    void aDestinationWithoutAZoomKeepsItsPosition() throws Exception {
        click("/S/GoTo/D[5 0 R/XYZ 0 421]");

        onScreen(() ->
                assertThat(pageView().navigator().place().orElseThrow().down()).isBetween(0.45, 0.5));
    }

    private void click(String action) throws IOException {
        open(RawPdf.withPages("", "/Annots[<</Subtype/Link/Rect[50 700 250 750]/A<<" + action + ">>>>]", "", "")
                .save(folder.resolve("index.pdf")));
        awaitRest();
        robot.clickOn(pointOn("1", 150, 725));
    }
}
