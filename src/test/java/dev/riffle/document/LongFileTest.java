package dev.riffle.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.document.render.Renderer;
import dev.riffle.document.render.Viewport;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.DocumentState;
import dev.riffle.model.PageSize;
import dev.riffle.model.Raster;
import dev.riffle.testing.TestPdf;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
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
        assertThat(document.state()).isInstanceOf(DocumentState.Sizing.class);
        assertThat(document.pages().count()).isEqualTo(LAST + 1);
        assertThat(document.pages().get(LAST).size()).isNotEqualTo(WIDE);

        await(document.settled());

        assertThat(document.state()).isInstanceOf(DocumentState.Ready.class);
        assertThat(document.pages().get(LAST).size()).isEqualTo(WIDE);
    }

    @Test
    void anEndlessFirstPageDoesNotKeepItFromGettingReady() throws Exception {
        openUntilFirstPages(new TestPdf().endless().coloured(LAST - 1));
        show(List.of(demand(0)), List.of());

        await(document.settled());

        assertThat(document.pages().get(LAST).size()).isEqualTo(WIDE);
    }

    @Test
    void anEndlessPageAheadDoesNotKeepItFromGettingReady() throws Exception {
        openUntilFirstPages(new TestPdf().coloured(1).endless().coloured(LAST - 2));
        show(List.of(demand(0)), List.of(demand(1)));
        awaitNext(Renderer.Drawn.class, drawn -> true);
        show(List.of(demand(1)), List.of());

        await(document.settled());

        assertThat(document.state()).isInstanceOf(DocumentState.Ready.class);
    }

    @Test
    void aFileThatChangesMeanwhileIsReadAgain() throws Exception {
        Path shorter = new TestPdf().coloured(2).save(folder.resolve("shorter.pdf"));
        openUntilFirstPages(new TestPdf().coloured(LAST));
        Files.move(shorter, document.file(), StandardCopyOption.REPLACE_EXISTING);

        awaitNext(DocumentEvent.PagesChanged.class, changed -> changed.cause() == DocumentEvent.Cause.RELOADED);

        assertThat(document.pages().count()).isEqualTo(2);
    }

    @Test
    void aCommandAndAnInsertionHaveEverySize() throws Exception {
        Path file = endingWide(new TestPdf().coloured(LAST));
        document = Document.openForCommand(file, loop);
        await(document.settled());

        insert(file, "", LAST + 1);

        assertThat(document.pages().sizeCounts()).containsEntry(WIDE, 2L);
    }

    private Viewport.Demand demand(int position) {
        Raster raster = Raster.of(document.pages().get(position), 1);
        return new Viewport.Demand(raster, raster.bounds());
    }

    private void show(List<Viewport.Demand> visible, List<Viewport.Demand> ahead) {
        document.renderer().show(this, new Viewport(Viewport.Kind.PAGES, visible, ahead, false));
    }

    private void openUntilFirstPages(TestPdf pdf) throws Exception {
        document = Document.open(endingWide(pdf), journals(), loop);
        awaitNext(DocumentEvent.StateChanged.class, changed -> changed.state().showsPages());
    }

    private Path endingWide(TestPdf pdf) throws IOException {
        return pdf.page(new PDRectangle(900, 300), "").save(folder.resolve("long.pdf"));
    }
}
