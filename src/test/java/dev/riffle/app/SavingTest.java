package dev.riffle.app;

import static dev.riffle.testing.Conditions.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.app.edit.InsertActions;
import dev.riffle.app.save.SaveActions;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.document.save.SaveCheck;
import dev.riffle.engine.Archive;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.Positions;
import dev.riffle.testing.Engines;
import dev.riffle.testing.Fx;
import dev.riffle.testing.TestPdf;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Saving as the user meets it: questions, Esc, and Save As. */
class SavingTest extends WindowFixture {
    @Test
    void oneQuestionNamesEveryRiskAndOnlyAYesSaves() throws Exception {
        Path file = openAndDeleteAPage(new TestPdf().coloured(3).signed());
        byte[] theirs = Files.readAllBytes(new TestPdf().coloured(7).save(file));

        robot.push(KeyCode.SHORTCUT, KeyCode.S);
        onScreen(() -> assertThat(texts())
                .anyMatch(text -> text.contains("has changed on disk") && text.contains("The signature of")));
        robot.push(KeyCode.ESCAPE);
        onScreen(() -> assertThat(texts()).contains(file.getFileName() + " was not saved."));
        assertThat(file).hasBinaryContent(theirs);

        robot.push(KeyCode.SHORTCUT, KeyCode.S);
        press("Save anyway");
        onScreen(() -> assertThat(texts()).contains("Saved 2 pages to " + file));
    }

    @Test
    void aLockedFileIsInsertedWithItsPasswordAndSavedUnprotectedOnlyWithConsent() throws Exception {
        Path locked = new TestPdf().coloured(1).locked("key").save(folder.resolve("locked.pdf"));
        Path file = open(new TestPdf().coloured(1));
        Fx.run(() -> new InsertActions(window.context()).insert(pane(), List.of(locked), 1));
        onScreen(() -> assertThat(texts()).contains("locked.pdf needs a password"));
        robot.write("key", 0).push(KeyCode.ENTER);
        onScreen(() -> assertThat(texts()).contains("of 2"));

        robot.push(KeyCode.SHORTCUT, KeyCode.S);
        onScreen(() -> assertThat(texts()).anyMatch(text -> text.startsWith("The password of locked.pdf")));
        press("Save unprotected");

        onScreen(() -> assertThat(texts()).contains("Saved 2 pages to " + file));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void escStopsASaveAndKeepsTheFileAndTheEdits() throws Exception {
        Path file = open(new TestPdf().coloured(3));
        byte[] original = Files.readAllBytes(file);
        awaitRest();
        CompletableFuture<SaveCheck.Verdict> checked = new CompletableFuture<>();
        Fx.run(() -> {
            document().on(SaveCheck.Verdict.class, checked::complete);
            document().edit(new Edit.Delete(Positions.of(0)));
        });
        checked.get();
        awaitRest();
        Engines.freezeNext(Archive.WRITING);

        robot.push(KeyCode.SHORTCUT, KeyCode.S);
        onScreen(() -> assertThat(texts()).contains("Saving…"));
        robot.push(KeyCode.ESCAPE);

        onScreen(() -> assertThat(texts())
                .anyMatch(text -> text.contains("it was stopped"))
                .doesNotContain("Saving…"));
        assertThat(file).hasBinaryContent(original);
        assertThat(folder).isDirectoryNotContaining("glob:**.part");
        robot.push(KeyCode.SHORTCUT, KeyCode.S);
        onScreen(() -> assertThat(texts()).contains("Saved 2 pages to " + file));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Reloading…", "Opening another file…"})
    @EnabledOnOs(OS.LINUX)
    void escStopsAReloadOrAnInsertThatHangs(String doing) throws Exception {
        Path file = open(new TestPdf().coloured(1));
        awaitRest();
        Engines.alive().forEach(ProcessHandle::destroyForcibly);
        eventually(() -> assertThat(Engines.alive()).isEmpty());
        Engines.freezeNext(doing.startsWith("Reloading") ? Archive.DRAWING : Archive.WRITING);

        Fx.run(
                doing.startsWith("Reloading")
                        ? () -> document().reloader().reload()
                        : () -> new InsertActions(window.context()).insert(pane(), List.of(file), 0));
        onScreen(() -> assertThat(texts()).contains(doing));
        robot.push(KeyCode.ESCAPE);

        onScreen(() -> assertThat(texts()).contains("of 1").doesNotContain(doing));
        Fx.run(() -> assertThat(document().report().results()).containsEntry("user", 1L));
    }

    @Test
    void saveAsKeepsTheTabItsHistoryAndTheOverviewAndLeavesTheOriginalsPlace() throws Exception {
        Path file = new TestPdf().coloured(9).locked("sesame").save(folder.resolve("a.pdf"));
        byte[] original = Files.readAllBytes(file);
        startOpening(file);
        onScreen(() -> assertThat(texts()).contains("a.pdf needs a password"));
        robot.write("sesame", 0).push(KeyCode.ENTER);
        awaitRest();
        goTo("6");
        DocumentPane pane = Fx.get(this::pane);
        robot.push(KeyCode.F8)
                .push(KeyCode.HOME)
                .push(KeyCode.SHIFT, KeyCode.RIGHT)
                .push(KeyCode.DELETE)
                .push(KeyCode.F8);
        onScreen(() -> assertThat(position()).isEqualTo(3));
        eventually(() -> assertThat(Fx.get(() -> preferences.recent(file))).isPresent());
        robot.push(KeyCode.F8);
        Path saved = folder.resolve("b.pdf");

        Fx.run(() -> new SaveActions(window.context()).saveTo(pane, saved, () -> {}));

        onScreen(() -> assertThat(stage.getTitle()).startsWith("b.pdf"));
        Fx.run(() -> assertThat(window.tabs().all())
                .containsExactly(pane.tab())
                .allMatch(same -> same.firstPane().overview().isPresent()));
        robot.push(KeyCode.SHORTCUT, KeyCode.Z);
        onScreen(() -> assertThat(texts()).contains("• b.pdf", "of 9"));
        robot.push(KeyCode.SHORTCUT, KeyCode.S);
        onScreen(() -> assertThat(texts()).contains("Saved 9 pages to " + saved));
        assertThat(file).hasBinaryContent(original);
        assertThat(Fx.get(() -> preferences.recent(file).orElseThrow().place().position()))
                .isEqualTo(5);
    }

    @Test
    void aFileThatCannotBeSavedSaysSoAsTheOverviewOpensAndIsRefusedAsAnInsert() throws Exception {
        Path form = open(new TestPdf().coloured(2).pureXfa());

        robot.push(KeyCode.F8);
        onScreen(() -> assertThat(texts())
                .anyMatch(text -> text.startsWith("Changes to " + form.getFileName() + " cannot be saved")));

        open(new TestPdf().coloured(1));
        Fx.run(() -> new InsertActions(window.context()).insert(pane(), List.of(form), 0));
        onScreen(() -> assertThat(texts())
                .contains("of 1")
                .anyMatch(text -> text.startsWith("Could not insert " + form.getFileName())));
    }

    private Path openAndDeleteAPage(TestPdf pdf) throws IOException {
        Path file = open(pdf);
        robot.push(KeyCode.F8).push(KeyCode.DELETE);
        onScreen(() -> assertThat(document().hasUnsavedEdits()).isTrue());
        return file;
    }
}
