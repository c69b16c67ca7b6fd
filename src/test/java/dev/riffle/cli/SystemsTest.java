package dev.riffle.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.riffle.testing.Agents;
import dev.riffle.testing.Kernel;
import dev.riffle.testing.Programs;
import dev.riffle.testing.RawPdf;
import dev.riffle.testing.TestPdf;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Riffle on systems that offer less, or keep their fonts and their PDFium elsewhere. */
@EnabledOnOs(OS.LINUX)
class SystemsTest extends CommandFixture {
    @Test
    void theVersionSaysWhatIsInForce() {
        assumeTrue(Kernel.hasLandlock(), "this system has no Landlock");

        assertThat(riffle("--version").out()).endsWith("Engines confined by Landlock and seccomp\n");
    }

    @Test
    void withoutLandlockFilesStillOpenAndTheVersionSaysSo() throws Exception {
        assertWorksWithout(Kernel.LANDLOCK, "Engines confined by seccomp, but able to read your files");
    }

    @Test
    void withoutSeccompFilesStillOpenAndTheVersionSaysSo() throws Exception {
        assertWorksWithout(Kernel.SECCOMP, "Engines not confined");
    }

    @Test
    void whereLandlockIsOfferedAndThenFailsNoDocumentIsRead() throws Exception {
        assumeTrue(Kernel.hasLandlock(), "this system has no Landlock");
        List<String> options = List.of(Agents.option(Kernel.class, folder, Kernel.LANDLOCK + 2));

        Result result = finish(asProcess(List.of(), options, "info", save(new TestPdf().coloured(1), "a.pdf"))
                .start());

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("the PDF engine could not be confined (thread ");
    }

    @Test
    void anotherPdfiumIsUsedFromWhereverItIs() throws Exception {
        Path library =
                Files.copy(Path.of(System.getProperty("riffle.lib"), "libpdfium.so"), folder.resolve("my build"));
        ProcessBuilder find =
                asProcess(List.of(), List.of(), "find", save(new TestPdf().text("needle"), "a.pdf"), "needle");
        find.environment().put("RIFFLE_PDFIUM", library.toString());

        assertThat(finish(find.start())).isEqualTo(new Result(0, "1\t1\tneedle\n", ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"fonts", "Documents"})
    void aFontIsFoundInAnyFolderThatFontconfigKnowsAndThroughALink(String name) throws Exception {
        Path installed = Path.of(Programs.run("fc-match", "--format=%{file}", "DejaVu Sans"));
        Path fonts = Files.createDirectory(folder.resolve(name));
        Files.createSymbolicLink(fonts.resolve("linked.ttf"), Files.copy(installed, folder.resolve("real.ttf")));
        Path settings =
                Files.writeString(folder.resolve("settings.conf"), "<fontconfig><dir>" + fonts + "</dir></fontconfig>");
        Path pdf = RawPdf.withPages("", "/MediaBox[0 0 200 80]/Contents 5 0 R/Resources<</Font<</F 6 0 R>>>>").stream(
                        "", "BT /F 50 Tf 10 20 Td (Riffle) Tj ET")
                .object("<</Type/Font/Subtype/TrueType/BaseFont/DejaVuSans>>")
                .save(folder.resolve("named.pdf"));
        ProcessBuilder elsewhere = asProcess(List.of(), List.of(), "thumbnail", pdf, folder.resolve("linked.png"));
        elsewhere.environment().put("FONTCONFIG_FILE", settings.toString());

        assertThat(finish(elsewhere.start()).status()).isZero();
        assertThat(riffle("thumbnail", pdf, folder.resolve("usual.png")).status())
                .isZero();

        assertThat(folder.resolve("linked.png")).hasSameBinaryContentAs(folder.resolve("usual.png"));
    }

    @Test
    void withoutATemporaryFolderFilesStillOpen() throws Exception {
        ProcessBuilder find = asProcess(
                List.of(),
                List.of("-Djava.io.tmpdir=" + folder.resolve("absent")),
                "find",
                save(new TestPdf().text("needle"), "a.pdf"),
                "needle");
        find.environment().put("TMPDIR", folder.resolve("absent").toString());

        assertThat(finish(find.start()).out()).isEqualTo("1\t1\tneedle\n");
    }

    private void assertWorksWithout(int systemCall, String version) throws Exception {
        List<String> options = List.of(Agents.option(Kernel.class, folder, systemCall));
        Path file = save(new TestPdf().text("needle"), "a.pdf");

        assertThat(finish(asProcess(List.of(), options, "find", file, "needle").start())
                        .out())
                .isEqualTo("1\t1\tneedle\n");
        assertThat(finish(asProcess(List.of(), options, "--version").start()).out())
                .contains(version);
    }
}
