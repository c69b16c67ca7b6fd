package dev.riffle.app;

import static dev.riffle.testing.Conditions.eventually;
import static dev.riffle.testing.TestPdf.BLUE;
import static dev.riffle.testing.TestPdf.RED;
import static dev.riffle.testing.TestPdf.WHITE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.app.actions.Action;
import dev.riffle.document.export.FileStems;
import dev.riffle.document.print.Paper;
import dev.riffle.document.print.PrintSettings;
import dev.riffle.document.print.PrintTarget;
import dev.riffle.document.print.Printing;
import dev.riffle.jobs.BackgroundQueue;
import dev.riffle.model.PageRanges;
import dev.riffle.model.geometry.Area;
import dev.riffle.testing.CupsServer;
import dev.riffle.testing.Fx;
import dev.riffle.testing.OtherReader;
import dev.riffle.testing.Qpdf;
import dev.riffle.testing.RawPdf;
import dev.riffle.testing.Reader;
import dev.riffle.testing.TestPdf;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PrintingTest extends WindowFixture {
    @Test
    void theDialogShowsASheetAndPrintsARangeToAPdfFile() throws Exception {
        Path file = open(new TestPdf().endless().text("second").text("third"));

        robot.push(KeyCode.SHORTCUT, KeyCode.P);
        onScreen(() -> assertThat(((TextField) find(".form .text-field")).getSelectedText())
                .isNotEmpty());
        // Never the printer of whoever runs the tests.
        Fx.run(() ->
                ((ChoiceBox<?>) find(".form .choice-box")).getSelectionModel().selectLast());
        robot.write("2-3", 0);
        onScreen(() -> assertThat(texts()).anyMatch(text -> text.startsWith("1 of 2, at ")));
        onScreen(() -> assertThat(sheets(find(".print-preview"))).hasSize(1).noneMatch(is("waiting")));
        robot.push(KeyCode.ENTER);

        Path printed = file.resolveSibling(FileStems.of(file) + " printed.pdf");
        onScreen(() -> assertThat(texts()).contains("Printed 2 pages to " + printed));
        assertThat(OtherReader.text(printed).lines()).containsExactly("second", "third");
    }

    @Test
    void theDialogFollowsTheFilesWishForItsTrueSize() throws Exception {
        open(RawPdf.withPages("/ViewerPreferences<</PrintScaling/None>>", "").save(folder.resolve("label.pdf")));

        robot.push(KeyCode.SHORTCUT, KeyCode.P);

        onScreen(
                () -> assertThat(texts()).contains("Actual size").anyMatch(text -> text.startsWith("1 of 1, at 100%")));
    }

    @Test
    @EnabledIf(CupsServer.IS_PRESENT)
    void cupsGetsTextAsTextAndEveryOption() throws Exception {
        open(new TestPdf()
                .text("first")
                .text("second")
                .text("third")
                .with(document -> document.protect(new StandardProtectionPolicy("owner", "", new AccessPermission()))));
        try (CupsServer cups = new CupsServer(folder.resolve("cups"))) {
            PrintSettings settings = new PrintSettings(
                    cups.printer(),
                    PageRanges.parse("1,3"),
                    Paper.LEGAL,
                    true,
                    PrintSettings.Sides.TWO_SIDED_SHORT_EDGE,
                    3);

            assertThat(start(settings).get()).isEqualTo("2 printed");

            Path job = cups.documents().get(0);
            assertThat(OtherReader.text(job).lines()).containsExactly("first", "third");
            assertThat(Files.readString(job, ISO_8859_1)).doesNotContain("/Encrypt");
            assertThat(OtherReader.picture(job, 0).getHeight()).isEqualTo(1008);
            eventually(() -> assertThat(cups.attributes())
                    .containsPattern("(?s)sides..two-sided-short-edge")
                    .containsPattern("(?s)media..Legal")
                    .containsPattern("(?s)PageSize..Legal")
                    .containsPattern("(?s)Duplex..DuplexTumble")
                    .containsPattern("(?s)multiple-document-handling..separate-documents-collated-copies")
                    .containsPattern("(?s)print-scaling..none")
                    .contains("copies\0\4\0\0\0\3"));
        }
    }

    @Test
    @EnabledIf(CupsServer.IS_PRESENT)
    void aJobThatIsStoppedNearItsEndSendsNothing() throws Exception {
        // A file that cannot be rewritten goes as pictures, and the last of these never ends.
        open(new TestPdf().coloured(3).endless().pureXfa());
        try (CupsServer cups = new CupsServer(folder.resolve("cups"))) {
            Future<String> result = start(onA4(cups.printer(), true));
            onScreen(() -> assertThat(texts()).anyMatch(text -> text.startsWith("Printing 3 of 4 pages")));

            robot.push(KeyCode.ESCAPE);

            assertThat(result.get()).isEqualTo("it was stopped");
            assertThat(cups.documents()).isEmpty();
        }
    }

    @Test
    @EnabledIf(CupsServer.IS_PRESENT)
    void aJobThatIsStoppedWhileItIsRewrittenSendsNothing() throws Exception {
        open(new TestPdf().text("only"));
        awaitRest();
        try (CupsServer cups = new CupsServer(folder.resolve("cups"))) {
            PrintSettings settings = onA4(cups.printer(), true);

            Future<String> result = Fx.get(() -> {
                Future<String> started = startHere(settings);
                document().stop();
                return started;
            });

            assertThat(result.get()).isEqualTo("it was stopped");
            assertThat(cups.documents()).isEmpty();
        }
    }

    @Test
    void fieldsAndMarksArePrintedAsTheirFlagsSay() throws Exception {
        String field = "<</Subtype/Widget/FT/Tx/T(f%1$d)/F %1$d/Rect[50 %2$d 250 %3$d]/AP<</N %4$d 0 R>>>>";
        RawPdf pdf = RawPdf.withPages(
                "",
                "/Annots[" + field.formatted(4, 700, 720, 5) + field.formatted(0, 600, 620, 6)
                        + field.formatted(36, 500, 520, 7)
                        + "<</Subtype/Widget/FT/Tx/T(bare)/F 4/V(TYPED IN)/Rect[50 400 250 420]>><</Subtype/Polygon/F 4/Rect[100 100 300 300]/Vertices[100 100 300 100 200 300]/IC[1 0 0]>>]");
        for (String words : List.of("BOTH", "SCREEN ONLY", "PAPER ONLY")) {
            pdf.stream("/BBox[0 0 200 20]/Resources<</Font<</F 3 0 R>>>>", "BT /F 12 Tf 2 5 Td (" + words + ") Tj ET");
        }
        open(pdf.save(folder.resolve("flags.pdf")));

        Path printed = print(false);

        assertThat(OtherReader.text(printed).lines()).containsExactly("BOTH", "PAPER ONLY", "TYPED IN");
        assertThat(OtherReader.picture(printed, 0).getRGB(200, 842 - 150)).isEqualTo(RED);
    }

    @Test
    void aFontOfGlyphNumbersThatIsNotIncludedGoesAsAPicture() throws Exception {
        open(RawPdf.withPages(
                        "",
                        "/Contents 5 0 R/Resources<</Font<</F<</Subtype/Type0/BaseFont/Arial/Encoding/Identity-H/DescendantFonts[<</Subtype/CIDFontType2/BaseFont/Arial>>]>>>>>>")
                .stream("", "BT /F 20 Tf 99 99 Td <0024> Tj ET")
                .save(folder.resolve("named.pdf")));

        assertThat(Files.readString(print(true), ISO_8859_1)).contains("/Image").doesNotContain("Arial");
    }

    @Test
    void layersArePrintedAsTheyAreSwitched() throws Exception {
        open(RawPdf.withLayers("").save(folder.resolve("plan.pdf")));
        onScreen(() -> assertThat(document().layers().list()).isPresent());
        Fx.run(() -> document()
                .layers()
                .list()
                .orElseThrow()
                .forEach(layer -> document().layers().set(layer, !layer.on())));

        Path printed = print(true);

        BufferedImage sheet = OtherReader.picture(printed, 0);
        assertThat(List.of(sheet.getRGB(150, 400), sheet.getRGB(450, 400))).containsExactly(WHITE, RED);
        try (PDDocument job = Loader.loadPDF(printed.toFile())) {
            assertThat(job.getDocumentCatalog().getOCProperties()).isNull();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "/NeedsRendering true"})
    void aWidePageInItsOwnUnitsIsTurnedAndKeepsItsTrueSizeAlsoAsAPicture(String catalog) throws Exception {
        // Six by four inches, cut out of something larger and turned by the file. Its left half is blue.
        open(
                RawPdf.withPages(catalog, "/UserUnit 72/MediaBox[0 0 9 9]/CropBox[1 1 5 7]/Rotate 90/Contents 5 0 R")
                        .stream("", "1 0 0 rg 0 0 9 9 re f 0 0 1 rg 0 0 9 4 re f")
                        .save(folder.resolve("card.pdf")));

        BufferedImage sheet = OtherReader.picture(print(false), 0);

        assertThat(Stream.of(421 - 220, 421 - 212, 421 + 212, 421 + 220).map(y -> sheet.getRGB(297, y)))
                .containsExactly(WHITE, RED, BLUE, WHITE);
        assertThat(Stream.of(297 - 148, 297 - 140).map(x -> sheet.getRGB(x, 300)))
                .containsExactly(WHITE, RED);
    }

    @ParameterizedTest
    @CsvSource({"/CropBox[0 400 595 842], false", "/MediaBox[0 400 595 842], false", "/CropBox[20 20 575 822], true"})
    void whatACropHidesIsNotInAPrintedFile(String box, boolean staysText) throws Exception {
        open(RawPdf.withPages("", box + "/Contents 5 0 R").stream(
                        "", "0 5 m 9 5 l S BT /F 20 Tf 99 700 Td (shown) Tj 0 -600 Td (lower) Tj ET")
                .save(folder.resolve("cropped.pdf")));

        assertThat(Qpdf.everythingIn(print(true)).contains("lower")).isEqualTo(staysText);
    }

    @Test
    void aChartOfOnePathThatACropHidesIsNotInAPrintedFile() throws Exception {
        String chart = IntStream.range(0, 200)
                .mapToObj(x -> x + " " + (70 + x % 7) + " l ")
                .collect(Collectors.joining("", "123.25 77 m ", "S"));
        open(RawPdf.withPages("", "/CropBox[0 400 595 842]/Contents 5 0 R").stream("", chart)
                .save(folder.resolve("cropped.pdf")));

        assertThat(Qpdf.everythingIn(print(true))).doesNotContain("123.25");
    }

    @Test
    void textAfterHiddenTextKeepsItsPlace() throws Exception {
        open(withHiddenWord());

        BufferedImage sheet = OtherReader.picture(print(false), 0);

        assertThat(Reader.inkIn(sheet, Area.WHOLE).orElseThrow().left()).isGreaterThan(0.25);
    }

    @Test
    void aHitInALayerThatIsOffSaysSo() throws Exception {
        open(withHiddenWord());
        robot.push(KeyCode.SHORTCUT, KeyCode.F).write("word", 0);
        onScreen(() -> assertThat(texts()).contains("1 of 2", "This hit is in a layer that is off"));

        robot.push(KeyCode.ENTER);

        onScreen(() -> assertThat(texts()).contains("2 of 2").noneMatch(text -> text.startsWith("This hit")));
    }

    @Test
    void printingToAFileAsksBeforeItDropsAPassword() throws Exception {
        startOpening(new TestPdf()
                .text("secret")
                .with(document ->
                        document.protect(new StandardProtectionPolicy("owner", "key", new AccessPermission())))
                .save(folder.resolve("locked.pdf")));
        onScreen(() -> find(".password-field"));
        Fx.run(() -> document().opener().unlock("key"));
        onScreen(() -> assertThat(isOffered(Action.PRINT)).isTrue());
        robot.push(KeyCode.SHORTCUT, KeyCode.P);
        onScreen(() ->
                ((ChoiceBox<?>) find(".form .choice-box")).getSelectionModel().selectLast());
        robot.push(KeyCode.ENTER);

        press("Print unprotected");

        onScreen(() -> assertThat(folder.resolve("locked printed.pdf")).exists());
    }

    private Path withHiddenWord() throws IOException {
        return RawPdf.withPages(
                        "/OCProperties<</OCGs[6 0 R]/D<</OFF[6 0 R]>>>>",
                        "/Contents 5 0 R/Resources<</Font<</F 3 0 R>>/Properties<</A 6 0 R>>>>")
                .stream("", "BT /F 30 Tf 20 700 Td /OC /A BDC (hidden word ) Tj EMC (shown word) Tj ET")
                .object("<</Type/OCG/Name(Notes)>>")
                .save(folder.resolve("layers.pdf"));
    }

    private Path print(boolean fit) throws Exception {
        Path file = folder.resolve("printed.pdf");
        assertThat(start(onA4(new PrintTarget.PdfFile(file), fit)).get()).endsWith(" printed");
        return file;
    }

    private static PrintSettings onA4(PrintTarget target, boolean fit) {
        return new PrintSettings(target, PageRanges.ALL, Paper.A4, fit, PrintSettings.Sides.ONE_SIDED, 1);
    }

    private Future<String> start(PrintSettings settings) {
        return Fx.get(() -> startHere(settings));
    }

    private Future<String> startHere(PrintSettings settings) {
        CompletableFuture<String> result = new CompletableFuture<>();
        new Printing(document().context(), settings)
                .start(
                        new BackgroundQueue("print", loop),
                        pages -> result.complete(pages + " printed"),
                        result::complete);
        return result;
    }
}
