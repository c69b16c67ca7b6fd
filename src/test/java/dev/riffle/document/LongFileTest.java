package dev.riffle.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.async.Cancellation.Reason;
import dev.riffle.async.Lane;
import dev.riffle.document.render.Viewport;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.DocumentState;
import dev.riffle.document.state.Operation;
import dev.riffle.model.PageSize;
import dev.riffle.model.Raster;
import dev.riffle.testing.TestPdf;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.junit.jupiter.api.Test;

/** A long file's first pages are there before the sizes of its later ones. */
class LongFileTest extends SavingFixture {
    private static final int LAST = 4500;
    private static final PageSize WIDE = new PageSize(900, 300);

    @Test
    void theLaterPagesGetTheirOwnSizesBeforeItIsReady() throws Exception {
        openUntilFirstPages(new TestPdf().coloured(LAST));
        assertThat(document.state()).isInstanceOf(DocumentState.Opening.class);
        assertThat(document.pages().count()).isEqualTo(LAST + 1);
        assertThat(document.pages().get(LAST).size()).isNotEqualTo(WIDE);

        await(document.settled());

        assertThat(document.state()).isInstanceOf(DocumentState.Ready.class);
        assertThat(document.pages().get(LAST).size()).isEqualTo(WIDE);
    }

    @Test
    void anEndlessFirstPageDoesNotKeepItFromGettingReady() throws Exception {
        openUntilFirstPages(new TestPdf().endless().coloured(LAST - 1));
        Raster raster = Raster.of(document.pages().get(0), 1);
        document.renderer()
                .show(
                        this,
                        new Viewport(
                                Viewport.Kind.PAGES,
                                List.of(new Viewport.Demand(raster, raster.bounds())),
                                List.of(),
                                false));

        await(document.settled());

        assertThat(document.pages().get(LAST).size()).isEqualTo(WIDE);
    }

    @Test
    void anEditThatCameMeanwhileOutlastsAStop() throws Exception {
        openUntilFirstPages(new TestPdf().coloured(LAST));
        delete(0);
        awaitThat(() -> document.operations().isRunning(Operation.Kind.MEASURE));
        document.context().jobs().all().stream()
                .filter(job -> job.lane() == Lane.CRITICAL)
                .forEach(job -> job.abort(Reason.USER, "it was stopped"));

        await(document.settled());

        assertThat(document.pages().get(LAST - 1).size()).isEqualTo(WIDE);
        assertThat(save(document.file())).isEqualTo("saved");
        assertThat(pagesIn(document.file())).isEqualTo(LAST);
    }

    @Test
    void aCommandAndAnInsertionHaveEverySize() throws Exception {
        Path file = endingWide(new TestPdf().coloured(LAST));
        document = Document.openForCommand(file, loop);
        await(document.settled());

        insert(file, "", LAST + 1);

        assertThat(document.pages().sizeCounts()).containsEntry(WIDE, 2L);
    }

    private void openUntilFirstPages(TestPdf pdf) throws Exception {
        document = Document.open(endingWide(pdf), journals(), loop);
        awaitNext(DocumentEvent.PagesChanged.class, changed -> true);
    }

    private Path endingWide(TestPdf pdf) throws IOException {
        return pdf.page(new PDRectangle(900, 300), "").save(folder.resolve("long.pdf"));
    }
}
