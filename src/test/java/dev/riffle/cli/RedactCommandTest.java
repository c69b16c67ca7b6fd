package dev.riffle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.Rotation;
import dev.riffle.testing.Programs;
import dev.riffle.testing.Qpdf;
import dev.riffle.testing.RawPdf;
import dev.riffle.testing.Scans;
import dev.riffle.testing.TestPdf;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;

@EnabledIf(Scans.CAN_BE_READ)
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
                .isEqualTo(new Result(0, "quillfeather: 6 hits on the pages\n", ""));

        assertIsNowhereIn(out);
        assertThat(riffle("find", out, "taken in March").out().lines()).hasSize(2);
        assertThat(Qpdf.everythingIn(out))
                .contains("(An unmarked page)", "(Ask ***** now)", "(***** speaks)", "(Harbour)", "/Link");
    }

    @Test
    void aScanIsRefusedUntilItHasBeenRecognised() throws Exception {
        Path file = save(
                new TestPdf()
                        .text("Quillfeather")
                        .scanOf(Rotation.NONE, "BT /F 9 Tf 400 20 Td (Filed) Tj ET", Scans.statement())
                        .locked("key"),
                "scan.pdf");
        Path password = Files.writeString(folder.resolve("password"), "key");
        Path out = folder.resolve("out.pdf");

        Result refused = riffle("redact", file, "--text", "Quillfeather", "--out", out, "--password-file", password);
        assertThat(refused.status()).isOne();
        assertThat(refused.err()).contains("no text to search on page 2.");
        assertThat(out).doesNotExist();

        assertThat(riffle("ocr", file, "--out", file, "--password-file", password)
                        .status())
                .isZero();
        assertThat(riffle("redact", file, "--text", "Quillfeather", "--out", out, "--password-file", password)
                        .status())
                .isZero();
        assertThat(riffle("info", out).err()).contains("password");
        Qpdf.run("--password=key", "--decrypt", "--replace-input", out);
        assertIsNowhereIn(out);
        assertThat(Programs.say("pdftotext", out, "-")).contains("taken in March");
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
                .isEmpty();

        assertIsNowhereIn(out);
        assertThat(Qpdf.everythingIn(out)).doesNotContain("987654321", "987-65");
        assertThat(Programs.say("pdftotext", out, "-")).contains("A caption");
    }

    @Test
    void aPageNumberDoesNotMakeAPictureSearchable() throws Exception {
        Path file = RawPdf.withPages("", "/Contents 5 0 R").stream(
                        "",
                        "q 400 0 0 300 50 50 cm BI/W 1/H 1/BPC 8/CS/G ID x EI Q BT /F 9 Tf 500 20 Td (ABC000001) Tj ET")
                .save(folder.resolve("numbered.pdf"));

        assertThat(riffle("redact", file, "--text", "ABC000001", "--out", folder.resolve("out.pdf"))
                        .err())
                .contains("no text to search on page 1.");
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

    /** Neither in an object, nor in the text, nor in any picture. */
    private void assertIsNowhereIn(Path file) throws Exception {
        StringBuilder all = new StringBuilder(Qpdf.everythingIn(file))
                .append(Qpdf.run("--json", file))
                .append(Programs.say("pdftotext", file, "-"));
        Programs.run("pdfimages", "-png", file, folder.resolve("picture"));
        try (DirectoryStream<Path> pictures = Files.newDirectoryStream(folder, "picture-*.png")) {
            for (Path picture : pictures) {
                all.append(Programs.say("env", "OMP_THREAD_LIMIT=1", "tesseract", picture, "-"));
            }
        }
        assertThat(Pattern.compile("(?i)(quill|feather).{0,40}")
                        .matcher(all)
                        .results()
                        .map(MatchResult::group))
                .isEmpty();
    }
}
