package dev.riffle.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.riffle.document.save.SaveCheck;
import dev.riffle.testing.Engines;
import dev.riffle.testing.RawPdf;
import dev.riffle.testing.TestPdf;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SaveCheckTest extends SavingFixture {
    @Test
    void aSoundFileHasNoObstacleAndTheCheckLeavesNoTrace() throws Exception {
        open(new TestPdf().coloured(2).signed());

        assertThat(check()).isEmpty();

        assertThat(Engines.privateCopies()).hasSize(1);
    }

    @Test
    void aFileThatOnlyPdfiumCanReadIsFoundOutBeforeAnyEdit() throws Exception {
        open(miscounted(), "");

        assertThat(check()).hasValueSatisfying(reason -> assertThat(reason).contains("its list of pages is damaged"));
    }

    @Test
    void anXfaFormIsFoundOutToo() throws Exception {
        open(new TestPdf().coloured(1).pureXfa());

        assertThat(check()).hasValueSatisfying(reason -> assertThat(reason).contains("XFA"));
    }

    @Test
    void aFileThatWouldBlockTheSaveIsNotInserted() throws Exception {
        open(new TestPdf().coloured(2));
        Path damaged = miscounted();

        assertThatThrownBy(() -> insert(damaged, "", 1)).hasMessageContaining("its pages could not be saved");

        assertThat(document.hasUnsavedEdits()).isFalse();
        awaitThat(() -> Engines.privateCopies().size() == 1);
    }

    private Optional<String> check() throws InterruptedException {
        document.saveCheck().start();
        return awaitNext(SaveCheck.Verdict.class, verdict -> true).obstacle();
    }

    /** PDFium believes the count. */
    private Path miscounted() throws IOException {
        return new RawPdf()
                .object("<</Type/Catalog/Pages 2 0 R>>")
                .object("<</Type/Pages/Count 1/Kids[3 0 R 4 0 R]/MediaBox[0 0 99 99]>>")
                .object("<</Type/Page/Parent 2 0 R>>")
                .object("<</Type/Page/Parent 2 0 R>>")
                .save(folder.resolve("miscounted.pdf"), "1.4", "");
    }
}
