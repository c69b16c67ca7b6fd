package dev.riffle.cli;

import static dev.riffle.testing.Conditions.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.testing.Engines;
import dev.riffle.testing.TestPdf;
import java.awt.image.BufferedImage;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What people expect of any command. */
class HabitsTest extends CommandFixture {
    @Test
    void theVersionNamesPdfium() {
        assertThat(riffle("--version").out()).containsPattern("riffle \\d+\\.\\d+.*\\RPDFium chromium/\\d+");
    }

    @Test
    void aDashReadsStandardInputAndLeavesNoCopy() throws Exception {
        Path file = save(new TestPdf().text().text("needle"), "a.pdf");
        Process find = asProcess(List.of(), List.of(), "find", "-", "needle")
                .redirectInput(file.toFile())
                .start();

        assertThat(finish(find)).isEqualTo(new Result(0, "2\t2\tneedle\n", ""));
        assertThat(Engines.privateCopies(find.toHandle())).isEmpty();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aShellsProcessSubstitutionIsRead() throws Exception {
        Path file = save(new TestPdf().coloured(3), "a.pdf");
        List<String> shell = List.of("bash", "-c", "\"$@\" <(cat \"$0\")", file.toString());

        assertThat(finish(asProcess(shell, List.of(), "info").start()).out()).containsPattern("Pages: +3");
    }

    @Test
    void privateCopiesGoWhereTmpdirSays() throws Exception {
        Path temporary = Files.createDirectory(folder.resolve("temporary"));
        ProcessBuilder command = asProcess(List.of(), List.of(), "info", "-");
        command.environment().put("TMPDIR", temporary.toString());
        Process info = command.start();

        eventually(() -> assertThat(temporary).isDirectoryContaining("glob:**/riffle-copy-*"));
        info.getOutputStream().close();

        assertThat(finish(info).err()).contains("it is empty");
        assertThat(temporary).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource({"find,needle,2", "info,--json,1", "info,--help,1"})
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsReportedAndAClosedPipeIsNot(String command, String argument, int status) throws Exception {
        ProcessBuilder riffle =
                asProcess(List.of(), List.of(), command, save(new TestPdf().text("needle"), "a.pdf"), argument);
        Process unread = riffle.start();
        unread.getInputStream().close();

        assertThat(unread.getErrorStream()).isEmpty();
        assertThat(unread.waitFor()).isZero();
        assertThat(finish(riffle.redirectOutput(new File("/dev/full")).start()))
                .isEqualTo(new Result(
                        status, "", "riffle: could not write to standard output: no space left on device\n"));
    }

    @Test
    void aMistypedCommandIsBlamedAndNotItsOptions() {
        assertThat(riffle("rendr", "a.pdf", "--out", "o").err()).contains("'rendr' is neither a command nor a file");
    }

    @Test
    void emptyStandardInputIsNamedAsSuch() throws Exception {
        Process info = asProcess(List.of(), List.of(), "info", "-").start();
        info.getOutputStream().close();

        assertThat(finish(info)).isEqualTo(new Result(1, "", "riffle: standard input: it is empty\n"));
    }

    @Test
    void aFileUriWorksEscapedOrNot() throws Exception {
        Path file = save(new TestPdf().coloured(3), "é 50% #1+2.pdf");

        assertThat(List.of(file.toUri().toASCIIString(), "file:" + file, "FILE://localhost" + file + "#zoom=50&page=2"))
                .allSatisfy(uri -> assertThat(riffle("info", uri).out()).containsPattern("Pages: +3"));
        assertThat(riffle("info", "file://elsewhere/a.pdf").err()).contains("is a file on another computer");
    }

    @Test
    void verboseTellsOfEnginesButNotThePassword() throws Exception {
        Path file = save(new TestPdf().coloured(3).locked("sesame"), "a.pdf");
        Path password = Files.writeString(folder.resolve("password"), "sesame");

        Result result = finish(asProcess(List.of(), List.of(), "info", file, "--verbose", "--password-file", password)
                .start());

        assertThat(result.err())
                .containsPattern("engine \\d+ started")
                .contains("3 pages")
                .doesNotContain("sesame");
        assertThat(result.out()).doesNotContain("engine");
    }

    @Test
    void aThumbnailIsTheFirstPageAtTheSizeAsked() throws Exception {
        Path file = save(new TestPdf().filled(TestPdf.RED).coloured(1), "a.pdf");
        Path image = folder.resolve("cover");

        assertThat(riffle("thumbnail", "--size", 128, file, image).status()).isZero();

        BufferedImage cover = ImageIO.read(image.toFile());
        assertThat(List.of(cover.getHeight(), cover.getRGB(9, 9))).containsExactly(128, TestPdf.RED);
    }

    @Test
    void aThumbnailNeverOverwritesAPdfAndALockedFileGetsNone() throws Exception {
        Path file = save(new TestPdf().coloured(1).locked("sesame"), "no suffix");

        assertThat(riffle("thumbnail", file, file).status()).isEqualTo(2);
        assertThat(riffle("thumbnail", file, folder.resolve("a.png")).status()).isEqualTo(1);
        assertThat(folder.resolve("a.png")).doesNotExist();
    }
}
