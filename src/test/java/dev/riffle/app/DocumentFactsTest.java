package dev.riffle.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.testing.Fx;
import dev.riffle.testing.TestPdf;
import java.util.concurrent.CompletableFuture;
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

        onScreen(() -> {
            assertThat(((TextField) find(".properties .text-field")).getText()).isEqualTo("_A <b>title");
            assertThat(texts())
                    .contains("File size", "Helvetica (Type1, not embedded)")
                    .anyMatch(text -> text.startsWith("printing ("));
        });
        robot.push(KeyCode.ESCAPE).push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.A);
        onScreen(() -> assertThat(texts()).contains("profile"));
        CompletableFuture<String> saved = new CompletableFuture<>();
        Fx.run(() -> document()
                .facts()
                .saveAttachment(0, folder.resolve("saved"), () -> saved.complete("done"), saved::complete));

        assertThat(saved.get()).isEqualTo("done");
        assertThat(folder.resolve("saved")).hasContent("echo hello");
    }

    @Test
    void aPureXfaFormSaysThatItIsUnsupported() throws Exception {
        open(new TestPdf().text("Please wait").pureXfa());

        onScreen(() -> assertThat(texts())
                .anyMatch(text -> text.startsWith("This file is an XFA form, which Riffle cannot show")));
    }
}
