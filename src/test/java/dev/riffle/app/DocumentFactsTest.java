package dev.riffle.app;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.document.export.Extracts;
import dev.riffle.document.export.FileStems;
import dev.riffle.testing.Fx;
import dev.riffle.testing.TestPdf;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.junit.jupiter.api.Test;

class DocumentFactsTest extends WindowFixture {
    @Test
    void metadataRestrictionsAndAttachmentsAreShownAsPlainText() throws Exception {
        open(new TestPdf().text().attachment("../../.profile", "echo hello").with(document -> {
            document.getDocumentInformation().setTitle("_A <b>title");
            AccessPermission wishes = new AccessPermission();
            wishes.setCanPrint(false);
            document.protect(new StandardProtectionPolicy("owner", "", wishes));
        }));

        robot.push(KeyCode.SHORTCUT, KeyCode.I);

        onScreen(() -> assertThat(texts()).contains("_A <b>title").anyMatch(text -> text.startsWith("printing (")));
        robot.push(KeyCode.ESCAPE).push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.A);
        onScreen(() -> assertThat(texts()).contains("profile"));
        CompletableFuture<String> saved = new CompletableFuture<>();
        Fx.run(() -> Extracts.saveAttachment(
                document().context(), 0, folder.resolve("saved"), () -> saved.complete("done"), saved::complete));

        assertThat(saved.get()).isEqualTo("done");
        assertThat(folder.resolve("saved")).hasContent("echo hello");
    }

    @Test
    void aPureXfaFormSaysThatItIsUnsupported() throws Exception {
        open(new TestPdf().text("Please wait").pureXfa());

        onScreen(() -> assertThat(texts())
                .anyMatch(text -> text.startsWith("This file is an XFA form, which Riffle cannot show")));
    }

    @Test
    void aRangeIsPrintedToAFile() throws Exception {
        Path file = open(new TestPdf().endless().quarters(842, 595).text("third"));

        print("2-3");

        onScreen(() -> assertThat(texts()).contains("Printed 2 pages to " + printOf(file)));
        String postScript = Files.readString(printOf(file), ISO_8859_1);
        assertThat(postScript).startsWith("%!PS");
        assertThat(postScript.lines().filter(line -> line.startsWith("%%Page:")))
                .hasSize(2);
        assertThat(postScript.lines().filter(line -> line.contains("colorimage")))
                .hasSizeGreaterThanOrEqualTo(2);
    }

    @Test
    void escStopsPrintingAndLeavesNoFile() throws Exception {
        Path file = open(new TestPdf().coloured(30).endless());
        print("30-31");
        onScreen(() -> assertThat(texts()).anyMatch(text -> text.startsWith("Printing 1 of 2 pages")));

        robot.push(KeyCode.ESCAPE);

        onScreen(() -> assertThat(texts()).contains("Nothing was printed: it was stopped"));
        assertThat(printOf(file)).doesNotExist();
    }

    private void print(String pages) {
        robot.push(KeyCode.SHORTCUT, KeyCode.P);
        onScreen(() -> assertThat(((TextField) find(".form .text-field")).getSelectedText())
                .isNotEmpty());
        // Never the printer of whoever runs the tests.
        Fx.run(() ->
                ((ChoiceBox<?>) find(".form .choice-box")).getSelectionModel().selectLast());
        robot.write(pages, 0).push(KeyCode.ENTER);
    }

    private static Path printOf(Path file) {
        return file.resolveSibling(FileStems.of(file) + ".ps");
    }
}
