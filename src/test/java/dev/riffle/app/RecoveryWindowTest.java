package dev.riffle.app;

import static dev.riffle.testing.Conditions.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.document.insert.Insertion;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.Positions;
import dev.riffle.system.FileStamp;
import dev.riffle.testing.Fx;
import dev.riffle.testing.TestPdf;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Recovery as the user meets it. */
class RecoveryWindowTest extends WindowFixture {
    private static final String WAITING = "Has unsaved changes";
    private static final String BACK = "Your unsaved changes have been recovered.";

    @Test
    void theStartPageListsTheFileAndItsEditsComeBackWithANoticeAndCanBeDiscarded() throws Exception {
        Path file = leaveWithAPageDeleted();
        onScreen(() -> assertThat(texts()).contains(WAITING));

        robot.clickOn(Fx.get(() -> find(".recent-file")));
        onScreen(() -> assertThat(texts()).contains(BACK, "of 2", "• " + file.getFileName()));
        press("Discard changes");
        press("Discard");

        onScreen(() -> assertThat(texts()).contains("of 3").doesNotContain(BACK));
        eventually(() -> assertThat(folder.resolve("recovery")).isEmptyDirectory());
    }

    @Test
    void aTabThatWasNeverShownTellsOfItsEditsAndQuittingAsks() throws Exception {
        Path edited = leaveWithAPageDeleted();
        Path other = new TestPdf().coloured(1).save(folder.resolve("other.pdf"));

        Fx.run(() -> window.open(List.of(other, edited)));
        onScreen(() -> assertThat(texts()).contains("• " + edited.getFileName()));
        robot.push(KeyCode.SHORTCUT, KeyCode.Q);

        onScreen(() -> assertThat(texts()).contains("Save changes to " + edited.getFileName() + "?"));
    }

    @Test
    void editsToAFileThatHasChangedOfferAnotherName() throws Exception {
        Path file = leaveWithAPageDeleted();
        new TestPdf().coloured(9).save(file);

        startOpening(file);

        onScreen(() -> assertThat(texts())
                .contains("of 2", "Save as…")
                .anyMatch(text -> text.startsWith(BACK + " The file has changed")));
    }

    @Test
    void recoveredEditsOpenAtThePageThatWasBeingRead() throws Exception {
        Path file = open(new TestPdf().coloured(6));
        Fx.run(() -> document().edit(new Edit.Delete(Positions.of(0))));
        goTo("3");
        onScreen(() -> assertThat(position()).isEqualTo(2));
        leave();

        open(file);

        awaitRest();
        assertThat(Fx.get(this::position)).isEqualTo(2);
    }

    @Test
    void theOnlyCopyOfAFileThatIsGoneOutlastsUndoingEveryEdit() throws Exception {
        Path file = leaveWithAPageDeleted();
        Files.delete(file);
        open(file);
        onScreen(() -> assertThat(texts()).anyMatch(text -> text.startsWith(BACK + " The file is gone")));

        robot.push(KeyCode.SHORTCUT, KeyCode.Z);

        onScreen(() -> assertThat(texts()).contains("of 3", "• " + file.getFileName()));
        leave();
        assertThat(journals().waiting()).hasSize(1);
    }

    @Test
    void editsWhosePasswordIsForgottenCanBeDiscarded() throws Exception {
        Path file = open(new TestPdf().coloured(3));
        Path locked = new TestPdf().coloured(1).locked("key").save(folder.resolve("locked.pdf"));
        Fx.run(() -> document().insert(Insertion.ofPdf(locked, "key"), 0, pages -> {}, fault -> {}));
        onScreen(() -> assertThat(texts()).contains("of 4"));
        leave();

        startOpening(file);
        press("Discard changes…");
        press("Discard");

        onScreen(() -> assertThat(texts()).contains("of 3"));
        eventually(() -> assertThat(folder.resolve("recovery")).isEmptyDirectory());
    }

    @Test
    void aNewTimeAloneIsNoChangeUnderUnsavedEdits() throws Exception {
        Path file = open(new TestPdf().coloured(3));
        Fx.run(() -> document().edit(new Edit.Delete(Positions.of(0))));

        Files.setLastModifiedTime(file, FileTime.fromMillis(0));
        onScreen(() -> assertThat(document().workingCopy().saved().stamp()).isEqualTo(FileStamp.of(file)));
        Files.delete(file);

        onScreen(() -> assertThat(texts()).anyMatch(text -> text.startsWith("The file has been moved or deleted")));
    }

    @Test
    void discardingOnQuitTakesEffectOnlyIfTheWindowReallyCloses() throws Exception {
        for (int pane = 0; pane < 2; pane++) {
            open(new TestPdf().coloured(3));
            Fx.run(() -> document().edit(new Edit.Delete(Positions.of(0))));
        }

        robot.push(KeyCode.SHORTCUT, KeyCode.Q);
        press("Discard");
        press("Cancel");
        Fx.run(() ->
                assertThat(window.tabs().all()).allMatch(pane -> pane.document().hasUnsavedEdits()));
        robot.push(KeyCode.SHORTCUT, KeyCode.W);
        press("Discard");
        Fx.get(() -> window.tabs().closeAll()).get();

        assertThat(journals().waiting()).hasSize(1);
    }

    private Path leaveWithAPageDeleted() throws Exception {
        Path file = open(new TestPdf().coloured(3));
        Fx.run(() -> document().edit(new Edit.Delete(Positions.of(0))));
        leave();
        return file;
    }

    private void leave() throws Exception {
        Fx.get(() -> document().close()).get();
        Fx.run(() -> window.tabs().close(pane().tab()));
    }
}
