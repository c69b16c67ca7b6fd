package dev.riffle.engine;

import static dev.riffle.testing.Conditions.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.riffle.async.CancelToken;
import dev.riffle.async.Cancellation.Reason;
import dev.riffle.async.Registration;
import dev.riffle.model.Fault;
import dev.riffle.model.Outline;
import dev.riffle.model.Page;
import dev.riffle.model.PdfException;
import dev.riffle.model.Priority;
import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import dev.riffle.model.Target;
import dev.riffle.protocol.Describe;
import dev.riffle.protocol.FindDestination;
import dev.riffle.protocol.Inspect;
import dev.riffle.protocol.ListAttachments;
import dev.riffle.protocol.Open;
import dev.riffle.protocol.ReadAttachment;
import dev.riffle.protocol.ReadDetails;
import dev.riffle.protocol.ReadForm;
import dev.riffle.protocol.ReadHints;
import dev.riffle.protocol.ReadLayers;
import dev.riffle.protocol.ReadMarks;
import dev.riffle.protocol.ReadOutline;
import dev.riffle.protocol.ReadText;
import dev.riffle.protocol.ReadXmp;
import dev.riffle.protocol.Render;
import dev.riffle.protocol.RenderTiles;
import dev.riffle.protocol.Repair;
import dev.riffle.protocol.Request;
import dev.riffle.protocol.Signal;
import dev.riffle.protocol.WireWriter;
import dev.riffle.testing.Agents;
import dev.riffle.testing.Engines;
import dev.riffle.testing.TestPdf;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Whatever an engine sends, its owner ends with an answer or a clear error, and the next engine works. */
class LyingEngineTest extends EngineFixture {
    private interface Words {
        void to(WireWriter out) throws IOException;
    }

    private static final Words NOTHING = out -> {};

    private static final Words OPENED = out -> {
        out.choice(Signal.ANSWER);
        out.number(1);
    };

    private Registration lying = Registration.NONE;

    @BeforeEach
    void opensAFile() throws Exception {
        open(new TestPdf().coloured(1));
    }

    @AfterEach
    void theNextEngineWorks() throws Exception {
        lying.close();
        engine.close();
        assertThat(render(0).at(5, 5)).isEqualTo(TestPdf.colourOf(0));
    }

