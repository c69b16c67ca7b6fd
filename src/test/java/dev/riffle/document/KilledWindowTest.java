package dev.riffle.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.app.EditingWindow;
import dev.riffle.document.recovery.Journals;
import dev.riffle.document.state.Milestone;
import dev.riffle.testing.Conditions;
import dev.riffle.testing.Engines;
import dev.riffle.testing.TestPdf;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class KilledWindowTest extends SavingFixture {
    private static final int ROUNDS = 4;
    private static final int STEPS = 150;

    /** Each window starts from what the last one left. The last is killed at rest, and so must lose nothing at all. */
    @Test
    void aWindowThatIsKilledAtRandomMomentsLeavesADraftThatItHad() throws Exception {
        Random random = new Random(Long.getLong("kill.seed", 10));
        Path file = new TestPdf().coloured(200).save(folder.resolve("document.pdf"));
        for (int round = 1; round <= ROUNDS; round++) {
            close();
            Process window = start(file, random.nextLong());
            List<String> made = new ArrayList<>();
            try (BufferedReader printed = window.inputReader()) {

                made.add(printed.readLine());
                String copy = "source-" + round + ".pdf";
                awaitThat(() -> !journalFiles(copy).isEmpty());
                for (int steps = round == ROUNDS ? STEPS : random.nextInt(STEPS); steps > 0; steps--) {
                    window.getOutputStream().write('\n');
                    window.getOutputStream().flush();
                    made.add(printed.readLine());
                }
                if (round == ROUNDS) {
                    made.retainAll(List.of(made.get(made.size() - 1)));
                    awaitThat(() -> made.contains(historyInACopyOfTheJournal(file)));
                }
                kill(window);
            }

            open(file, "");

            assertThat(EditingWindow.describe(document.workingCopy().history())).isIn(made);
        }
        int pages = document.pages().count();
        assertThat(save(file)).isEqualTo("saved");
        assertThat(pagesIn(file)).isEqualTo(pages);
    }

    private Process start(Path file, long seed) throws IOException {
        List<String> options = new ArrayList<>(List.of("-Djava.io.tmpdir=" + folder));
        Stream.of("glass.platform", "monocle.platform", "prism.order", "java.awt.headless")
                .forEach(name -> options.add("-D" + name + "=" + System.getProperty(name)));
        List<String> command = new ArrayList<>(Engines.java(options, EditingWindow.class));
        command.addAll(List.of(folder.toString(), file.toString(), Long.toString(seed)));
        return new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    private static void kill(Process window) throws InterruptedException {
        List<ProcessHandle> engines = window.children().toList();
        window.destroyForcibly().waitFor();
        engines.forEach(ProcessHandle::destroyForcibly);
    }

    /** The journal itself is locked. */
    private String historyInACopyOfTheJournal(Path file) throws Exception {
        Path place = Files.createTempDirectory(folder, "peek");
        Path copy = Files.createDirectory(place.resolve("journal"));
        try (Stream<Path> parts = Files.list(journalFiles("").get(0))) {
            for (Path part : parts.toList()) {
                Files.copy(part, copy.resolve(part.getFileName()));
            }
        }
        Document peek = Document.open(file, Journals.in(place), loop);
        await(Conditions.reaching(peek, Milestone.TRIED));
        String history = EditingWindow.describe(peek.workingCopy().history());
        await(peek.close());
        return history;
    }
}
