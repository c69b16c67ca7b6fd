package dev.riffle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.geometry.Rotation;
import dev.riffle.testing.Judge;
import dev.riffle.testing.Programs;
import dev.riffle.testing.Qpdf;
import dev.riffle.testing.RawPdf;
import dev.riffle.testing.Reader;
import dev.riffle.testing.Scans;
import dev.riffle.testing.TestPdf;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;

@EnabledIf(Reader.ARE_PRESENT)
class RedactCommandTest extends CommandFixture {
    private static final String SHARED = "/Resources<</Font<</F 3 0 R>>/XObject<</Head 9 0 R>>>>";

    @Test
    void aNameIsGoneFromEveryPlaceThatFilesKeepOneAndTheRestIsStillFound() throws Exception {
        Path file = RawPdf.withPages(
                        "/Outlines<</First 12 0 R/Last 12 0 R>>/Metadata 13 0 R/AcroForm<</DA(/Helv 0 Tf 0 g)/Fields[10 0 R]>>"
                                + "/Names<</Dests<</Names[(quillfeather-said)[4 0 R/Fit]]>>/EmbeddedFiles<</Names[(a.txt)<</EF<</F 14 0 R>>>>]>>>>"
                                + "/StructTreeRoot<</K[<</S/P/Pg 4 0 R/K 0/ActualText(Quill feather)>><</S/Figure/Pg 6 0 R/K 0/Alt(Miss QUILLFEATHER)>>]>>",
                        SHARED + "/Contents 7 0 R/Thumb 14 0 R/Rotate 90/CropBox[20 20 580 830]",
                        SHARED + "/Contents 7 0 R",
                        SHARED
                                + "/Contents 8 0 R/Annots[10 0 R<</Subtype/Text/Rect[9 9 29 29]/T(Qu\\355llfeather)/Contents(Ask Quillfeather now)/RC(<b>Quill</b>feather)>>"
                                + "<</Subtype/Link/Rect[50 50 90 70]/A<</S/URI/URI(https://example.org/%51uillfeather)>>>><</Subtype/Link/Rect[50 90 90 99]/Dest(quillfeather-said)>>]")
                .stream(
                        "",
                        "/Head Do BT /F 14 Tf 72 700 Td (Statement of Quillfeather, taken in March.) Tj 3 Tr 0 -40 Td (Quillfeather, unseen) Tj ET")
                .stream("", "BT /F 14 Tf 72 700 Td (An unmarked page) Tj ET")
                .stream(
                        "/Subtype/Form/BBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>>>",
                        "BT /F 20 Tf 72 780 Td (Quillfeather and Sons) Tj ET")
                .object(
                        "<</Subtype/Widget/F 4/FT/Tx/T(name)/V(A. Quillfeather)/Rect[100 500 300 530]/AP<</N 11 0 R>>>>")
                .stream("/Subtype/Form/BBox[0 0 200 30]", "BT /F 12 Tf 2 9 Td [(A. Quill)-5(feather)] TJ ET")
                .object("<</Title(Quillfeather speaks)/Dest(quillfeather-said)>>")
                .stream("/Type/Metadata", "<x:xmpmeta xmlns:x='adobe:ns:meta/'>Quillfeather</x:xmpmeta>")
                .stream("", "Quillfeather's own notes")
                .save(folder.resolve("secrets.pdf"), "1.7", "/Info<</Author(Quillfeather)/Title(Harbour)>>");
        Path out = folder.resolve("out.pdf");

        assertThat(riffle("redact", file, "--text", "quillfeather", "--out", out))
                .isEqualTo(new Result(
                        0,
                        "quillfeather: 6 hits on the pages, and 2 in fields and notes\n",
                        "riffle: " + out + ": also removed: 1 link, 1 attachment\n"));

        assertIsNowhereIn(out);
        assertThat(riffle("find", out, "taken in March").out().lines()).hasSize(2);
        assertThat(Qpdf.everythingIn(out))
                .contains("(An unmarked page)", "(Ask ***** now)", "(***** speaks)", "(Harbour)", "/Link");
    }

