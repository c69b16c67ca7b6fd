package dev.riffle.pdf.redact;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.text.Secrets;
import dev.riffle.pdf.objects.FileObjects;
import dev.riffle.protocol.FindSecrets;
import dev.riffle.protocol.Open;
import dev.riffle.testing.RawPdf;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MentionsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/Note(by QUILLFEATHER)",
                "/Note<FEFF005100750069006C006C0066006500610074006800650072>",
                "/Note(mailto:quill%66eather)",
                "/Note(<b>Quill</b>feather)",
                "/Note[[(Quillfeather)]]",
                "/Quillfeather true",
                "/Dests<</Quillfeather[4 0 R/Fit]>>"
            })
    void aNameIsFoundHoweverAnObjectSpellsIt(String catalogEntries) throws Exception {
        assertThat(placeIn(catalogEntries, "")).isEqualTo("in it, outside its pages");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "BT /F 9 Tf [(Quill)-9(feather)] TJ ET",
                "BT /F 9 Tf 3 Tr (Quillfeather) Tj ET",
                "/Span<</ActualText(Quillfeather)>> BDC EMC",
                "q % Quillfeather\nQ"
            })
    void aNameIsFoundInContentWhetherOrNotItShows(String content) throws Exception {
        assertThat(placeIn("", content)).isEqualTo("in what page 1 draws");
    }

    @Test
    void itsPartsAloneAreNoMention() throws Exception {
        assertThat(placeIn("/Note(a quill)", "BT /F 9 Tf (a feather) Tj ET")).isEmpty();
    }

    private String placeIn(String catalogEntries, String content) throws IOException {
        Path file = RawPdf.withPages(catalogEntries, "/Contents 5 0 R").stream("", content)
                .save(folder.resolve("a.pdf"));
        Secrets secrets = new Secrets(List.of(Secrets.queryFor("Quillfeather")));
        try (FileObjects objects = new FileObjects(new Open(file.toString(), "", ""))) {
            return new Mentions(new FindSecrets(secrets, secrets)).placeIn(objects);
        }
    }
}
