package dev.riffle.document;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.riffle.jobs.OpenFile;
import dev.riffle.model.Page;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.testing.Corpus;
import dev.riffle.testing.EntangledPdf;
import dev.riffle.testing.Qpdf;
import dev.riffle.testing.RandomEdits;
import dev.riffle.testing.TestPdf;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotation;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;
import org.apache.pdfbox.pdmodel.interactive.form.PDField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavedContentTest extends SavingFixture {
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void anyEditsSavedAndReadBackHaveThePlannedPages(long seed) throws Exception {
        open(numbered("own", 9).frontMatter(3));
        insert(numbered("guest", 3).save(folder.resolve("guest.pdf")), "", (int) seed);
        List<OpenFile> files = List.copyOf(document.workingCopy().files().values());
        RandomEdits edits = new RandomEdits(seed, List.of(document.pages()));
        for (int step = 0; step < 12; step++) {
            document.edit(edits.next());
        }

        assertThat(save(folder.resolve("out.pdf"))).isEqualTo("saved");

        try (PDDocument saved = read(folder.resolve("out.pdf"), "")) {
            assertThat(saved.getNumberOfPages()).isEqualTo(edits.expected.size());
            String[] labels = saved.getDocumentCatalog().getPageLabels().getLabelsByPageIndices();
            for (int at = 0; at < labels.length; at++) {
                Page planned = edits.expected.get(at);
                boolean own = planned.id().version() == files.get(0).source().version();
                assertThat(new String(saved.getPage(at).getContents().readAllBytes(), ISO_8859_1))
                        .contains("(" + (own ? "own " : "guest ") + planned.id().index() + ")");
                assertThat(saved.getPage(at).getRotation())
                        .isEqualTo(90
                                * planned.rotation()
                                        .plus(Rotation.of(planned.id().index()))
                                        .quarterTurns());
                assertThat(labels[at])
                        .isEqualTo(
                                own ? planned.label() : "guest-" + (planned.id().index() + 1));
            }
        }
    }

    @Test
    @EnabledIf(Qpdf.IS_PRESENT)
    void aDeletedPageIsGoneWhateverPointedToIt() throws Exception {
        Path file = open(EntangledPdf.create());
        assertThat(Qpdf.everythingIn(file))
                .contains("SECRET text", "SECRET value", "SECRET figure", "SECRET drawing", "SECRET heading");

        delete(1);
        assertThat(save(file)).isEqualTo("saved");

        assertThat(Qpdf.everythingIn(file))
                .doesNotContain("SECRET")
                .contains("kept value", "kept heading", "attached words", "A title");
        try (PDDocument saved = read(file, "")) {
            assertThat(saved.getDocumentCatalog()
                            .getDocumentOutline()
                            .getFirstChild()
                            .findDestinationPage(saved))
                    .isEqualTo(saved.getPage(1));
            assertThat(saved.getPage(0).getAnnotations())
                    .extracting(PDAnnotation::getSubtype)
                    .containsExactlyInAnyOrder("Link", "Widget");
        }
    }

    @Test
    @EnabledIf(Qpdf.IS_PRESENT)
    void anExtractHoldsOnlyItsOwnPages() throws Exception {
        Path file = open(EntangledPdf.create());
        Path part = folder.resolve("part.pdf");

        assertThat(extract(part, 2)).isEqualTo("saved");

        assertThat(Qpdf.everythingIn(part))
                .contains("last text")
                .doesNotContain("SECRET", "first text", "kept value", "attached words");
        assertThat(extract(file, 2)).contains("cannot replace");
    }

    @Test
    void aPageWhoseContentIsDamagedDoesNotKeepAnotherFromBeingDeleted() throws Exception {
        Path file = open(new TestPdf()
                .coloured(2)
                .withLast(page ->
                        page.getCOSObject().getCOSStream(COSName.CONTENTS).setName(COSName.FILTER, "Unheard")));
        delete(0);

        assertThat(save(file)).isEqualTo("saved");
    }

    @Test
    void anInsertedFileBringsItsOutlineFieldsAndAttachments() throws Exception {
        Path file = open(EntangledPdf.create());
        insert(file, "", 3);

        assertThat(save(file)).isEqualTo("saved");

        try (PDDocument saved = read(file, "")) {
            PDOutlineItem ofFile =
                    saved.getDocumentCatalog().getDocumentOutline().getLastChild();
            assertThat(ofFile.findDestinationPage(saved)).isEqualTo(saved.getPage(3));
            assertThat(ofFile.getLastChild().findDestinationPage(saved)).isEqualTo(saved.getPage(5));
            assertThat(saved.getDocumentCatalog().getAcroForm(null).getFieldTree())
                    .extracting(PDField::getFullyQualifiedName)
                    .containsExactly("f0", "f1", "file2", "file2.f0", "file2.f1");
            assertThat(saved.getDocumentCatalog().getNames().getEmbeddedFiles().getNames())
                    .hasSize(2);
        }
    }

    static Stream<Arguments> corpus() throws IOException {
        return Corpus.rows("documents.tsv").filter(row -> !row.get()[1].equals(""));
    }

    @EnabledIf(Corpus.IS_PRESENT)
    @ParameterizedTest(name = "{0}")
    @MethodSource("corpus")
    void aCorpusFileThatWasSoundIsSoundOnceSaved(String name, int pages, String password) throws Exception {
        assumeTrue(Qpdf.isPresent());
        Path saved = folder.resolve(name);
        open(Corpus.file(name), password);
        document.edit(pages == 1 ? new Edit.Turn(Positions.of(0), Rotation.RIGHT) : new Edit.Delete(Positions.of(0)));

        assertThat(saveAgreeing(saved)).isEqualTo("saved");

        assertThat(isSound(saved, password) || !isSound(Corpus.file(name), password))
                .isTrue();
    }

    private static boolean isSound(Path file, String password) throws Exception {
        return new ProcessBuilder("qpdf", "--check", "--password=" + password, file.toString())
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .waitFor()
                == 0;
    }

    private static TestPdf numbered(String word, int count) throws IOException {
        TestPdf pdf = new TestPdf();
        for (int index = 0; index < count; index++) {
            int degrees = 90 * (index % 4);
            pdf.text(word + " " + index).withLast(page -> page.setRotation(degrees));
        }
        return pdf;
    }
}
