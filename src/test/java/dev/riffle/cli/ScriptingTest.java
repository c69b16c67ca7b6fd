package dev.riffle.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.riffle.testing.Programs;
import dev.riffle.testing.TestPdf;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** What scripts read: JSON, and files on standard output. */
class ScriptingTest extends CommandFixture {
    @Test
    void findGivesEachHitsTextAndPlace() throws Exception {
        Path file = save(new TestPdf().text("nothing here").text("a fee of 1200"), "a.pdf");

        JsonArray hits = JsonParser.parseString(
                        riffle("find", "--json", file, "FEE").out())
                .getAsJsonArray();

        assertThat(hits).hasSize(1);
        JsonObject hit = hits.get(0).getAsJsonObject();
        assertThat(hit.get("page").getAsInt()).isEqualTo(2);
        assertThat(hit.get("text").getAsString()).isEqualTo("fee");
        Matcher poppler = Pattern.compile("xMin=.(\\S+). yMin=.(\\S+). xMax=.(\\S+). yMax=.(\\S+).>fee<")
                .matcher(Programs.say("pdftotext", "-bbox", file, "-"));
        assertThat(poppler.find()).isTrue();
        for (int side = 0; side < 4; side++) {
            assertThat(hit.getAsJsonArray("boxes")
                            .get(0)
                            .getAsJsonArray()
                            .get(side)
                            .getAsDouble())
                    .isCloseTo(Double.parseDouble(poppler.group(side + 1)), within(side % 2 == 0 ? 1.0 : 4.0));
        }
        assertThat(riffle("find", "--json", file, "absent").out().strip()).isEqualTo("[]");
    }

    @Test
    void infoGoesOnAfterAFileThatFails() throws Exception {
        Path one = save(new TestPdf().coloured(1), "a.pdf");
        Path two = save(new TestPdf().coloured(2), "b.pdf");

        Result result = riffle("info", "--json", one, folder.resolve("none.pdf"), two);

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("none.pdf");
        assertThat(JsonParser.parseString(result.out()).getAsJsonArray())
                .map(info -> info.getAsJsonObject().get("file").getAsString()
                        + info.getAsJsonObject().get("pages"))
                .containsExactly(one + "1", two + "2");
        assertThat(riffle("info", one, two).out().lines().filter(line -> line.startsWith("File:")))
                .hasSize(2);
    }

    @Test
    void aDashPrintsTheFileAndNothingElse() throws Exception {
        Path file = save(new TestPdf().text("a secret name").text("more"), "a.pdf");

        assertThat(Programs.say("pdftotext", printed("redact", file, "--text", "secret", "--out", "-"), "-"))
                .contains("name")
                .doesNotContain("secret");
        assertThat(Programs.say("qpdf", "--show-npages", printed("combine", file, file, "--out", "-"))
                        .strip())
                .isEqualTo("4");
        assertThat(ImageIO.read(printed("thumbnail", file, "-").toFile()).getHeight())
                .isEqualTo(256);
        assertThat(ImageIO.read(printed("render", file, "--pages", 2, "--size", 99, "--out", "-")
                                .toFile())
                        .getHeight())
                .isEqualTo(99);
        assertThat(riffle("render", file, "--out", "-").status()).isEqualTo(2);
        assertThat(riffle("combine", file, folder.resolve("none.pdf"), "--out", "-")
                        .out())
                .isEmpty();
    }

    private Path printed(Object... arguments) throws IOException {
        Path file = folder.resolve("printed");
        try (OutputStream out = Files.newOutputStream(file)) {
            assertThat(riffleInto(out, arguments).status()).isZero();
        }
        assertThat(new String(Files.readAllBytes(file), 1, 3, StandardCharsets.ISO_8859_1))
                .isIn("PDF", "PNG");
        return file;
    }
}
