package dev.riffle.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.document.render.Renderer;
import dev.riffle.document.render.Viewport;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.DocumentState;
import dev.riffle.document.state.Milestone;
import dev.riffle.model.Raster;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.testing.Conditions;
import dev.riffle.testing.TestPdf;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.junit.jupiter.api.Test;

/** A long file's first pages are there before the sizes of its later ones. */
class LongFileTest extends SavingFixture {
    private static final int LAST = 4500;
    private static final PageSize WIDE = new PageSize(900, 300);

    @Test
    void theLaterPagesGetTheirOwnSizesAfterItIsReady() throws Exception {
        openUntilFirstPages(new TestPdf().coloured(LAST));
        assertThat(document.hasReached(Milestone.SIZED)).isFalse();
        assertThat(document.pages().count()).isEqualTo(LAST + 1);
        assertThat(document.pages().get(LAST).size()).isNotEqualTo(WIDE);

        await(Conditions.reaching(document, Milestone.SIZED));

        assertThat(document.state()).isInstanceOf(DocumentState.Ready.class);
        assertThat(document.pages().get(LAST).size()).isEqualTo(WIDE);
    }

    @Test
    void anEndlessFirstPageDoesNotHoldUpTheSizes() throws Exception {
        openUntilFirstPages(new TestPdf().endless().coloured(LAST - 1));
        show(List.of(demand(0)), List.of());

        await(Conditions.reaching(document, Milestone.SIZED));

        assertThat(document.pages().get(LAST).size()).isEqualTo(WIDE);
    }

    @Test
    void anEndlessPageAheadDoesNotHoldUpTheSizes() throws Exception {
        openUntilFirstPages(new TestPdf().coloured(1).endless().coloured(LAST - 2));
        show(List.of(demand(0)), List.of(demand(1)));
        awaitNext(Renderer.Drawn.class, drawn -> true);
        show(List.of(demand(1)), List.of());

        await(Conditions.reaching(document, Milestone.SIZED));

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
        document = Document.openUnwatched(file, loop);
        await(Conditions.reaching(document, Milestone.SIZED));

        insert(file, "", LAST + 1);

        assertThat(document.pages().sizeCounts()).containsEntry(WIDE, 2L);
    }

    @Test
    void anEditCanBeSavedBeforeTheSizesAreKnown() throws Exception {
        openUntilFirstPages(new TestPdf().coloured(LAST));
        document.edit(new Edit.Delete(Positions.of(0)));
        CompletableFuture<String> result = new CompletableFuture<>();
        document.saver().save(document.file(), listener(result, risks -> false));
        assertThat(document.hasReached(Milestone.SIZED)).isFalse();
        await(result);
        assertThat(pagesIn(document.file())).isEqualTo(LAST);
        await(Conditions.reaching(document, Milestone.SIZED));
        assertThat(document.pages().get(LAST - 1).size()).isEqualTo(WIDE);
        assertThat(document.hasUnsavedEdits()).isFalse();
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
        awaitNext(DocumentEvent.StateChanged.class, changed -> changed.state().isReady());
    }

    private Path endingWide(TestPdf pdf) throws IOException {
        return pdf.page(new PDRectangle(900, 300), "").save(folder.resolve("long.pdf"));
    }
}
