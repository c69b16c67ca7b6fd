package dev.riffle.pdf.write;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.riffle.model.LayerChoice;
import dev.riffle.model.PdfException;
import dev.riffle.model.PrintLayout;
import dev.riffle.model.PrintOptions;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.protocol.Assemble;
import dev.riffle.protocol.FileEdits;
import dev.riffle.protocol.Open;
import dev.riffle.protocol.Print;
import dev.riffle.testing.EntangledPdf;
import dev.riffle.testing.Qpdf;
import dev.riffle.testing.RawPdf;
import dev.riffle.testing.ScriptedForm;
import dev.riffle.testing.TestPdf;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AssemblerTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    @EnabledIf(Qpdf.IS_PRESENT)
    void anExtractHasNoneOfTheDocumentsScripts(int pages) throws Exception {
        Path file = new RawPdf()
                        .object(
                                "<</Type/Catalog/Pages 2 0 R/OpenAction<</S/GoTo/D[3 0 R/Fit]/Next 5 0 R>>/AA<</WC 5 0 R>>/Outlines 6 0 R/Names<</JavaScript<</Names[(a)5 0 R]>>>>/AcroForm<</Fields[]/XFA 8 0 R>>>>")
                        .object("<</Type/Pages/Count 2/Kids[3 0 R 4 0 R]/MediaBox[0 0 99 99]/Resources<<>>>>")
                        .object("<</Type/Page/Parent 2 0 R>>")
                        .object("<</Type/Page/Parent 2 0 R>>")
                        .object("<</S/JavaScript/JS(SCRIPT)>>")
                        .object("<</First 7 0 R/Last 7 0 R>>")
                        .object("<</Title(Run)/Parent 6 0 R/A 5 0 R>>")
                        .stream("", "<script>SCRIPT</script>")
                        .save(folder.resolve("scripted.pdf"), "1.7", "");

        Path part = write(
                Assemble.Purpose.EXTRACT,
                input(file, 2, ""),
                IntStream.range(0, pages).toArray());

        assertThat(Qpdf.everythingIn(part)).contains("/OpenAction").doesNotContain("SCRIPT");
    }

    @Test
    void aFormThatBorrowsItsPagesFontKeepsIt() throws Exception {
        Path source = new TestPdf()
                .text()
                .page(PDRectangle.A4, "/Form Do")
                .with(pdf -> {
                    PDFormXObject form = new PDFormXObject(pdf);
                    form.setBBox(PDRectangle.A4);
                    form.setResources(new PDResources());
                    form.getResources().getCOSObject().setItem(COSName.PROC_SET, new COSArray());
                    try (OutputStream out = form.getStream().createOutputStream()) {
                        out.write("BT /F 9 Tf (words) Tj ET".getBytes(ISO_8859_1));
                    }
                    pdf.getPage(1).getResources().put(COSName.getPDFName("Form"), form);
                })
                .save(folder.resolve("source.pdf"));

        Path file = write(Assemble.Purpose.DOCUMENT, input(source, 2, ""), 1);

        try (PDDocument saved = Loader.loadPDF(file.toFile(), "")) {
            assertThat(saved.getPage(0).getResources().getFontNames()).containsExactly(COSName.F);
        }
    }

    @Test
    @EnabledIf(Qpdf.IS_PRESENT)
    void aDeletedValueGoesEvenIfTheFormHasLostTrackOfItsField() throws Exception {
        Path source = EntangledPdf.create()
                .with(pdf -> {
                    COSDictionary form =
                            pdf.getDocumentCatalog().getAcroForm(null).getCOSObject();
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
                })
                .save(folder.resolve("source.pdf"));

        Path file = write(Assemble.Purpose.DOCUMENT, input(source, 3, ""), 0, 2);

        assertThat(Qpdf.everythingIn(file)).contains("kept value").doesNotContain("SECRET");
    }

    @ParameterizedTest
    @CsvSource({"40,false", "128,false", "128,true", "256,true"})
    void bothPasswordsStillOpenAnEncryptedFile(int bits, boolean aes) throws Exception {
        StandardProtectionPolicy policy = new StandardProtectionPolicy("owner", "user", new AccessPermission(0));
        policy.setEncryptionKeyLength(bits);
        policy.setPreferAES(aes);
        Path source = EntangledPdf.create().with(pdf -> pdf.protect(policy)).save(folder.resolve("locked.pdf"));

        Path file = write(Assemble.Purpose.DOCUMENT, input(source, 3, "user"), 1, 2);

        assertThatThrownBy(() -> Loader.loadPDF(file.toFile(), "")).isInstanceOf(InvalidPasswordException.class);
        for (String password : List.of("user", "owner")) {
            try (PDDocument saved = Loader.loadPDF(file.toFile(), password)) {
                assertThat(saved.getDocumentInformation().getTitle()).isEqualTo("A title");
                assertThat(new String(saved.getPage(1).getContents().readAllBytes(), ISO_8859_1))
                        .contains("last text");
                assertThat(saved.getCurrentAccessPermission().canPrint()).isEqualTo(password.equals("owner"));
            }
        }
    }

    @Test
    void aFileWithOtherPagesThanWereCountedIsRefused() throws Exception {
        Path source = new TestPdf().coloured(2).save(folder.resolve("source.pdf"));

        assertThatThrownBy(() -> write(Assemble.Purpose.DOCUMENT, input(source, 3, ""), 0))
                .isInstanceOf(PdfException.class)
                .hasMessageContaining("list of pages is damaged");
    }

    @Test
    void pagesKeepWhatTheyInheritedAndTheirLabels() throws Exception {
        Path source = RawPdf.withPages("/PageLabels<</Nums[0<</S/r>>2<</S/D/P(A-)>>]>>", "", "/Rotate 90", "")
                .save(folder.resolve("source.pdf"));

        Path file = write(Assemble.Purpose.DOCUMENT, input(source, 3, ""), 2, 1);

        try (PDDocument saved = Loader.loadPDF(file.toFile())) {
            assertThat(saved.getDocumentCatalog().getPageLabels().getLabelsByPageIndices())
                    .containsExactly("A-1", "ii");
            assertThat(saved.getPage(1).getRotation()).isEqualTo(90);
            assertThat(saved.getPage(1).getMediaBox().getHeight()).isEqualTo(842);
        }
    }

    @Test
    void anExtractKeepsOnlyTheScriptsThatItsFieldsCall() throws Exception {
        for (String call : List.of("addUp()", "other()")) {
            Path source = new ScriptedForm()
                    .total("total", "", call)
                    .withFunctions("function addUp() {}")
                    .save(folder.resolve("source.pdf"));

            try (PDDocument saved = Loader.loadPDF(
                    write(Assemble.Purpose.EXTRACT, input(source, 1, ""), 0).toFile())) {
                assertThat(saved.getDocumentCatalog().getNames().getJavaScript() != null)
                        .isEqualTo(call.equals("addUp()"));
            }
        }
    }

    @Test
    void aFlatCopyDoesNotShowTheOldAppearanceOfAClearedField() throws Exception {
        Path source = RawPdf.withPages("/AcroForm<</Fields[5 0 R]/NeedAppearances true>>", "/Annots[5 0 R]")
                .object("<</Subtype/Widget/F 4/FT/Tx/T(a)/Rect[9 9 99 29]/AP<</N 6 0 R>>>>")
                .stream("/BBox[0 0 90 20]/Resources<</Font<</F 3 0 R>>>>", "BT /F 9 Tf 2 5 Td (Old) Tj ET")
                .save(folder.resolve("source.pdf"));

        try (PDDocument saved = Loader.loadPDF(
                write(Assemble.Purpose.FLAT_COPY, input(source, 1, ""), 0).toFile())) {
            assertThat(new PDFTextStripper().getText(saved)).doesNotContain("Old");
        }
    }

    @Test
    void aPrintJobHasNothingOfALayerThatIsOff() throws Exception {
        Path job = print("BT /F 9 Tf 9 99 Td (shown) Tj /OC /B BDC 0 -20 Td (hidden) Tj EMC 0 -20 Td (below) Tj ET");

        try (PDDocument printed = Loader.loadPDF(job.toFile())) {
            assertThat(new PDFTextStripper().getText(printed))
                    .contains("shown", "below")
                    .doesNotContain("hidden");
            assertThat(printed.getDocumentCatalog().getOCProperties()).isNull();
        }
    }

    @Test
    void aPrintJobIsRefusedIfTextWouldMoveIntoTheGapOfHiddenText() {
        assertThatThrownBy(() -> print("BT /F 9 Tf 9 99 Td /OC /B BDC (hidden) Tj EMC (after) Tj ET"))
                .isInstanceOf(PdfException.class)
                .hasMessageContaining("text would move");
    }

    /** The layer {@code /B} is off. */
    private Path print(String content) throws Exception {
        Path source = RawPdf.withPages(
                        "/OCProperties<</OCGs[6 0 R]/D<</OFF[6 0 R]>>>>",
                        "/Contents 5 0 R/Resources<</Font<</F 3 0 R>>/Properties<</B 6 0 R>>>>")
                .stream("", content)
                .object("<</Type/OCG/Name(Answers)>>")
                .save(folder.resolve("source.pdf"));
        Path job = folder.resolve("job.pdf");
        try (OutputStream out = Files.newOutputStream(job)) {
            Assembler.print(
                    new Print(
                            Assemble.whole(input(source, 1, ""), Assemble.Purpose.EXTRACT),
                            List.of(LayerChoice.AS_IN_FILE),
                            new PrintLayout(PageSize.LETTER, true, PrintOptions.PLAIN, false)),
                    out);
        }
        return job;
    }

    private static Assemble.Input input(Path file, int pages, String password) {
        return new Assemble.Input(new Open(file.toString(), "", password), pages, "", FileEdits.NONE);
    }

    private Path write(Assemble.Purpose purpose, Assemble.Input input, int... indexes) throws Exception {
        List<Assemble.Slot> slots = IntStream.of(indexes)
                .mapToObj(index -> new Assemble.Slot(0, index, Rotation.NONE))
                .toList();
        Path file = folder.resolve("written.pdf");
        try (OutputStream out = Files.newOutputStream(file)) {
            Assembler.assemble(Assemble.of(List.of(input), slots, purpose), out);
        }
        return file;
    }
}
