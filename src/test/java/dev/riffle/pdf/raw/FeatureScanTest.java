package dev.riffle.pdf.raw;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.async.CancelToken;
import dev.riffle.engine.Archive;
import dev.riffle.engine.Engine;
import dev.riffle.engine.Source;
import dev.riffle.engine.Supervision;
import dev.riffle.jobs.OpenFile;
import dev.riffle.system.FileStamp;
import dev.riffle.testing.Engines;
import dev.riffle.testing.RawPdf;
import dev.riffle.testing.TestPdf;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A file that is scanned wrongly is still shown rightly, but starts PDFBox for nothing. */
class FeatureScanTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"''", "/OpenAction[4 0 R/Fit]", "/OpenAction<</S/GoTo/D[4 0 R/Fit]>>/PageLayout/OneColumn"})
    void anOrdinaryFileNeedsNothingMore(String catalog) throws IOException {
        FeatureScan features = at(RawPdf.withPages(catalog, "", "/UserUnit 1.0").save(folder.resolve("plain.pdf")));

        assertThat(List.of(features.userUnits(), features.hints(), features.metadata()))
                .containsOnly(false);
    }

    @Test
    void unitsAreFoundWhereverTheyLieInTheBlocksThatAreRead() throws IOException {
        for (int padding = 65_100; padding < 65_300; padding++) {
            String[] pages = new String[10];
            Arrays.fill(pages, "");
            pages[0] = " ".repeat(padding) + "/UserUnit 2";

            assertThat(at(RawPdf.withPages("", pages).save(folder.resolve("large.pdf"))))
                    .isEqualTo(new FeatureScan(true, false, false, false, false, ""));
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void anEncryptedFileWithPackedPagesIsSeenThrough() throws Exception {
        Path file = new TestPdf().coloured(300).locked("key").save(folder.resolve("locked.pdf"));
        assertThat(Files.readString(file, ISO_8859_1)).contains("/ObjStm");

        try (Engine engine = new Engine(new CancelToken(), Archive.DRAWING);
                Source source = Source.of(file, "key")) {
            OpenFile.pagesOf(source, engine, Supervision.by(new CancelToken()));

            // PDFBox would have the file open too.
            assertThat(timesOpen(Engines.alive().get(0), source)).isEqualTo(1);
        }
    }

    private static long timesOpen(ProcessHandle process, Source source) throws IOException {
        String wanted = source.openRequest().key();
        long count = 0;
        for (File descriptor : requireNonNull(new File("/proc/" + process.pid() + "/fd").listFiles())) {
            count += FileStamp.keyOf(descriptor.toPath()).equals(wanted) ? 1 : 0;
        }
        return count;
    }

    private static FeatureScan at(Path file) {
        return FeatureScan.at(file.toString(), 10, update -> {
            throw new AssertionError("it is not encrypted");
        });
    }
}
