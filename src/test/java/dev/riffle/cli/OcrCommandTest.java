package dev.riffle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.engine.child.objects.Cos;
import dev.riffle.model.Rotation;
import dev.riffle.testing.Programs;
import dev.riffle.testing.Scans;
import dev.riffle.testing.TestPdf;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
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
