package dev.riffle.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.riffle.async.CancelToken;
import dev.riffle.document.recovery.Journal;
import dev.riffle.document.save.SaveCheck;
import dev.riffle.engine.Archive;
import dev.riffle.engine.Engine;
import dev.riffle.engine.Source;
import dev.riffle.engine.Supervision;
import dev.riffle.protocol.Repair;
import dev.riffle.testing.Engines;
import dev.riffle.testing.TestPdf;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Editing a file that is too large to copy on opening, and so is read in place. */
@EnabledOnOs(OS.LINUX)
class LargeFileTest extends SavingFixture {
    private Path file;

    @BeforeEach
    void openLargeFile() throws Exception {
        file = new TestPdf().coloured(5).saveLarge(folder.resolve("large.pdf"));
        open(file, "");
        assertThat(document.workingCopy().original().source().isCopy()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "touch,large.pdf",
        "touch,other.pdf",
        "rename,large.pdf",
        "delete,large.pdf",
        "delete,other.pdf",
        "replace,other.pdf"
    })
    void editsAreSavedWhateverBecomesOfItsName(String fate, String target) throws Exception {
        delete(0);
        switch (fate) {
            case "touch" -> Files.setLastModifiedTime(file, FileTime.fromMillis(0));
            case "rename" -> Files.move(file, folder.resolve("renamed.pdf"));
            case "delete" -> Files.delete(file);
            default -> replace();
        }

        assertThat(save(folder.resolve(target))).isEqualTo("saved");

        assertThat(pagesIn(folder.resolve(target))).isEqualTo(4);
    }

    @Test
    void aNewFileUnderItsNameIsOverwrittenOnlyWithConsent() throws Exception {
        delete(0);
        replace();

        assertThat(saveAgreeing(file)).isEqualTo("saved");

        assertThat(asked).containsExactly(List.of("Overwrites"));
        assertThat(pagesIn(file)).isEqualTo(4);
    }

    @Test
    void anEditDuringASaveIsKeptAndSoIsTheHistory() throws Exception {
        delete(0);
        CompletableFuture<String> saving = startSaving(file, risks -> false);
        delete(0);

        assertThat(await(saving)).isEqualTo("saved");

        assertThat(List.of(pagesIn(file), document.pages().count())).containsExactly(4, 3);
        assertThat(document.hasUnsavedEdits()).isTrue();
        document.undo();
        assertThat(document.hasUnsavedEdits()).isFalse();
        document.undo();
        assertThat(save(file)).isEqualTo("saved");
        assertThat(pagesIn(file)).isEqualTo(5);
    }

    @Test
    void soonAfterTheFirstEditEvenWritingIntoItLosesNothing() throws Exception {
        delete(0);
        awaitThat(() -> document.workingCopy().original().source().isCopy());
        new TestPdf().coloured(9).save(file);

        assertThat(save(folder.resolve("other.pdf"))).isEqualTo("saved");

        assertThat(pagesIn(folder.resolve("other.pdf"))).isEqualTo(4);
    }

    @Test
    void itsEditsAreRecoveredAndSavedThoughItIsGone() throws Exception {
        delete(0);
        awaitThat(() -> !journalFiles("source-0.pdf").isEmpty());
        close();
        Files.delete(file);

        open(file, "");

        assertThat(save(file)).isEqualTo("saved");
        assertThat(pagesIn(file)).isEqualTo(4);
    }

    @Test
    void withoutACopyItsEditsAreRecoveredAfterATouch() throws Exception {
        delete(0);
        awaitThat(() -> !journalFiles("source-0.pdf").isEmpty());
        close();
        Files.delete(journalFiles("source-0.pdf").get(0));
        Files.setLastModifiedTime(file, FileTime.fromMillis(0));

        open(file, "");

        assertThat(document.pages().count()).isEqualTo(4);
    }

    @Test
    void bytesThatAreLostAreReportedBeforeAnySave() throws Exception {
        new TestPdf().coloured(6).saveLarge(file);

        delete(0);

        assertThat(awaitNext(
                                SaveCheck.Verdict.class,
                                verdict -> verdict.obstacle().isPresent())
                        .obstacle()
                        .orElseThrow())
                .contains("another program");
    }

    @Test
    void editsThatWouldNotSurviveACrashForWantOfACopyAreSaidToBeSo() throws Exception {
        new TestPdf().coloured(6).saveLarge(file);

        delete(0);

        assertThat(awaitNext(Journal.Trouble.class, trouble -> true).reason().orElseThrow())
                .startsWith("there is no copy of large.pdf");
    }

    @Test
    void nothingIsSavedFromBytesThatAnotherProgramHasOverwritten() throws Exception {
        new TestPdf().coloured(6).saveLarge(file);
        delete(0);

        assertThat(save(folder.resolve("other.pdf"))).contains("another program has written into it");

        assertThat(folder.resolve("other.pdf")).doesNotExist();
    }

    private void replace() throws IOException {
        Files.move(new TestPdf().coloured(9).save(folder.resolve("next.pdf")), file, StandardCopyOption.ATOMIC_MOVE);
    }

    /** As a save does on Windows. */
    @Test
    void onceItsOriginalIsGivenUpNoEngineHasThatOpenAndItsPagesAreStillThere() throws Exception {
        List<ProcessHandle> readers = Engines.alive();

        document.workingCopy().original().source().giveUpOriginal(new CancelToken());

        assertThat(readers).isNotEmpty().noneMatch(ProcessHandle::isAlive);
        delete(0);
        assertThat(save(file)).isEqualTo("saved");
        assertThat(pagesIn(file)).isEqualTo(4);
    }

    /** On Windows, the check that follows a first edit would otherwise block the save. */
    @Test
    void anEngineThatWritesFromTheOriginalLetsGoOfItTooAndStartsAgainOnTheCopy() throws Exception {
        Source source = document.workingCopy().original().source();
        List<String> readFrom = new ArrayList<>();

        try (Engine engine = new Engine(new CancelToken(), Archive.DRAWING)) {
            engine.write(
                    List.of(source),
                    inputs -> {
                        readFrom.add(inputs.get(0).path());
                        assertThatCode(() -> source.giveUpOriginal(new CancelToken()))
                                .doesNotThrowAnyException();
                        return new Repair(inputs.get(0));
                    },
                    Optional.empty(),
                    Supervision.by(new CancelToken()));
        }

        assertThat(readFrom)
                .hasSize(2)
                .endsWith(source.secure(new CancelToken()).toString());
    }
}
