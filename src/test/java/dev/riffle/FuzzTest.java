package dev.riffle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.riffle.app.settings.SettingsFile;
import dev.riffle.model.CompressedPixels;
import dev.riffle.model.DocumentInfo;
import dev.riffle.model.Look;
import dev.riffle.model.Outline;
import dev.riffle.model.Page;
import dev.riffle.model.PageId;
import dev.riffle.model.PageRanges;
import dev.riffle.model.PageSpace;
import dev.riffle.model.Pixels;
import dev.riffle.model.Raster;
import dev.riffle.model.Target;
import dev.riffle.model.edit.FileProperties;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.text.PageDetails;
import dev.riffle.model.text.PageText;
import dev.riffle.protocol.Assemble;
import dev.riffle.protocol.Codec;
import dev.riffle.protocol.Describe;
import dev.riffle.protocol.FileEdits;
import dev.riffle.protocol.Inspect;
import dev.riffle.protocol.Open;
import dev.riffle.protocol.ReadAttachment;
import dev.riffle.protocol.ReadDetails;
import dev.riffle.protocol.ReadOutline;
import dev.riffle.protocol.Render;
import dev.riffle.protocol.RenderTiles;
import dev.riffle.protocol.WireReader;
import dev.riffle.protocol.WireWriter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.ProtocolException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The parsers that Riffle has of its own take damaged input with a clear error, and neither hang nor allocate wildly. */
class FuzzTest {
    private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 4000);
    private static final PageId PAGE = new PageId(1, 0);
    private static final Raster RASTER = new Raster(PAGE, 4, 3, Rotation.NONE, Look.NORMAL);

    /** The largest that any answer here may claim is a page's text, with its boxes. */
    private static final long MOST_BYTES_A_ROUND = 32L << 20;

    private interface Writing {
        void to(WireWriter out) throws IOException;
    }

    private interface Reading {
        Object from(WireReader in) throws IOException;
    }

    private final Random random = new Random(6);

    static Stream<Arguments> messages() {
        Target place = new Target.Destination(PAGE, OptionalDouble.of(1), OptionalDouble.empty());
        Area area = new Area(0, 0, 1, 1);
        PageDetails details = new PageDetails(
                PageSpace.plain(PageSize.LETTER),
                PageText.of("ab", at -> Quad.of(area)),
                List.of(
                        new PageDetails.Link(area, place),
                        new PageDetails.Link(
                                area, Target.Web.of("https://example.org").orElseThrow())),
                List.of(new PageDetails.Note(area, "author", "text")),
                true,
                false);
        DocumentInfo info = new DocumentInfo(Map.of(), 17, false, -1, DocumentInfo.Form.NONE, 0, List.of("a.txt"));
        Render render = Render.whole(RASTER);
        RenderTiles tiles = new RenderTiles(render);
        Assemble assemble = new Assemble(
                List.of(new Assemble.Input(new Open("a", "b", "c"), 2, "p", FileEdits.NONE)),
                List.of(new Assemble.Slot(0, 1, Rotation.HALF)),
                Optional.of(List.of(new Assemble.Heading(0, true, 0, -1, Optional.of("title"), Optional.empty()))),
                List.of(),
                false,
                FileProperties.AS_THEY_ARE,
                Assemble.Purpose.DOCUMENT);
        return Stream.of(
                message(
                        "pages",
                        Describe.ALL.answer(),
                        new Describe.Described(2, List.of(PageSize.LETTER, PageSize.LETTER), List.of("i", ""))),
                message("details", new ReadDetails(Page.Content.of(PAGE)).answer(), details),
                message(
                        "outline",
                        new ReadOutline().answer(),
                        new Outline(List.of(new Outline.Entry(0, "One", true, Optional.of(place))))),
                message("info", new Inspect().answer(), info),
                message("pixels", render.answer(), List.of(new Pixels(4, 3, new int[12]))),
                message("tiles", tiles.answer(), List.of(CompressedPixels.of(4, 3, new int[12]))),
                message("attachment", new ReadAttachment(0).answer(), new byte[9]),
                message("render", Render.CODEC, render),
                message("assemble", Assemble.CODEC, assemble));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("messages")
    void theWireFormat(String name, Writing writing, Reading reading) throws IOException {
        ByteArrayOutputStream sound = new ByteArrayOutputStream();
        WireWriter out = new WireWriter(sound);
        writing.to(out);
        out.flush();
        assertThat(reading.from(new WireReader(new ByteArrayInputStream(sound.toByteArray()))))
                .isNotNull();

        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        for (int round = 0; round < ROUNDS; round++) {
            WireReader in = new WireReader(new ByteArrayInputStream(damage(sound.toByteArray())));
            long before = threads.getCurrentThreadAllocatedBytes();
            assertThat(org.assertj.core.api.Assertions.catchThrowable(() -> reading.from(in)))
                    .matches(thrown ->
                            thrown == null || thrown instanceof ProtocolException || thrown instanceof EOFException);
            assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(MOST_BYTES_A_ROUND);
        }
    }

    @Test
    void pageRanges() {
        String alphabet = "0019999-–,; .x\u00a0９";
        for (int round = 0; round < ROUNDS; round++) {
            String typed = random.ints(random.nextInt(24), 0, alphabet.length())
                    .mapToObj(at -> alphabet.substring(at, at + 1))
                    .collect(Collectors.joining());
            try {
                assertThat(PageRanges.parse(typed).positions(50)).allMatch(position -> position >= 0 && position < 50);
            } catch (IllegalArgumentException refused) {
                assertThat(refused)
                        .isExactlyInstanceOf(IllegalArgumentException.class)
                        .hasMessageMatching("'.*' .*|no pages.*");
            }
        }
        assertThatThrownBy(() -> PageRanges.parse("1,".repeat(60_000))).hasMessageContaining("longer than");
    }

    @Test
    void settings(@TempDir Path folder) throws IOException {
        byte[] sound = """
                {"version":1,"options":{"theme":"dark"},"recent":[{"path":"/a.pdf","page":12,"across":0.5,"down":0.25,
                "zoom":"1.5","rotation":90,"spread":"ONE","continuous":false}]}""".getBytes(UTF_8);
        for (int round = 0; round <= ROUNDS; round++) {
            Files.write(
                    folder.resolve("settings.json"),
                    round < ROUNDS ? damage(sound) : "[".repeat(1_000_000).getBytes(UTF_8));

            assertThat(new SettingsFile(folder).read().recent())
                    .allMatch(recent ->
                            recent.place().position() >= 0 && recent.place().down() <= 1);
        }
    }

    private byte[] damage(byte[] sound) {
        byte[] bytes = Arrays.copyOf(sound, random.nextInt(8) == 0 ? random.nextInt(sound.length) + 1 : sound.length);
        for (int left = random.nextInt(4); left >= 0; left--) {
            bytes[random.nextInt(bytes.length)] =
                    random.nextBoolean() ? (byte) random.nextInt(256) : bytes[random.nextInt(bytes.length)];
        }
        return bytes;
    }

    private static <T> Arguments message(String name, Codec<T> codec, T value) {
        return Arguments.of(name, (Writing) out -> codec.write(out, value), (Reading) codec::read);
    }
}
