package dev.riffle.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.engine.Archive;
import dev.riffle.jobs.Job;
import dev.riffle.model.text.Query;
import dev.riffle.testing.Engines;
import dev.riffle.testing.Programs;
import dev.riffle.testing.TestPdf;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class SearchRetryTest extends SavingFixture {
    @Test
    @EnabledOnOs(OS.LINUX)
    void aPageWhoseEngineIsKilledIsSearchedAgain() throws Exception {
        open(new TestPdf().text("needle"));
        ProcessHandle doomed = Engines.next(Archive.DRAWING);
        Programs.run("kill", "-STOP", doomed.pid());
        document.search().find(new Query("needle", Set.of()), 0);
        awaitThat(() -> document.context().jobs().all().stream().anyMatch(job -> job.phase() == Job.Phase.PREPARING));

        doomed.destroyForcibly();

        awaitThat(() -> document.search().results().pagesLeft() == 0);
        assertThat(document.search().results().total()).isEqualTo(1);
    }
}