    @Test
    @EnabledIf(Scans.CAN_BE_READ)
    void aScanIsRecognisedAndKeepsItsResolutionItsSizeAndItsPassword() throws Exception {
        Path file = save(
                new TestPdf()
                        .text("Quillfeather")
                        .scanOf(Rotation.NONE, "BT /F 9 Tf 400 20 Td (Filed) Tj ET", Scans.statement())
                        .locked("key"),
                "scan.pdf");
        Path password = Files.writeString(folder.resolve("password"), "key");
        Path out = folder.resolve("out.pdf");

        assertThat(riffle("redact", file, "--text", "Quillfeather", "--out", out, "--password-file", password))
                .isEqualTo(new Result(0, "Quillfeather: 2 hits on the pages\n", ""));

        assertThat(riffle("info", out).err()).contains("password");
        Qpdf.run("--password=key", "--decrypt", "--replace-input", out);
        Qpdf.run("--password=key", "--decrypt", "--replace-input", file);
        assertIsNowhereIn(out);
        assertThat(Programs.say("pdftotext", out, "-")).contains("taken in March");
        assertThat(pictureOnPage2(out).subList(3, 5))
                .isEqualTo(pictureOnPage2(file).subList(3, 5));
        assertThat(Files.size(out)).isLessThan(Files.size(file) * 6 / 5 + 10_000);
    }

    /** A language that is not installed stands for a machine without Tesseract. */
    @Test
    void whatCannotBeRecognisedIsRefusedUnlessTheTextAloneWillDo() throws Exception {
        Path file = save(new TestPdf().text("Quillfeather").scanOf(Rotation.NONE, "", Scans.statement()), "scan.pdf");
        Path out = folder.resolve("out.pdf");

        Result refused = riffle("redact", file, "--text", "Quillfeather", "--out", out, "--language", "no_such");
        assertThat(refused.status()).isOne();
        assertThat(refused.err()).contains("page 2 could not be searched", "--text-alone");
        assertThat(out).doesNotExist();

        Result written =
                riffle("redact", file, "--text", "Quillfeather", "--out", out, "--language", "no_such", "--text-alone");
        assertThat(written.status()).isZero();
        assertThat(written.err()).contains("only the text was searched on page 2");
    }

    @Test
    void aRebuiltPageKeepsNoWordThatCannotBeSeenAndOtherBlackBoxesAreTold() throws Exception {
        String hidden =
                "BT /F 12 Tf 72 700 Td (Locker 4471) Tj 0 -20 Td (Gate 9035) Tj 0 -20 Td (Old 5150) Tj ET 70 676 120 16 re f "
                        + "1 g 70 656 120 16 re f BT /F 12 Tf 72 640 Td (White 7007) Tj 0 g 0 20 Td (New price) Tj ET /OC/H BDC BT /F 12 Tf 72 660 Td (Draft 6628) Tj ET EMC ";
        String entries = "/Resources<</Font<</F 3 0 R>>/Properties<</H 8 0 R>>>>"
                + "/Annots[<</Subtype/Highlight/F 4/C[0 0 0]/Rect[70 696 190 712]/QuadPoints[70 712 190 712 70 696 190 696]>>]";
        Path file = RawPdf.withPages(
                        "/OCProperties<</OCGs[8 0 R]/D<</OFF[8 0 R]>>>>",
                        entries + "/Contents 6 0 R",
                        entries + "/Contents 7 0 R")
                .stream("", hidden + "BT /F 12 Tf 72 720 Td (Orla Quillfeather signed) Tj ET")
                .stream("", hidden + "BT /F 12 Tf 72 720 Td (Orla left) Tj ET")
                .object("<</Type/OCG/Name(Draft)>>")
                .save(folder.resolve("covered.pdf"));
        Path out = folder.resolve("out.pdf");

        Result result = riffle("redact", file, "--text", "Orla Quillfeather", "--out", out);

        assertThat(Programs.say("pdftotext", "-l", 1, out, "-").strip().split("\\s+", 0))
                .containsExactly("signed", "New", "price");
        assertThat(result.err()).contains("beneath black boxes on page 2,", "“Orla” still appears on page 2");
    }

