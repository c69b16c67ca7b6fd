package dev.riffle.document.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.async.SerialLoop;
import dev.riffle.engine.Source;
import dev.riffle.jobs.OpenFile;
import dev.riffle.model.DocumentInfo;
import dev.riffle.model.Page;
import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.layout.ViewHints;
import dev.riffle.testing.TestPdf;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AnswersTest {
    private record Asked(Consumer<String> onAnswer, Consumer<String> onFault) {}

    @TempDir
    Path folder;

    private final Map<Integer, Asked> asked = new LinkedHashMap<>();
    private final List<Integer> changed = new ArrayList<>();
    private Source source;
    private WorkingCopy copy;
    private DocumentContext context;
    private Answers<Integer, String> answers;

    @BeforeEach
    void start() throws Exception {
        Path file = new TestPdf().coloured(1).save(folder.resolve("a.pdf"));
        source = Source.of(file, "");
        copy = WorkingCopy.of(
                file,
                new OpenFile(
                        "a.pdf",
                        source,
                        new Pages(List.of(new Page(new PageId(source.version(), 0), PageSize.LETTER, ""))),
                        new DocumentInfo(Map.of(), 17, false, -1, DocumentInfo.Form.NONE, 0, List.of()),
                        ViewHints.NONE,
                        OpenFile.Condition.SOUND,
                        true));
        context = DocumentContext.of(() -> copy, new SerialLoop());
        answers = new Answers<>(
                context,
                index -> new PageId(source.version(), index),
                (index, onAnswer, onFault) -> assertThat(asked.put(index, new Asked(onAnswer, onFault)))
                        .isNull(),
                new Answers.Limits<>(2, 6, String::length),
                changed::add);
    }

    @AfterEach
    void end() {
        source.close();
    }

    @Test
    void aValueIsAskedForOnceAndOnlySoManyAtATime() {
        List.of(1, 1, 2, 3).forEach(answers::get);
        assertThat(asked).containsOnlyKeys(1, 2);
        asked.remove(1).onAnswer().accept("one");
        assertThat(answers.get(1)).contains("one");
        assertThat(answers.get(3)).isEmpty();
        assertThat(asked).containsOnlyKeys(2, 3);
        assertThat(changed).containsExactly(1);
    }

    @Test
    void aFaultStandsUntilTheUserRetries() {
        answers.get(1);
        asked.remove(1).onFault().accept("it crashed");
        assertThat(answers.get(1)).isEmpty();
        assertThat(answers.fault(1)).contains("it crashed");
        assertThat(asked).isEmpty();

        context.events().publish(new DocumentEvent.Retrying());
        assertThat(changed).containsExactly(1, 1);
        answers.get(1);
        assertThat(asked).containsOnlyKeys(1);
    }

    @Test
    void whatWasWantedLongestAgoGoesFirstButAFewStayHoweverLarge() {
        List.of(1, 2, 3).forEach(index -> answers.put(index, "ab"));
        answers.get(1);
        answers.put(4, "ab");
        assertThat(answers.knownKeys()).containsExactlyInAnyOrder(1, 3, 4);
        answers.put(5, "far too long");
        assertThat(answers.knownKeys()).containsExactlyInAnyOrder(4, 5);
    }

    @Test
    void nothingOutlastsItsVersion() {
        answers.put(1, "one");
        answers.get(2);
        WorkingCopy before = copy;
        copy = WorkingCopy.unopened(folder.resolve("a.pdf"));
        context.events().publish(new DocumentEvent.PagesChanged(DocumentEvent.Cause.RELOADED, before));
        asked.remove(2).onAnswer().accept("late");
        assertThat(answers.knownKeys()).isEmpty();
        assertThat(answers.isAsking()).isFalse();
    }
}
