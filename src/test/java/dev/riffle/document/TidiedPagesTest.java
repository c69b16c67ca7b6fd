package dev.riffle.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.document.survey.TidyingReport;
import dev.riffle.document.text.RecognitionReport;
import dev.riffle.jobs.Contents;
import dev.riffle.jobs.Rank;
import dev.riffle.model.Page;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PageId;
import dev.riffle.model.PageKey;
import dev.riffle.model.Pixels;
import dev.riffle.model.Raster;
import dev.riffle.model.Recognised;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.Comment;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkKinds;
import dev.riffle.model.scan.Posture;
import dev.riffle.model.text.PageText;
import dev.riffle.model.text.Span;
import dev.riffle.protocol.Render;
import dev.riffle.testing.Reader;
import dev.riffle.testing.Scans;
import dev.riffle.testing.TestPdf;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;

/** Pages that are cropped or straightened, as they are shown and as they are saved. */
@EnabledIf(Scans.CAN_BE_READ)
class TidiedPagesTest extends SavingFixture {
    @Test
    void aMarkStaysWhereItIsOnAPageThatIsCroppedAndTurned() throws Exception {
        Path file = open(new TestPdf().text(""));
        Mark mark = Mark.create(
                MarkKinds.RECTANGLE, Figure.filling(new Area(0.3, 0.6, 0.4, 0.7), 1, Rotation.NONE), 0, Comment.NONE);
        document.edit(new Edit.Annotate(Map.of(new PageKey(0, 0), PageEdits.putting(List.of(mark)))));
        document.edit(new Edit.Crop(Map.of(new PageKey(0, 0), new Area(0.2, 0.5, 0.6, 1))));
        document.edit(new Edit.Turn(Positions.of(0), Rotation.RIGHT));
        Area expected = new Area(0.25, 0.2, 0.5, 0.4).turned(Rotation.RIGHT);

        assertThat(save(file)).isEqualTo("saved");

        Reader.assertNear(Reader.inkIn(drawn(), Area.WHOLE).orElseThrow(), expected, 0.03, "as it is shown");
        for (Reader reader : Reader.values()) {
            Reader.assertNear(Reader.inkIn(reader.draw(file, ""), Area.WHOLE).orElseThrow(), expected, 0.03, reader);
        }
    }

    @Test
    void pagesAreCroppedToTheirContentInOneStepAndABlankOneIsLeft() throws Exception {
        open(new TestPdf()
                .page(PDRectangle.LETTER, TestPdf.fill(TestPdf.RED, 100, 200, 300, 150))
                .text(""));
        CompletableFuture<TidyingReport> ended = new CompletableFuture<>();

        document.tidying().cropToContent(Positions.all(2), ended::complete);

        assertThat(await(ended).remarks()).containsExactly("page 2: blank, and so not cropped");
        assertThat(document.pages().get(0).size().widthPoints()).isBetween(320.0, 330.0);
        assertThat(document.workingCopy().history().done()).isEqualTo(1);
    }

    @Test
    void recognisedWordsLieOnAStraightenedScan() throws Exception {
        open(new TestPdf().scanOf(Rotation.NONE, "", Scans.statement()));
        document.edit(new Edit.SetUpright(Map.of(new PageKey(0, 0), new Posture(Rotation.NONE, 6))));
        CompletableFuture<RecognitionReport> read = new CompletableFuture<>();
        document.makeSearchable(
                Positions.of(0),
                Recognised.Purpose.MISSING_WORDS,
                read::complete,
                reason -> read.completeExceptionally(new AssertionError(reason)));
        await(read);
        PageId page = document.pages().get(0).id();
        awaitThat(() -> document.text().details(page).isPresent());
        PageText text = document.text().details(page).orElseThrow().text();
        Area words = text.quads(new Span(0, text.chars().length())).stream()
                .map(Quad::bounds)
                .reduce(Area::union)
                .orElseThrow();
        Path file = folder.resolve("saved.pdf");

        assertThat(save(file)).isEqualTo("saved");

        Reader.assertNear(Reader.inkIn(drawn(), Area.WHOLE).orElseThrow(), words, 0.01, "as it is shown");
        Reader.assertNear(
                Reader.inkIn(Reader.POPPLER.draw(file, ""), Area.WHOLE).orElseThrow(), words, 0.01, "as it is saved");
    }

    private BufferedImage drawn() throws InterruptedException {
        Contents contents = document.workingCopy().markedContents();
        Page page = contents.pages().get(0);
        CompletableFuture<List<Pixels>> drawn = new CompletableFuture<>();
        document.context()
                .questions()
                .ask(
                        "test",
                        contents,
                        page.id(),
                        Rank.ANSWER,
                        Render.whole(Raster.of(page, 1)),
                        drawn::complete,
                        reason -> drawn.completeExceptionally(new AssertionError(reason)));
        return Reader.imageOf(await(drawn).get(0));
    }
}
