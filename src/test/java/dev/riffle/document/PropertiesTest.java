package dev.riffle.document;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.DocumentInfo.Tag;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.FileProperties;
import dev.riffle.model.edit.Protection;
import dev.riffle.testing.Programs;
import dev.riffle.testing.Qpdf;
import dev.riffle.testing.TestPdf;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.apache.pdfbox.pdmodel.common.PDMetadata;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;

/** Edits to a file's metadata and its password. */
@EnabledIf(Qpdf.IS_PRESENT)
class PropertiesTest extends SavingFixture {
    private static final String XMP = """
            <x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
            <rdf:Description rdf:about="" xmlns:d="http://purl.org/dc/elements/1.1/" xmlns:pdf="http://ns.adobe.com/pdf/1.3/" pdf:Keywords="Oldword" pdf:Producer="Maker">
            <d:title><rdf:Alt><rdf:li xml:lang="x-default">Oldtitle</rdf:li></rdf:Alt></d:title></rdf:Description></rdf:RDF></x:xmpmeta>""";

    @Test
    void tagsAreChangedInBothPlacesAndAllMetadataCanGo() throws Exception {
        Path file = open(new TestPdf().text("one").with(pdf -> {
            pdf.getDocumentInformation().setTitle("Oldtitle");
            pdf.getDocumentInformation().setCustomMetadataValue("Company", "Maker");
            pdf.getDocumentCatalog().setMetadata(new PDMetadata(pdf, new ByteArrayInputStream(XMP.getBytes(UTF_8))));
            pdf.getPage(0).setMetadata(new PDMetadata(pdf, new ByteArrayInputStream("<a>Maker</a>".getBytes(UTF_8))));
        }));

        document.edit(new Edit.ChangeProperties(
                new FileProperties(false, Map.of(Tag.TITLE, "Łódź <&>", Tag.KEYWORDS, ""), Protection.AS_IT_IS)));
        assertThat(save(file)).isEqualTo("saved");
        assertThat(Programs.say("pdfinfo", file)).contains("Łódź <&>");
        assertThat(Programs.say("pdfinfo", "-meta", file)).contains("Łódź &lt;&amp;&gt;</rdf:li>", "Maker");
        assertThat(Qpdf.everythingIn(file)).doesNotContain("Old");

        document.edit(new Edit.ChangeProperties(new FileProperties(true, Map.of(), Protection.AS_IT_IS)));
        assertThat(save(file)).isEqualTo("saved");
        assertThat(Qpdf.everythingIn(file)).doesNotContain("Maker", "Old", "xmpmeta");
    }

    @Test
    void noJournalHoldsANewPasswordOrAnythingInTheClearOnceItIsSaved() throws Exception {
        Path file = open(new TestPdf().text("one").text("two"));
        Edit protecting = new Edit.ChangeProperties(FileProperties.AS_THEY_ARE.with(Protection.by("Sesame")));
        document.edit(protecting);
        close();
        assertThat(journalled()).contains("properties").doesNotContain("Sesame");

        open(file, "");
        assertThat(save(file)).contains("set that again");
        document.edit(protecting);
        assertThat(save(file)).isEqualTo("saved");
        awaitThat(() -> document.workingCopy().original().info().encrypted());
        assertThat(document.changes().isRunning() || document.changes().exists())
                .isFalse();
        document.edit(
                new Edit.ChangeProperties(new FileProperties(false, Map.of(Tag.TITLE, "Secret"), Protection.AS_IT_IS)));
        close();

        assertThat(journalled()).contains("/Encrypt").doesNotContain("Secret", "Sesame");
    }

    private String journalled() throws IOException {
        StringBuilder all = new StringBuilder();
        try (Stream<Path> files = Files.walk(folder.resolve("recovery"))) {
            for (Path each : files.filter(Files::isRegularFile).toList()) {
                all.append(Files.readString(each, ISO_8859_1));
            }
        }
        return all.toString();
    }

    @Test
    void undoingAPasswordThatHasBeenSavedDoesNotRemoveItUnasked() throws Exception {
        Path file = open(new TestPdf().text("one").text("two"));
        document.edit(new Edit.ChangeProperties(FileProperties.AS_THEY_ARE.with(Protection.by("Sesame"))));
        CompletableFuture<String> saving = startSaving(file, risks -> false);
        document.undo();
        assertThat(await(saving)).isEqualTo("saved");

        assertThat(save(file)).isEqualTo("refused");
        assertThat(asked).containsExactly(List.of("RemovesProtection"));
    }
}
