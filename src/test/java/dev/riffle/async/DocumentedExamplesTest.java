package dev.riffle.async;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.async.Cancellation.Reason;
import dev.riffle.async.TaskExecutor.Limits;
import dev.riffle.async.TaskExecutor.Shutdown;
import dev.riffle.testing.Conditions;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The examples of docs/async.md, compiled and run. */
class DocumentedExamplesTest {
    private final SerialLoop ui = new SerialLoop();
    private final List<Outcome<String>> replies = new ArrayList<>();

    @Test
    void theyDoWhatThePageSays() throws Exception {
        var limits = new Limits(2, 8, Duration.ofMinutes(1));
        var pool = new TaskExecutor<>("pool", limits, ui, StringWriter::new);
        Work<StringWriter, String> work = (own, token) -> own.append("drawn").toString();
        Task<String> task = pool.submit(Order.of(Lane.HIGH, work).reply(Delivery.POSTED, replies::add));

        assertThat(task.await(Conditions.PATIENCE)).hasValue(new Outcome.Succeeded<>("drawn"));

        Batch batch = pool.newBatch();
        pool.submit(Order.of(Lane.LOW, work).in(batch).reply(Delivery.SYNCHRONIZED, replies::add));
        boolean finished = batch.awaitIdle(Duration.ofMinutes(1));

        assertThat(finished).isTrue();

        var document = new CancelToken();
        var killed = new AtomicBoolean();
        Registration brake = document.addBrake(why -> killed.set(true));
        pool.submit(Order.of(Lane.NORMAL, work).cancelledBy(document).timeout(Duration.ofSeconds(60)));
        document.cancel(Reason.USER, "stopped with Esc");
        brake.close();

        assertThat(killed).isTrue();
        assertThat(pool.shutdown(Shutdown.DRAIN, Conditions.PATIENCE)).isTrue();
        assertThat(replies).hasSize(2);
    }

    @Test
    void everyExampleOnThePageIsInThisFile() throws IOException {
        String source = Files.readString(Path.of("src/test/java/dev/riffle/async/DocumentedExamplesTest.java"));

        assertThat(Pattern.compile("(?s)```java\n(.*?)```")
                        .matcher(Files.readString(Path.of("docs/async.md")))
                        .results())
                .isNotEmpty()
                .allSatisfy(example -> assertThat(source).containsIgnoringWhitespaces(example.group(1)));
    }
}
