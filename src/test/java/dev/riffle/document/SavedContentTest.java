package dev.riffle.document;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.riffle.jobs.OpenFile;
import dev.riffle.model.Page;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.testing.Corpus;
import dev.riffle.testing.Qpdf;
import dev.riffle.testing.RandomEdits;
import dev.riffle.testing.RawPdf;
import dev.riffle.testing.TestPdf;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDMetadata;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotation;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;
import org.apache.pdfbox.pdmodel.interactive.form.PDAcroForm;
import org.apache.pdfbox.pdmodel.interactive.form.PDField;
import org.apache.pdfbox.pdmodel.interactive.form.PDTextField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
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
        Path file = open(entangled());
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
        Path file = open(entangled());
        Path part = folder.resolve("part.pdf");

        assertThat(extract(part, 2)).isEqualTo("saved");

        assertThat(Qpdf.everythingIn(part))
                .contains("last text")
                .doesNotContain("SECRET", "first text", "kept value", "attached words");
        assertThat(extract(file, 2)).contains("cannot replace");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    @EnabledIf(Qpdf.IS_PRESENT)
    void anExtractHasNoneOfTheDocumentsScripts(int pages) throws Exception {
        open(
                new RawPdf()
                                .object(
                                        "<</Type/Catalog/Pages 2 0 R/OpenAction<</S/GoTo/D[3 0 R/Fit]/Next 5 0 R>>/AA<</WC 5 0 R>>/Outlines 6 0 R/Names<</JavaScript<</Names[(a)5 0 R]>>>>/AcroForm<</Fields[]/XFA 8 0 R>>>>")
                                .object("<</Type/Pages/Count 2/Kids[3 0 R 4 0 R]/MediaBox[0 0 99 99]/Resources<<>>>>")
                                .object("<</Type/Page/Parent 2 0 R>>")
                                .object("<</Type/Page/Parent 2 0 R>>")
                                .object("<</S/JavaScript/JS(SCRIPT)>>")
                                .object("<</First 7 0 R/Last 7 0 R>>")
                                .object("<</Title(Run)/Parent 6 0 R/A 5 0 R>>")
                                .stream("", "<script>SCRIPT</script>")
                                .save(folder.resolve("scripted.pdf"), "1.7", ""),
                "");
        Path part = folder.resolve("part.pdf");

        assertThat(extract(part, IntStream.range(0, pages).toArray())).isEqualTo("saved");

        assertThat(Qpdf.everythingIn(part)).contains("/OpenAction").doesNotContain("SCRIPT");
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
    void aFormThatBorrowsItsPagesFontKeepsIt() throws Exception {
        Path file = open(new TestPdf().text().page(PDRectangle.A4, "/Form Do").with(pdf -> {
            PDFormXObject form = new PDFormXObject(pdf);
            form.setBBox(PDRectangle.A4);
            form.setResources(new PDResources());
            form.getResources().getCOSObject().setItem(COSName.PROC_SET, new COSArray());
            try (OutputStream out = form.getStream().createOutputStream()) {
                out.write("BT /F 9 Tf (words) Tj ET".getBytes(ISO_8859_1));
            }
            pdf.getPage(1).getResources().put(COSName.getPDFName("Form"), form);
        }));

        delete(0);
        assertThat(save(file)).isEqualTo("saved");

        try (PDDocument saved = read(file, "")) {
            assertThat(saved.getPage(0).getResources().getFontNames()).containsExactly(COSName.F);
        }
    }

    @Test
    @EnabledIf(Qpdf.IS_PRESENT)
    void aDeletedValueGoesEvenIfTheFormHasLostTrackOfItsField() throws Exception {
        Path file = open(entangled().with(pdf -> {
            COSDictionary form = pdf.getDocumentCatalog().getAcroForm(null).getCOSObject();
            COSDictionary group = new COSDictionary();
            group.setItem(COSName.KIDS, form.getCOSArray(COSName.FIELDS));
            IntStream.range(0, 2)
                    .forEach(at -> ((COSDictionary)
                                    form.getCOSArray(COSName.FIELDS).getObject(at))
                            .setItem(COSName.PARENT, group));
            COSDictionary widget = new COSDictionary();
            COSDictionary field =
                    (COSDictionary) form.getCOSArray(COSName.FIELDS).getObject(1);
            widget.setItem(COSName.PARENT, field);
            field.setItem(COSName.KIDS, new COSArray(List.of(widget)));
            pdf.getPage(1).getCOSObject().setItem(COSName.ANNOTS, new COSArray(List.of(widget)));
            pdf.getDocumentCatalog().setAcroForm(null);
        }));

        delete(1);
        assertThat(save(file)).isEqualTo("saved");

        assertThat(Qpdf.everythingIn(file)).contains("kept value").doesNotContain("SECRET");
    }

    @Test
    void anInsertedFileBringsItsOutlineFieldsAndAttachments() throws Exception {
        Path file = open(entangled());
        insert(file, "", 3);

        assertThat(save(file)).isEqualTo("saved");

        try (PDDocument saved = read(file, "")) {
            PDOutlineItem ofFile =
                    saved.getDocumentCatalog().getDocumentOutline().getLastChild();
            assertThat(ofFile.findDestinationPage(saved)).isEqualTo(saved.getPage(3));
            assertThat(ofFile.getLastChild().findDestinationPage(saved)).isEqualTo(saved.getPage(5));
            assertThat(saved.getDocumentCatalog().getAcroForm(null).getFields())
                    .extracting(PDField::getPartialName)
                    .containsExactly("f0", "f1", "f0_", "f1_");
            assertThat(saved.getDocumentCatalog().getNames().getEmbeddedFiles().getNames())
                    .hasSize(2);
        }
    }

    @ParameterizedTest
    @CsvSource({"40,false", "128,false", "128,true", "256,true"})
    void bothPasswordsStillOpenAnEncryptedFile(int bits, boolean aes) throws Exception {
        StandardProtectionPolicy policy = new StandardProtectionPolicy("owner", "user", new AccessPermission(0));
        policy.setEncryptionKeyLength(bits);
        policy.setPreferAES(aes);
        Path file = entangled().with(pdf -> pdf.protect(policy)).save(folder.resolve("locked.pdf"));
        open(file, "user");

        delete(0);
        assertThat(save(file)).isEqualTo("saved");

        assertThatThrownBy(() -> read(file, "")).isInstanceOf(InvalidPasswordException.class);
        for (String password : List.of("user", "owner")) {
            try (PDDocument saved = read(file, password)) {
                assertThat(saved.getDocumentInformation().getTitle()).isEqualTo("A title");
                assertThat(new String(saved.getPage(1).getContents().readAllBytes(), ISO_8859_1))
                        .contains("last text");
                assertThat(saved.getCurrentAccessPermission().canPrint()).isEqualTo(password.equals("owner"));
            }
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

    /** Three pages, the second of which a bookmark, a link, a field, a tag and everybody's resources lead to. */
    private static TestPdf entangled() throws IOException {
        TestPdf pdf = new TestPdf()
                .text("first text")
                .page(PDRectangle.A4, "BT /F 9 Tf (SECRET text) Tj ET /Drawing Do")
                .text("last text");
        pdf.link(0, pdf.goTo(1, 9)).link(0, pdf.goTo(2, 9)).attachment("a.txt", "attached words");
        pdf.bookmark(null, "SECRET heading", 1);
        pdf.bookmark(null, "kept heading", 2);
        return pdf.with(document -> {
            document.getDocumentInformation().setTitle("A title");
            String xmp =
                    "<dc:title>A title</dc:title><xmp:Thumbnails><xmpGImg:image>SECRET preview</xmpGImg:image></xmp:Thumbnails>";
            document.getDocumentCatalog()
                    .setMetadata(new PDMetadata(document, new ByteArrayInputStream(xmp.getBytes(UTF_8))));
            document.getPage(2).getCOSObject().setString(COSName.PIECE_INFO, "SECRET editable original");
            PDFormXObject drawing = new PDFormXObject(document);
            drawing.setBBox(PDRectangle.A4);
            try (OutputStream out = drawing.getStream().createOutputStream()) {
                out.write("% SECRET drawing".getBytes(ISO_8859_1));
            }
            PDResources shared = document.getPage(0).getResources();
            shared.put(COSName.getPDFName("Drawing"), drawing);
            document.getPages().forEach(page -> page.setResources(shared));

            PDAcroForm form = new PDAcroForm(document);
            document.getDocumentCatalog().setAcroForm(form);
            for (int page = 0; page < 2; page++) {
                PDTextField field = new PDTextField(form);
                field.setPartialName("f" + page);
                field.getCOSObject().setString(COSName.V, page == 0 ? "kept value" : "SECRET value");
                document.getPage(page).getAnnotations().add(field.getWidgets().get(0));
                form.getFields().add(field);
            }

            COSDictionary figure = new COSDictionary();
            figure.setItem(COSName.PG, document.getPage(1));
            figure.setInt(COSName.K, 0);
            figure.setString(COSName.ALT, "SECRET figure");
            COSDictionary tags = new COSDictionary();
            tags.setItem(COSName.K, figure);
            document.getDocumentCatalog().getCOSObject().setItem(COSName.STRUCT_TREE_ROOT, tags);
        });
    }
}
