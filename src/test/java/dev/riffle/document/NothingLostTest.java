package dev.riffle.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.document.insert.Inserted;
import dev.riffle.document.insert.Insertion;
import dev.riffle.document.recovery.Journals;
import dev.riffle.document.state.Milestone;
import dev.riffle.model.Outline;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.testing.Conditions;
import dev.riffle.testing.Qpdf;
import dev.riffle.testing.RawPdf;
import dev.riffle.testing.TestPdf;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class NothingLostTest extends SavingFixture {
    private static final int LEVELS = Outline.DEEPEST + 6;

    @Test
    void anOutlineThatIsTooDeepToShowIsSavedWhole() throws Exception {
        Path file = openWithADeepOutline();
        document.edit(new Edit.Turn(Positions.of(0), Rotation.RIGHT));

        assertThat(save(file)).isEqualTo("saved");

        assertThat(Qpdf.everythingIn(file)).contains("(Level " + LEVELS + ")");
    }

    @Test
    void aSaveThatWouldCutItAsksFirst() throws Exception {
        Path file = openWithADeepOutline();
        insert(new TestPdf().coloured(1).save(folder.resolve("other.pdf")), "", 1);

        assertThat(save(file)).isEqualTo("refused");

        assertThat(asked).containsExactly(List.of("CutsOutline"));
    }

    @Test
    void insertedPagesFollowTheirPageThoughOthersAreDeletedWhileTheFileOpens() throws Exception {
        open(new TestPdf().coloured(4));
        CompletableFuture<Inserted> inserted = new CompletableFuture<>();
        document.insert(
                Insertion.blank("Blank", PageSize.LETTER, 1), 3, inserted::complete, inserted::completeExceptionally);

        delete(0, 1);

        assertThat(await(inserted)).isEqualTo(new Inserted(1, 2));
    }

    @Test
    void aProgramThatEndsWaitsForItsJournalsWithoutItsUiThread() throws Exception {
        Journals journals = journals();
        document = Document.open(new TestPdf().coloured(4).save(folder.resolve("a.pdf")), journals, loop);
        await(Conditions.reaching(document, Milestone.TRIED));
        delete(0);

        journals.awaitWritten();

        assertThat(Files.readString(journalFiles("edits.log").get(0))).contains("delete");
        assertThat(journalFiles("source-0.pdf")).hasSize(1);
    }

    private Path openWithADeepOutline() throws Exception {
        RawPdf pdf = RawPdf.withPages("/Outlines 5 0 R", "").object("<</First 6 0 R/Last 6 0 R/Count " + LEVELS + ">>");
        for (int level = 1; level <= LEVELS; level++) {
            String below = level == LEVELS
                    ? ""
                    : "/First %1$d 0 R/Last %1$d 0 R/Count %2$d".formatted(level + 6, LEVELS - level);
            pdf.object("<</Title(Level %d)/Parent %d 0 R/Dest[4 0 R/Fit]%s>>".formatted(level, level + 4, below));
        }
        Path file = pdf.save(folder.resolve("deep.pdf"));
        open(file, "");
        return file;
    }

    @Test
    void copyingPagesDoesNotStandInTheWayOfASave() throws Exception {
        open(new TestPdf().coloured(3));
        document.edit(new Edit.Delete(Positions.of(0)));
        CompletableFuture<String> copied = new CompletableFuture<>();
        CompletableFuture<String> saved = new CompletableFuture<>();
        document.saver().extract(Positions.of(0), folder.resolve("copy.pdf"), listener(copied, risks -> false));
        document.saver().save(document.file(), listener(saved, risks -> false));
        await(CompletableFuture.allOf(copied, saved));
        assertThat(pagesIn(folder.resolve("copy.pdf"))).isEqualTo(1);
        assertThat(pagesIn(document.file())).isEqualTo(2);
    }
}