    @Test
    void numbersAndAddressesGoWholeFromPagesFieldsAndLinks() throws Exception {
        Path file = RawPdf.withPages(
                        "/AcroForm<</DA(/Helv 0 Tf 0 g)/Fields[5 0 R]>>",
                        "/Contents 6 0 R/Annots[5 0 R<</Subtype/Link/Rect[50 50 90 70]/A<</S/URI/URI(mailto:vey@example.org)>>>>]")
                .object("<</Subtype/Widget/F 4/FT/Tx/T(phone)/V(Ring 07700 900 754)/Rect[100 500 300 530]>>")
                .stream("", "BT /F 12 Tf 72 700 Td (The office is on 01632 960 001, file AB-1234.) Tj ET")
                .save(folder.resolve("phones.pdf"));
        Path out = folder.resolve("out.pdf");

        assertThat(riffle("redact", file, "--find", "Email, phone", "--regex", "AB-\\d+", "--out", out)
                        .out())
                .contains("telephone numbers: 1 hit on the pages, and 1 in fields and notes", "AB-\\d+: 1 hit");

        assertThat(Judge.tracesIn(out, Pattern.compile("07700|900 754|01632|AB-1234|vey@")))
                .isEmpty();
        assertThat(Qpdf.everythingIn(out)).contains("(Ring *****)");
    }

    @Test
    void aSlantedNameTakesFewOtherWordsAndAFullPageStaysSmall() throws Exception {
        String prose =
                "(The harbour committee met on Tuesday to review the repairs, as it does in most weeks of the year.) ' "
                        .repeat(55);
        Path file = RawPdf.withPages("", "/Contents 5 0 R").stream(
                        "",
                        "BT /F 11 Tf 13 TL 50 800 Td " + prose
                                + "0.7 g /F 40 Tf .707 .707 -.707 .707 130 250 Tm (Copy for Quillfeather) Tj ET")
                .save(folder.resolve("slanted.pdf"));
        Path out = folder.resolve("out.pdf");

        assertThat(riffle("redact", file, "--text", "Quillfeather", "--out", out, "--language", "no_such")
                        .status())
                .isZero();

        assertThat(Programs.say("pdftotext", out, "-").split("\\s+", 0)).hasSizeBetween(55 * 19 - 50, 55 * 19 + 10);
        assertThat(Files.size(out)).isLessThan(100_000);
    }

    @Test
    void aValueOrATextThatIsWrittenOtherwiseThanItIsShownGoesToo() throws Exception {
        Path file = RawPdf.withPages(
                        "/AcroForm<</DA(/Helv 0 Tf 0 g)/Fields[5 0 R]>>",
                        "/Contents 8 0 R/Annots[5 0 R<</Subtype/Stamp/F 4/Rect[100 400 300 430]/AP<</N 7 0 R>>>>]")
                .object("<</Subtype/Widget/F 4/FT/Tx/T(number)/V(987654321)/Rect[100 500 300 530]/AP<</N 6 0 R>>>>")
                .stream("/Subtype/Form/BBox[0 0 200 30]", "BT /F 12 Tf 2 9 Td (987-65-4321) Tj ET")
                .stream(
                        "/Subtype/Form/BBox[0 0 200 30]/Resources<</Font<</G<</Subtype/Type1/BaseFont/Helvetica/Encoding<</Differences[65/Q/u/i/l]>>>>>>>>",
                        "BT /G 12 Tf 2 9 Td (ABCDD) Tj ET")
                .stream("", "/Figure<</Alt(Quill at home)>>BDC BT /F 14 Tf 72 700 Td (A caption) Tj ET EMC")
                .save(folder.resolve("coded.pdf"));
        Path out = folder.resolve("out.pdf");

        assertThat(riffle("redact", file, "--text", "Quill", "987-65-4321", "--out", out)
                        .err())
                .endsWith("also removed: 1 stamp\n");

        assertIsNowhereIn(out);
        assertThat(Qpdf.everythingIn(out)).doesNotContain("987654321", "987-65");
        assertThat(Programs.say("pdftotext", out, "-")).contains("A caption");
    }

    @Test
    void findingNothingIsNoSuccess() throws Exception {
        Path out = folder.resolve("out.pdf");

        Result result = riffle(
                "redact",
                save(new TestPdf().text("An annual report"), "report.pdf"),
                "--text",
                "report",
                "Ann",
                "--out",
                out);

        assertThat(result.status()).isOne();
        assertThat(result.err()).contains("“Ann” was not found");
        assertThat(out).doesNotExist();
    }

    private static void assertIsNowhereIn(Path file) throws Exception {
        assertThat(Judge.tracesIn(file, Pattern.compile("(?i)quill|feather"))).isEmpty();
    }

    /** The columns that pdfimages lists for it. */
    private static List<String> pictureOnPage2(Path file) throws Exception {
        return List.of(Programs.say("pdfimages", "-list", "-f", 2, file)
                .lines()
                .toList()
                .get(2)
                .strip()
                .split("\\s+", 0));
    }
}
