package dev.riffle.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.geometry.Rotation;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.testing.Programs;
import dev.riffle.testing.Scans;
import dev.riffle.testing.TestPdf;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;

@EnabledIf(Scans.CAN_BE_READ)
class OcrCommandTest extends CommandFixture {
    private static final String STAMP = "BT /F 9 Tf 400 20 Td (Filed 2027) Tj ET";

    @Test
    void scansAreFoundWhicheverWayUpAndTheirPicturesStayByteForByte() throws Exception {
        TestPdf pdf = new TestPdf();
        for (Rotation turn : Rotation.values()) {
            pdf.scanOf(turn, turn == Rotation.NONE ? STAMP : "", Scans.statement());
        }
        Path file = save(pdf.text("Typed already").scanOf(Rotation.NONE, ""), "scans.pdf");
        Path out = folder.resolve("out.pdf");

        assertThat(riffle("ocr", file, "--out", out, "--language", "EN"))
                .isEqualTo(new Result(0, "Read pages 1-4\nLeft pages 5-6: nothing to recognise\n", ""));

        assertThat(riffle("find", out, "was taken in March").out().lines()).hasSize(4);
        assertThat(riffle("find", out, "Filed").out().lines()).hasSize(1);
        assertThat(Programs.say("pdftotext", out, "-").split("waited for the last ferry", -1))
                .hasSize(5);
        assertThat(Programs.say("pdftotext", "-l", 1, "-bbox", out, "-"))
                .containsPattern(
                        "xMin=\"7[12]\\.\\d+\" yMin=\"7[0-3]\\.\\d+\" xMax=\"9[1-4]\\.\\d+\" yMax=\"8[3-6]\\.\\d+\">The<");
        assertThat(picturesIn(out)).isEqualTo(picturesIn(file));
        assertThat(riffle("ocr", out, "--out", out).out()).contains("Left pages 1-4: recognised before");
    }

    @Test
    void aMissingLanguageNamesItsPackageAndNothingIsWritten() throws Exception {
        Path out = folder.resolve("out.pdf");

        Result result = riffle(
                "ocr",
                save(new TestPdf().scanOf(Rotation.NONE, "", "Word"), "scan.pdf"),
                "--out",
                out,
                "--language",
                "eng+no_such");

        assertThat(result.status()).isOne();
        assertThat(result.err()).contains("tesseract-ocr-no-such");
        assertThat(out).doesNotExist();
    }

    @Test
    void aTiltedScanANoticeAndAScannersRemarkDoNotKeepAPageFromBeingReadAndScribblesAreTold() throws Exception {
        Random random = new Random(1);
        String scribbles = IntStream.range(0, 300)
                .mapToObj(at -> String.format(
                        Locale.ROOT,
                        "q 1 0 0 1 %d %d cm 0 0 m %d 20 %d -9 8 9 c S Q ",
                        60 + at % 30 * 14,
                        700 - at / 30 * 30,
                        random.nextInt(12),
                        random.nextInt(12)))
                .collect(Collectors.joining());
        Path file = save(
                new TestPdf()
                        .scanOf(Rotation.NONE, "", Scans.statement())
                        .withLast(page -> tilt(page))
                        .scanOf(
                                Rotation.NONE,
                                "BT /F 7 Tf 9 TL 72 90 Td "
                                        + "(This copy was supplied by the archive for private study, and may not be passed on to others.) ' "
                                                .repeat(6)
                                        + "ET",
                                Scans.statement())
                        .scanOf(
                                Rotation.NONE,
                                "BT 3 Tr /F 8 Tf 72 20 Td (Scanned by Pocketscan) Tj ET",
                                Scans.statement())
                        .page(PDRectangle.A4, scribbles),
                "scans.pdf");
        Path out = folder.resolve("out.pdf");

        Result result = riffle("ocr", file, "--out", out);

        assertThat(result.out()).isEqualTo("Read pages 1-3\n");
        assertThat(result.err()).contains("page 4: unread");
        assertThat(riffle("find", out, "was taken in March at the harbour office")
                        .out()
                        .lines())
                .hasSize(3);
        assertThat(riffle("ocr", out, "--out", out, "--pages", "2", "--again").out())
                .isEqualTo("Read page 2\n");
        assertThat(Programs.say("pdftotext", out, "-").split("Quillfeather", -1))
                .hasSize(4);
    }

    /** By four degrees. */
    private static void tilt(PDPage page) throws IOException {
        page.getCOSObject()
                .setItem(
                        COSName.CONTENTS,
                        Cos.stream(("0.9976 -0.0698 0.0698 0.9976 -40 0 cm "
                                        + new String(Cos.contentOf(page.getCOSObject()), ISO_8859_1))
                                .getBytes(ISO_8859_1)));
    }

    private static List<String> picturesIn(Path file) throws IOException {
        List<String> pictures = new ArrayList<>();
        try (PDDocument pdf = org.apache.pdfbox.Loader.loadPDF(file.toFile())) {
            for (PDPage page : pdf.getPages()) {
                COSStream picture = Cos.dictionary(page.getResources().getCOSObject(), COSName.XOBJECT)
                        .getCOSStream(COSName.getPDFName("X"));
                pictures.add(
                        picture == null
                                ? "none"
                                : Integer.toString(Arrays.hashCode(
                                        picture.createRawInputStream().readAllBytes())));
            }
        }
        return pictures;
    }
}
