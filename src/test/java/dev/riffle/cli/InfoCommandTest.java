package dev.riffle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.riffle.testing.TestPdf;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class InfoCommandTest extends CommandFixture {
    @Test
    void jsonHasThePagesAndTheMetadata() throws Exception {
        Path file = save(
                new TestPdf().coloured(2).quarters(100, 50).with(document -> {
                    document.getDocumentInformation().setTitle("\"判決\"");
                    document.getDocumentInformation()
                            .getCOSObject()
                            .setString("CreationDate", "D:20240229093000+05'30'");
                }),
                "a.pdf");

        JsonObject info =
                JsonParser.parseString(riffle("info", file, "--json").out()).getAsJsonObject();

        assertThat(info.get("pages").getAsInt()).isEqualTo(3);
        assertThat(info.get("title").getAsString()).isEqualTo("\"判決\"");
        assertThat(info.get("created").getAsString()).isEqualTo("2024-02-29T09:30:00+05:30");
        assertThat(info.getAsJsonArray("pageSizes")).hasSize(2);
    }

    @Test
    void textFromTheFileCannotCommandTheTerminal() throws Exception {
        Path file = save(
                new TestPdf()
                        .coloured(1)
                        .with(document -> document.getDocumentInformation().setTitle("判\u009B[2J\nPages: 9")),
                "a.pdf");

        assertThat(riffle("info", file).out().lines())
                .contains("Title:            判 [2J Pages: 9", "Pages:            1");
    }

    @Test
    void aFileThatIsNoPdfFails() throws Exception {
        Path file = Files.writeString(folder.resolve("a.pdf"), "hello");

        assertThat(riffle("info", file))
                .isEqualTo(new Result(1, "", "riffle: " + file + ": it is not a PDF" + System.lineSeparator()));
    }
}
