package dev.riffle.cli;

import static dev.riffle.testing.Conditions.eventually;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.testing.Engines;
import dev.riffle.testing.TestPdf;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenderCommandTest extends CommandFixture {
    @Test
    void pagesAreWrittenSilentlyUnderPaddedNames() throws Exception {
        Path file = save(new TestPdf().coloured(12), "a report.v2.pdf");

        assertThat(render(file, "--pages", "2 – 3, 12-")).isEqualTo(new Result(0, "", ""));

        assertThat(written()).containsExactly("a report.v2-02.png", "a report.v2-03.png", "a report.v2-12.png");
        BufferedImage last = image("a report.v2-12.png");
        assertThat(List.of(last.getWidth(), last.getHeight(), last.getRGB(9, 9)))
                .containsExactly(181, 256, TestPdf.colourOf(11));
    }

    @ParameterizedTest
    @CsvSource({"png,png", "JPEG,jpg"})
    void colourAndGreyPagesReadBackAtTheResolutionAskedFor(String format, String extension) throws Exception {
        Path file = save(new TestPdf().quarters(720, 360).page(new PDRectangle(72, 72), "0 0 36 72 re f"), "a.pdf");

        assertThat(render(file, "--dpi", 300, "--format", format).status()).isZero();

        BufferedImage colour = image("a-1." + extension);
        assertThat(List.of(colour.getWidth(), colour.getHeight())).containsExactly(3000, 1500);
        assertThat(Stream.of(colour.getRGB(9, 9), colour.getRGB(2990, 9), colour.getRGB(9, 1490))
                        .map(rgb -> rgb & 0xF8F8F8))
                .containsExactly(0xF80000, 0x00F800, 0x0000F8);
        BufferedImage grey = image("a-2." + extension);
        assertThat(List.of(grey.getRGB(9, 9), grey.getRGB(290, 290))).containsExactly(TestPdf.BLACK, TestPdf.WHITE);
    }

    @Test
    void inputsWithTheSameStemKeepTheirOwnImages() throws Exception {
        Path first = save(new TestPdf().filled(TestPdf.RED), "x/report.pdf");
        Path second = save(new TestPdf().filled(TestPdf.GREEN), "y/Report.pdf");
        Path third = save(new TestPdf().filled(TestPdf.BLUE), "report~2.pdf");

        assertThat(render(first, second, third, first).status()).isZero();

        assertThat(written()).containsExactly("Report~3-1.png", "report-1.png", "report~2-1.png");
        assertThat(image("Report~3-1.png").getRGB(9, 9)).isEqualTo(TestPdf.GREEN);
    }

    @Test
    void badPagesAndFilesAreReportedAndTheRestIsWritten() throws Exception {
        Path file = save(new TestPdf().coloured(1).endless().coloured(1), "a.pdf");
        Path missing = folder.resolve("missing.pdf");

        Result result = render(missing, file, "--timeout", 2, "--pages", "1-3,7");

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err().lines())
                .containsExactlyInAnyOrder(
                        "riffle: " + missing + ": there is no such file",
                        "riffle: " + file + ": '7' is past the end, as there are only 3 pages",
                        "riffle: " + file + ": page 2: it took longer than 2 s");
        assertThat(written()).containsExactly("a-1.png", "a-3.png");
    }

    @Test
    void aPageThatCrashesOrOverrunsItsMemoryFailsAlone() throws Exception {
        Path file = save(new TestPdf().endless().hungry().coloured(1), "a.pdf");
        CompletableFuture<Result> running = CompletableFuture.supplyAsync(() -> render(file, "--workers", 1));

        Engines.spinning().destroyForcibly();

        assertThat(running.get().err())
                .contains("page 1: it crashed the PDF engine", "page 2: it ran out of memory at 1024 MiB");
        assertThat(written()).containsExactly("a-3.png");
    }

    @Test
    void contactSheetsHoldThePagesInOrder() throws Exception {
        Path file = save(new TestPdf().coloured(14).frontMatter(2), "a.pdf");

        assertThat(render(file, "--sheet", 3, "--size", 100).status()).isZero();

        assertThat(written()).containsExactly("a-sheet-1.png", "a-sheet-2.png");
        BufferedImage sheet = image("a-sheet-1.png");
        assertThat(IntStream.range(0, 12)
                        .map(cell -> sheet.getRGB(
                                sheet.getWidth() * (2 * (cell % 3) + 1) / 6,
                                sheet.getHeight() * (2 * (cell / 3) + 1) / 8)))
                .containsExactlyElementsOf(
                        IntStream.range(0, 12).map(TestPdf::colourOf).boxed().toList());
        assertThat(sheet.getRGB(20, 114, 50, 20, null, 0, 50))
                .as("the ink of the first label")
                .contains(0xFF303030);
    }

    @ParameterizedTest
    @CsvSource({
        "--pages,9-5",
        "--size,0",
        "--size,70000",
        "--size,big",
        "--dpi,-3",
        "--dpi,NaN",
        "--format,gif",
        "--sheet,0",
        "--workers,0",
        "--timeout,0",
        "--password-file,nowhere"
    })
    void wrongUsageNamesTheOptionAndTheValue(String option, String value) {
        Result result = render("a.pdf", option, value);

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).startsWith("riffle: ").contains(option, value);
    }

    @Test
    void pagesThatWouldBeTooLargeAreRefusedInOneMessage() throws Exception {
        Result result = render(save(new TestPdf().coloured(3).quarters(10, 10), "a.pdf"), "--dpi", 2400);

        assertThat(result.err().lines())
                .singleElement()
                .asString()
                .contains("page 1 and 2 more: 19,833 × 28,067 pixels is too large");
        assertThat(written()).containsExactly("a-4.png");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFontInTheUsersOwnFolderIsFoundByItsPostScriptName() throws Exception {
        Path fonts = Files.createDirectories(folder.resolve("data/fonts"));
        try (InputStream in =
                PDDocument.class.getResourceAsStream("/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf")) {
            String font = new String(in.readAllBytes(), ISO_8859_1);
            // A name that no machine has, in both of the encodings that a font keeps it in.
            String renamed = font.replace("Liberation", "Riffletest")
                    .replace("Liberation".replaceAll("\\w", "\0$0"), "Riffletest".replaceAll("\\w", "\0$0"));
            Files.writeString(fonts.resolve("own.ttf"), renamed, ISO_8859_1);
        }
        Path file = save(
                new TestPdf()
                        .text("Quartz")
                        .withLast(page -> page.getResources()
                                .getCOSObject()
                                .getCOSDictionary(COSName.FONT)
                                .getCOSDictionary(COSName.F)
                                .setName(COSName.BASE_FONT, "RiffletestSans-Bold")),
                "a.pdf");
        List<byte[]> pictures = new ArrayList<>();

        for (String data : List.of("elsewhere", "data")) {
            ProcessBuilder riffle = asProcess(List.of(), List.of(), "render", file, "--out", out(), "--dpi", 100);
            riffle.environment().put("XDG_DATA_HOME", folder.resolve(data).toString());
            assertThat(finish(riffle.start()).status()).isZero();
            pictures.add(Files.readAllBytes(out().resolve("a-1.png")));
        }

        assertThat(pictures.get(1)).isNotEqualTo(pictures.get(0));
    }

    @Test
    void aPasswordFileMayComeFromNotepad() throws Exception {
        Path file = save(new TestPdf().coloured(1).locked("pass word"), "a.pdf");

        assertThat(render(file).err()).contains("it needs a password");
        assertThat(render(file, "--password-file", Files.writeString(folder.resolve("p.txt"), "\uFEFFpass word\r\n"))
                        .status())
                .isZero();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aWriteThatFailsHalfwayIsReportedOnceAndLeavesNoImage() throws Exception {
        Path file = save(new TestPdf().quarters(72, 72).quarters(72, 72).quarters(72, 72), "a.pdf");
        List<String> smallFilesOnly = List.of("sh", "-c", "ulimit -f 16; exec \"$@\"", "sh");

        Result result = finish(
                asProcess(smallFilesOnly, List.of("-XX:-UsePerfData"), "render", file, "--out", out(), "--size", 3000)
                        .start());

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err().lines())
                .singleElement()
                .asString()
                .contains("could not write " + out(), "file too large");
        assertThat(written()).isEmpty();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void ctrlCEndsEveryProcessAndNeverLoadsJavaFx() throws Exception {
        Path file = save(new TestPdf().endless().coloured(1), "a.pdf");
        Path loaded = folder.resolve("classes.log");
        // A shell's background jobs inherit an ignored SIGINT, and so would this process if the build ran as one.
        List<String> heedingSigint = List.of("perl", "-e", "$SIG{INT} = 'DEFAULT'; exec @ARGV");
        Process process = asProcess(
                        heedingSigint,
                        List.of("-Xlog:class+load:file=" + loaded, "-Driffle.terminal=true"),
                        "render",
                        file,
                        "--out",
                        out(),
                        "--workers",
                        2)
                .start();
        eventually(() -> assertThat(out().resolve("a-2.png")).exists());
        List<ProcessHandle> engines = process.descendants().toList();

        new ProcessBuilder("sh", "-c", "kill -INT " + process.pid()).start().waitFor();

        Result result = finish(process);
        assertThat(result.status()).isEqualTo(130);
        assertThat(result.err()).contains("0 of 2 pages").doesNotContain("riffle:");
        assertThat(engines).isNotEmpty().noneMatch(ProcessHandle::isAlive);
        assertThat(Engines.privateCopies(process.toHandle())).isEmpty();
        assertThat(Files.readString(loaded)).doesNotContain(" javafx.", " com.sun.jna.");
    }

    private Result render(Object... arguments) {
        return riffle(Stream.concat(Stream.of("render", "--out", out()), Arrays.stream(arguments))
                .toArray());
    }

    private Path out() {
        return folder.resolve("out");
    }

    private List<String> written() throws IOException {
        try (Stream<Path> files = Files.list(out())) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }

    private BufferedImage image(String name) throws IOException {
        return ImageIO.read(out().resolve(name).toFile());
    }
}
