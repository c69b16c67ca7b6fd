package dev.riffle.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.testing.OtherReader;
import dev.riffle.testing.Programs;
import dev.riffle.testing.Qpdf;
import dev.riffle.testing.Scans;
import dev.riffle.testing.Sheets;
import dev.riffle.testing.Sheets.Writing;
import dev.riffle.testing.TestPdf;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledIf(Scans.CAN_BE_READ)
class PagesCommandTest extends CommandFixture {
    @Test
    void typesetPagesAreUprightByTheirOwnTextAndThoseThatAreNotAreTurned() throws Exception {
        // Tesseract reads no word in these.
        String[] signs = Collections.nCopies(12, "++ ".repeat(15)).toArray(String[]::new);
        TestPdf pdf = new TestPdf()
                .text(signs)
                .text(Scans.statement())
                .withLast(page -> page.setRotation(90))
                .text(Scans.statement())
                .withLast(page -> page.setRotation(180));
        Path out = folder.resolve("out.pdf");

        Result result = riffle("pages", save(pdf, "a.pdf"), "--upright", "--out", out);

        assertThat(result.err()).isEmpty();
        assertThat(result.out().lines()).containsExactly("Turned or straightened 2 pages");
        assertThat(Programs.say("pdfinfo", "-l", "3", out)).doesNotContainPattern("rot: +[1-9]");
    }

    @Test
    void aDuplexScanIsInterleavedRidOfItsBlankPagesAndSetUprightWithItsPicturesAsTheyWere() throws Exception {
        Sheets sheets = new Sheets(3, 150);
        Path fronts = Sheets.save(
                folder.resolve("fronts.pdf"),
                sheets.exactly(Writing.PAGE_OF_TEXT, 183),
                sheets.exactly(Writing.SIGNATURE, 0));
        Path backs = Sheets.save(
                folder.resolve("backs.pdf"),
                sheets.exactly(Writing.SHOW_THROUGH, 0),
                sheets.exactly(Writing.PAGE_OF_TEXT, 0));
        Path out = folder.resolve("out.pdf");

        Result result = riffle("pages", fronts, "--interleave", backs, "--drop-blank", "--upright", "--out", out);

        assertThat(result.status()).isZero();
        assertThat(result.out().lines()).containsExactly("Dropped as blank: page 4", "Turned or straightened 1 page");
        assertThat(result.err()).contains("page 3: not turned");
        assertThat(Programs.say("pdfinfo", "-l", "2", out))
                .containsPattern("1 rot: +180")
                .containsPattern("2 rot: +0");
        Matcher slope = Pattern.compile("transform=\"(\\S+) (\\S+)").matcher(Programs.say("mutool", "trace", out, "1"));
        assertThat(slope.find()).isTrue();
        assertThat(Math.toDegrees(Math.atan(Double.parseDouble(slope.group(2)) / Double.parseDouble(slope.group(1)))))
                .isBetween(-3.3, -2.7);
        assertThat(Files.readString(out, ISO_8859_1))
                .contains(Files.readString(fronts, ISO_8859_1).substring(2000, 9000));
    }

    @Test
    void backsThatDoNotMatchTheFrontsInNumberAreRefused() throws Exception {
        Path out = folder.resolve("out.pdf");

        Result result = riffle(
                "pages",
                save(new TestPdf().coloured(4), "a.pdf"),
                "--interleave",
                save(new TestPdf().coloured(2), "b.pdf"),
                "--out",
                out);

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("b.pdf: it has 2 backs for 4 fronts");
        assertThat(out).doesNotExist();
    }

    /** The second password is one that normalising changes. */
    @ParameterizedTest
    @ValueSource(strings = {"pässwörd €", "ＡＢ\u00A0e\u0301"})
    void aPasswordIsChangedAndThenRemovedAndOtherProgramsOpenTheFileOnlyWithIt(String password) throws Exception {
        Path file = save(new TestPdf().text("one").text("two").text("three").locked("old"), "a.pdf");
        Path old = Files.writeString(folder.resolve("old"), "old\n");
        Path fresh = Files.writeString(folder.resolve("new"), password + "\r\n");
        Path out = folder.resolve("out.pdf");

        assertThat(riffle(
                        "pages",
                        file,
                        "--keep",
                        "2-",
                        "--reverse",
                        "--password-file",
                        old,
                        "--new-password-file",
                        fresh,
                        "--out",
                        out))
                .isEqualTo(new Result(0, "", ""));

        assertThat(Qpdf.run("--show-encryption", "--password=" + password, out))
                .contains("R = 6", "stream encryption method: AESv3");
        assertThat(Programs.say("pdftotext", "-opw", password, "-upw", password, out, "-"))
                .containsSubsequence("three", "two")
                .doesNotContain("one");
        assertThat(Programs.say("mutool", "draw", "-p", password, "-F", "txt", out))
                .contains("three");
        assertThat(new ProcessBuilder("qpdf", "--check", "--password=old", out.toString())
                        .start()
                        .waitFor())
                .isNotZero();
        assertThat(new ProcessBuilder("pdfinfo", out.toString()).start().waitFor())
                .isNotZero();

        assertThat(riffle("pages", out, "--password-file", fresh, "--no-password", "--out", out)
                        .status())
                .isZero();
        assertThat(OtherReader.text(out)).contains("three");
    }
}
