package dev.riffle.document;

import static dev.riffle.testing.Conditions.eventually;
import static dev.riffle.testing.TestPdf.BLUE;
import static dev.riffle.testing.TestPdf.RED;
import static dev.riffle.testing.TestPdf.WHITE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.document.print.PrintSettings;
import dev.riffle.document.print.PrintTarget;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PageKey;
import dev.riffle.model.PageRanges;
import dev.riffle.model.Paper;
import dev.riffle.model.PrintOptions;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.Comment;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkKinds;
import dev.riffle.testing.CupsServer;
import dev.riffle.testing.OtherReader;
import dev.riffle.testing.Qpdf;
import dev.riffle.testing.RawPdf;
import dev.riffle.testing.Reader;
import dev.riffle.testing.TestPdf;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a print job holds. */
class PrintedPagesTest extends SavingFixture {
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
                    3,
                    PrintOptions.PLAIN);

            assertThat(print(settings)).isEqualTo("2 printed");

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
        open(pdf.save(folder.resolve("flags.pdf")), "");

        Path printed = printToFile(false);

        assertThat(OtherReader.text(printed).lines()).containsExactly("BOTH", "PAPER ONLY", "TYPED IN");
        assertThat(OtherReader.picture(printed, 0).getRGB(200, 842 - 150)).isEqualTo(RED);
    }

    @Test
    void aFontOfGlyphNumbersThatIsNotIncludedGoesAsAPicture() throws Exception {
        open(
                RawPdf.withPages(
                                "",
                                "/Contents 5 0 R/Resources<</Font<</F<</Subtype/Type0/BaseFont/Arial/Encoding/Identity-H/DescendantFonts[<</Subtype/CIDFontType2/BaseFont/Arial>>]>>>>>>")
                        .stream("", "BT /F 20 Tf 99 99 Td <0024> Tj ET")
                        .save(folder.resolve("named.pdf")),
                "");

        assertThat(Files.readString(printToFile(true), ISO_8859_1))
                .contains("/Image")
                .doesNotContain("Arial");
    }

    @Test
    void layersArePrintedAsTheyAreSwitched() throws Exception {
        open(RawPdf.withLayers("").save(folder.resolve("plan.pdf")), "");
        awaitThat(() -> document.layers().list().isPresent());
        document.layers()
                .list()
                .orElseThrow()
                .forEach(layer -> document.layers().set(layer, !layer.on()));

        Path printed = printToFile(true);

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
                        .save(folder.resolve("card.pdf")),
                "");

        BufferedImage sheet = OtherReader.picture(printToFile(false), 0);

        assertThat(Stream.of(421 - 220, 421 - 212, 421 + 212, 421 + 220).map(y -> sheet.getRGB(297, y)))
                .containsExactly(WHITE, RED, BLUE, WHITE);
        assertThat(Stream.of(297 - 148, 297 - 140).map(x -> sheet.getRGB(x, 300)))
                .containsExactly(WHITE, RED);
    }

    @ParameterizedTest
    @CsvSource({"/CropBox[0 400 595 842], false", "/MediaBox[0 400 595 842], false", "/CropBox[20 20 575 822], true"})
    void whatACropHidesIsNotInAPrintedFile(String box, boolean staysText) throws Exception {
        open(
                RawPdf.withPages("", box + "/Contents 5 0 R").stream(
                                "", "0 5 m 9 5 l S BT /F 20 Tf 99 700 Td (shown) Tj 0 -600 Td (lower) Tj ET")
                        .save(folder.resolve("cropped.pdf")),
                "");

        assertThat(Qpdf.everythingIn(printToFile(true)).contains("lower")).isEqualTo(staysText);
    }

    @Test
    void aChartOfOnePathThatACropHidesIsNotInAPrintedFile() throws Exception {
        String chart = IntStream.range(0, 200)
                .mapToObj(x -> x + " " + (70 + x % 7) + " l ")
                .collect(Collectors.joining("", "123.25 77 m ", "S"));
        open(
                RawPdf.withPages("", "/CropBox[0 400 595 842]/Contents 5 0 R").stream("", chart)
                        .save(folder.resolve("cropped.pdf")),
                "");

        assertThat(Qpdf.everythingIn(printToFile(true))).doesNotContain("123.25");
    }

    @Test
    void textAfterHiddenTextKeepsItsPlace() throws Exception {
        open(RawPdf.withHiddenWord().save(folder.resolve("layers.pdf")), "");

        BufferedImage sheet = OtherReader.picture(printToFile(false), 0);

        assertThat(Reader.inkIn(sheet, Area.WHOLE).orElseThrow().left()).isGreaterThan(0.25);
    }

    /** A crop makes a job for a file go as pictures. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aBookletOfTheOddPagesHasThemInTheirPlacesWithoutComments(boolean asPictures) throws Exception {
        open(new TestPdf().coloured(5));
        Mark box = Mark.create(
                MarkKinds.HIGHLIGHT, Figure.filling(new Area(0.3, 0.3, 0.7, 0.7), 2, Rotation.NONE), 0, Comment.NONE);
        document.edit(new Edit.Annotate(Map.of(new PageKey(0, 0), PageEdits.putting(List.of(box)))));
        document.edit(new Edit.Crop(Map.of(new PageKey(0, 2), asPictures ? Area.WHOLE.inset(0.1) : Area.WHOLE)));
        Path file = folder.resolve("booklet.pdf");

        assertThat(print(new PrintSettings(
                        new PrintTarget.PdfFile(file),
                        PageRanges.ALL,
                        Paper.A5,
                        true,
                        PrintSettings.Sides.TWO_SIDED_SHORT_EDGE,
                        1,
                        new PrintOptions(PrintOptions.Subset.ODD, PrintOptions.PerSheet.BOOKLET, false))))
                .isEqualTo("3 printed");

        // The sheets are turned to the left, so the right-hand page is the upper one.
        assertThat(pagesIn(file)).isEqualTo(2);
        BufferedImage front = OtherReader.picture(file, 0);
        BufferedImage back = OtherReader.picture(file, 1);
        assertThat(List.of(
                        front.getRGB(210, 150), front.getRGB(210, 450), back.getRGB(210, 450), back.getRGB(210, 150)))
                .containsExactly(TestPdf.colourOf(0), TestPdf.WHITE, TestPdf.colourOf(2), TestPdf.colourOf(4));
    }
}
