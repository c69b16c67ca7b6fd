package dev.riffle.app;

import static dev.riffle.testing.Conditions.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.Comment;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkKinds;
import dev.riffle.testing.Authority;
import dev.riffle.testing.Fx;
import dev.riffle.testing.Signer;
import dev.riffle.testing.TestPdf;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;

@EnabledIf(Signer.IS_PRESENT)
class SignedFilesTest extends WindowFixture {
    @Test
    void aSignerIsUnconfirmedUntilTrustedAndACommentThenShowsBesideWhatWasSigned() throws Exception {
        open(Signer.sign(new TestPdf().text("The price is 100.").save(folder.resolve("a.pdf")), 0));
        awaitText("Signed by Test, whose identity is not confirmed");

        press("Details");
        press("Trust this signer…");
        press("Trust");
        awaitText("Signed by Test. The signature is valid, and the document is unchanged.");
        assertThat(folder.resolve("certificates")).isDirectoryContaining("regex:.*/signer-1-\\p{XDigit}{64}\\.der");

        Fx.run(() -> document()
                .edit(document()
                        .marks()
                        .putting(
                                document().pages().get(0).id(),
                                Mark.create(
                                        MarkKinds.NOTE,
                                        Figure.filling(new Area(0.5, 0.5, 0.53, 0.52), 0, Rotation.NONE),
                                        0,
                                        Comment.by("").saying("900")))));
        awaitText("Your changes are not signed.");
        robot.push(KeyCode.SHORTCUT, KeyCode.S);
        awaitText("Signed by Test, but comments were added or changed afterwards.");

        press("Show what was signed");
        onScreen(() -> assertThat(document().changes().comparison().isEmpty()).isFalse());
        assertThat(Fx.get(() -> document().changes().otherFile())).isEmpty();
    }

    @Test
    void aSaveThatBreaksTheSignatureEndsItsVerdict() throws Exception {
        open(Signer.sign(new TestPdf().text("one").text("two").save(folder.resolve("a.pdf")), 0));
        awaitText("Signed by Test");

        Fx.run(() -> document().edit(new Edit.Delete(Positions.of(1))));
        robot.push(KeyCode.SHORTCUT, KeyCode.S);
        press("Save anyway");

        awaitText("is not valid");
    }

    @Test
    void aKeyIsUnlockedInTheSignDialogAndItsPasswordIsKeptNowhere() throws Exception {
        Authority authority = new Authority(Files.createDirectory(folder.resolve("keys")));
        Path key = authority.asPkcs12(authority.issue("Test Signer", Authority.EC, Authority.FOR_SIGNING), "hunter");
        open(new TestPdf().text("one"));
        awaitRest();
        assertThat(Fx.get(() -> document().report().workers()))
                .noneMatch(worker -> worker.name().matches("(writer|scripts).*"));

        robot.push(KeyCode.G);
        press("With a certificate");
        onScreen(() -> assertThat(find(".form .text-field").isFocused()).isTrue());
        robot.write(key.toString(), 0).push(KeyCode.ENTER);
        awaitText("the key needs its password");
        robot.clickOn(Fx.get(() -> find(".password-field"))).write("hunter", 0).push(KeyCode.ENTER);

        awaitText("Drag a box for the signature.");
        Path settings = folder.resolve("settings/settings.json");
        eventually(() -> assertThat(settings).content().contains("Test Signer").doesNotContain("hunter"));
    }

    private void awaitText(String part) {
        onScreen(() -> assertThat(texts()).anyMatch(text -> text.contains(part)));
    }
}