    @Test
    void seededNonsense() throws Exception {
        Random random = new Random(Long.getLong("fuzz.seed", 12));
        Page.Content page = pages.get(0).content();
        List<Request<?>> requests = List.of(
                Describe.ALL,
                new Inspect(),
                new ReadOutline(),
                new ReadDetails(page),
                new ReadText(page),
                new ReadLayers(),
                new ReadMarks(page.id()),
                new ReadForm(new Open("", "", "")),
                new ReadHints(),
                new ReadXmp(),
                new ListAttachments(),
                new ReadAttachment(0),
                new FindDestination("a"),
                whole(0),
                new RenderTiles(whole(0)));
        List<Signal> signals = List.of(Signal.values());
        int refused = 0;
        for (int round = 0; round < 3 * requests.size(); round++) {
            Request<?> request = requests.get(round % requests.size());
            lie(
                    out -> {
                        OPENED.to(out);
                        out.choice(random.nextInt(3) > 0 ? Signal.ANSWER : signals.get(random.nextInt(signals.size())));
                        // Small numbers pass for counts and choices, and so get further in.
                        for (int left = random.nextInt(60); left > 0; left--) {
                            out.number(random.nextInt(12) == 0 ? random.nextInt() : random.nextInt(3));
                        }
                    },
                    NOTHING);

            Throwable thrown = catchThrowable(() -> engine.call(source, request, unwatched()));

            if (thrown != null) {
                assertThat(thrown).isInstanceOf(PdfException.class);
                assertThat(thrown.getMessage()).isNotBlank().doesNotContainPattern("\\p{Cc}|Exception");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(requests.size());
    }

    @Test
    void aLengthBeyondTheLimit() throws Exception {
        lie(
                out -> {
                    OPENED.to(out);
                    out.choice(Signal.ANSWER);
                    out.number(Integer.MAX_VALUE);
                },
                NOTHING);

        assertThatThrownBy(() -> engine.call(source, new ReadAttachment(0), unwatched()))
                .hasMessageStartingWith("it made the PDF engine talk nonsense (2147483647 is not between");
    }

    @Test
    void aListWhoseItemsAreEachWithinTheLimitButWouldFillTheHeap() throws Exception {
        Target far = new Target.OtherFile(
                "p".repeat(4096), "n".repeat(4096), 0, OptionalDouble.empty(), OptionalDouble.empty());
        byte[] one = bytesOf(out -> new ReadOutline()
                .answer()
                .write(out, new Outline(List.of(new Outline.Entry(0, "title", true, Optional.of(far))))));
        lie(
                out -> {
                    OPENED.to(out);
                    out.choice(Signal.ANSWER);
                    out.number(Outline.MOST_ENTRIES);
                },
                out -> out.bytes(ByteBuffer.wrap(one), Integer.BYTES, one.length - Integer.BYTES));

        assertThatThrownBy(() -> engine.call(source, new ReadOutline(), unwatched()))
                .hasMessageContaining("one message has more than");
    }

    @Test
    void aFileWithoutEnd() throws Exception {
        lie(NOTHING, out -> {
            out.choice(Signal.OUTPUT);
            out.blob(new byte[Signal.LONGEST_OUTPUT]);
        });

        assertThatThrownBy(() -> engine.write(
                        List.of(source), inputs -> new Repair(inputs.get(0)), Optional.empty(), unwatched()))
                .hasMessageContaining("it wrote far more than it had read");
    }

    @Test
    void aFloodOfPartialPicturesIsThinnedOutAndCanBeStopped() throws Exception {
        lie(OPENED, out -> {
            out.choice(Signal.PARTIAL);
            // One flat span, and its colour.
            out.bytes(ByteBuffer.allocate(5), 0, 5);
        });
        List<Long> arrivals = new ArrayList<>();
        RenderTiles onePixel = new RenderTiles(new Render(Raster.of(pages.get(0), 1), List.of(new Rect(0, 0, 1, 1))));

        assertThatThrownBy(() -> engine.call(source, onePixel, Supervision.by(token), partial -> {
                    arrivals.add(System.nanoTime());
                    if (arrivals.size() == 3) {
                        cancel(Reason.USER);
                    }
                }))
                .isInstanceOf(CancellationException.class);

        assertThat(Duration.ofNanos(arrivals.get(2) - arrivals.get(0))).isGreaterThanOrEqualTo(Duration.ofMillis(100));
    }

    @Test
    void aRefusalCannotCommandATerminal() throws Exception {
        lie(
                out -> {
                    out.choice(Signal.REFUSED);
                    out.choice(Fault.DAMAGED);
                    out.text("it\u001B[2J\nis", 99);
                },
                NOTHING);

        assertThatThrownBy(() -> render(0)).hasMessage("it [2J is");
    }

    @Test
    void memoryIsCountedThoughTheEngineSaysNothing() throws Exception {
        lie(OPENED, NOTHING);
        Files.createFile(folder.resolve("hoard"));

        assertThatThrownBy(() -> engine.call(
                        source, whole(0), new Supervision(token, new CancelToken(), 256L << 20, Priority.FULL)))
                .hasMessage("it ran out of memory at 256 MiB");
    }

    @Test
    void memoryIsCountedBetweenCallsToo() throws Exception {
        lie(
                out -> {
                    OPENED.to(out);
                    out.choice(Signal.ANSWER);
                    out.text("", 0);
                },
                NOTHING);
        Files.createFile(folder.resolve("hoard"));

        engine.call(
                source,
                new ReadText(pages.get(0).content()),
                new Supervision(token, new CancelToken(), 256L << 20, Priority.FULL));

        eventually(() -> assertThat(Engines.alive()).isEmpty());
        eventually(() -> assertThat(engine.memoryBytes()).isZero());
    }

    private void lie(Words once, Words repeated) throws IOException {
        engine.close();
        Files.write(folder.resolve("once"), bytesOf(once));
        Files.write(folder.resolve("repeated"), bytesOf(repeated));
        lying.close();
        lying = Agents.inEngines(Liar.class, folder, folder);
    }

    private static byte[] bytesOf(Words words) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        WireWriter out = new WireWriter(bytes);
        words.to(out);
        out.flush();
        return bytes.toByteArray();
    }
}
