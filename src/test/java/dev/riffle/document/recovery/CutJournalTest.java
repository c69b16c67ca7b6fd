package dev.riffle.document.recovery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.async.SerialLoop;
import dev.riffle.document.Document;
import dev.riffle.document.state.Milestone;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.History;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.testing.Conditions;
import dev.riffle.testing.RandomEdits;
import dev.riffle.testing.TestPdf;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CutJournalTest {
    @TempDir
    Path folder;

    @Test
    void aJournalCutAtAnyByteGivesTheLastWholeEdit() throws Exception {
        SerialLoop loop = new SerialLoop();
        Document document =
                Document.open(new TestPdf().coloured(30).save(folder.resolve("résumé.pdf")), Journals.NONE, loop);
        loop.pumpUntil(Conditions.reaching(document, Milestone.TRIED));
        WorkingCopy copy = document.workingCopy();
        loop.pumpUntil(document.close());
        JournalWriter writer = new JournalWriter(Journals.in(folder.resolve("recovery")));
        RandomEdits edits = new RandomEdits(7, List.of(copy.original().pages()));
        Random random = new Random(7);
        copy = copy.with(copy.history().then(new Edit.Turn(Positions.of(0), Rotation.RIGHT)));
        Path log = writer.write(copy).orElseThrow().copyOf(0).resolveSibling("edits.log");

        // A line is whole once its last byte but the line break is there.
        NavigableMap<Long, History> whole = new TreeMap<>(Map.of(Files.size(log) - 1, copy.history()));
        for (int step = 0; step < 25; step++) {
            History history = copy.history();
            copy = copy.with(
                    random.nextInt(4) == 0 && history.done() > 1
                            ? history.undone()
                            : history.then(edits.nextOfAnyKind(history.present())));
            assertThat(writer.write(copy)).isPresent();
            whole.put(Files.size(log) - 1, copy.history());
        }
        writer.close();

        byte[] bytes = Files.readAllBytes(log);
        Path cut = folder.resolve("cut.log");
        for (int length = 0; length <= bytes.length; length++) {
            List<String> lines = new LogFile(Files.write(cut, Arrays.copyOf(bytes, length))).read(Integer.MAX_VALUE);
            Records records = new Records(lines.stream().skip(1).toList());
            assertThat(records.hasUnsavedEdits() ? records.history() : null)
                    .as("cut after %d bytes", length)
                    .isEqualTo(Optional.ofNullable(whole.floorEntry((long) length))
                            .map(Map.Entry::getValue)
                            .orElse(null));
        }
    }
}
