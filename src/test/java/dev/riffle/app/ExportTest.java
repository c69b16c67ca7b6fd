package dev.riffle.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.document.export.FileStems;
import dev.riffle.jobs.JobTrace;
import dev.riffle.jobs.PoolSize;
import dev.riffle.jobs.Rank;
import dev.riffle.testing.Fx;
import dev.riffle.testing.TestPdf;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ExportTest extends WindowFixture {
    @Test
    void scrollingDuringAnExportLosesItNoPage() throws Exception {
        TestPdf pdf = new TestPdf();
        for (int page = 0; page < 6; page++) {
            pdf.costly().coloured(9);
        }
        Path file = open(pdf);

        export("1-60", "150");
        onScreen(() -> assertThat(texts()).anyMatch(text -> text.matches("Exporting: \\d+ of 60 pages.*")));
        for (KeyCode key : List.of(KeyCode.END, KeyCode.HOME, KeyCode.PAGE_DOWN, KeyCode.END)) {
            robot.push(key);
        }
        onScreen(() -> assertThat(colourAt(sheet(strip(), "59"), 0.5, 0.5)).isEqualTo(TestPdf.colourOf(58)));

        onScreen(() -> assertThat(texts()).contains("Exported 60 pages to " + imagesOf(file)));
        assertThat(list(imagesOf(file))).hasSize(60);
    }

    @Test
    void aPageThatIsSetAsideForThumbnailsIsRunAgain() throws Exception {
        open(new TestPdf()
                .coloured(30)
                .endless()
                .endless()
                .endless()
                .endless()
                .coloured(29)
                .endless());
        awaitRest();
        export("31-34", "50");
        onScreen(() -> assertThat(exporting()).hasSize(Math.min(4, PoolSize.HERE.working())));

        // The last page then takes the viewer's engine, which would otherwise stand in.
        robot.push(KeyCode.END);

        onScreen(() -> assertThat(colourAt(sheet(strip(), "62"), 0.5, 0.5)).isEqualTo(TestPdf.colourOf(61)));
        onScreen(() -> {
            assertThat(document().report().recent())
                    .anyMatch(job ->
                            job.purpose().equals("export") && job.result().equals("superseded"));
            assertThat(document().context().jobs().all())
                    .filteredOn(job -> job.rank() == Rank.BULK)
                    .hasSize(4);
            assertThat(texts()).anyMatch(text -> text.startsWith("Exporting: 0 of 4 pages"));
        });
    }

    @Test
    void endlessThumbnailsDoNotKeepAnExportWaiting() throws Exception {
        Path file = open(new TestPdf().coloured(1).endless().endless().coloured(30));
        onScreen(() -> assertThat(document().renderer().activity().slowPages()).hasSize(2));

        export("4-", "30");

        onScreen(() -> assertThat(texts()).contains("Exported 30 pages to " + imagesOf(file)));
    }

    @Test
    void escStopsAnExportAndASecondOneReplacesNothing() throws Exception {
        Path file = open(new TestPdf().coloured(30).endless());
        export("30-", "50");
        onScreen(() -> assertThat(texts()).anyMatch(text -> text.startsWith("Exporting: 1 of 2 pages")));

        robot.push(KeyCode.ESCAPE);
        onScreen(() -> assertThat(texts()).contains("Stopped after exporting 1 page to " + imagesOf(file)));
        export("30", "60");

        onScreen(() -> assertThat(texts()).contains("Exported 1 page to " + imagesOf(file)));
        assertThat(list(imagesOf(file)))
                .containsExactlyInAnyOrder(FileStems.of(file) + "-30.png", FileStems.of(file) + "~2-30.png");
    }

    @Test
    void closingDuringAnExportEndsItsNestedLoop() throws Exception {
        open(new TestPdf().coloured(30).endless());
        export("31", "50");
        onScreen(() -> assertThat(exporting()).isNotEmpty());
        assertThat(Fx.get(Platform::isNestedLoopRunning)).isTrue();

        robot.push(KeyCode.SHORTCUT, KeyCode.W);
        press("Stop and close");

        onScreen(() -> assertThat(Platform.isNestedLoopRunning()).isFalse());
    }

    @Test
    void aBadRangeIsNamedInTheDialog() throws Exception {
        open(new TestPdf().coloured(3));

        export("2-1", "150");

        onScreen(() -> assertThat(texts()).contains("'2-1' runs backwards."));
    }

    @Test
    void thePipelinePanelShowsWhatEachWorkerDoesAndIsGoneWhenHidden() throws Exception {
        open(new TestPdf().endless().coloured(3));

        robot.push(KeyCode.F12);
        onScreen(() -> assertThat(texts())
                .contains("viewer 1", "done", "cache")
                .anyMatch(text -> text.matches("page #1, \\d+ ms")));
        robot.push(KeyCode.ESCAPE);
        onScreen(() -> assertThat(texts()).contains("user", "longest"));
        robot.push(KeyCode.F12);

        onScreen(() -> assertThat(stage.getScene().lookup(".pipeline-panel")).isNull());
    }

    private void export(String pages, String dpi) {
        robot.push(KeyCode.SHORTCUT, KeyCode.E);
        onScreen(() -> assertThat(((TextField) find(".form .text-field")).getSelectedText())
                .isNotEmpty());
        robot.write(pages, 0).push(KeyCode.TAB).push(KeyCode.TAB).write(dpi, 0).push(KeyCode.ENTER);
    }

    private List<JobTrace> exporting() {
        return document().report().workers().stream()
                .flatMap(worker -> worker.job().stream())
                .filter(job -> job.purpose().equals("export"))
                .toList();
    }

    private static Path imagesOf(Path file) {
        return file.resolveSibling(FileStems.of(file) + " pages");
    }

    private static List<String> list(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).toList();
        }
    }
}
