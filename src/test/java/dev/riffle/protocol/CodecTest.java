package dev.riffle.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.riffle.model.ContentEdits;
import dev.riffle.model.DocumentInfo;
import dev.riffle.model.FieldValue;
import dev.riffle.model.IndexSheet;
import dev.riffle.model.Layer;
import dev.riffle.model.LayerChoice;
import dev.riffle.model.Look;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PageId;
import dev.riffle.model.PageKey;
import dev.riffle.model.PageStamp;
import dev.riffle.model.PrintLayout;
import dev.riffle.model.PrintOptions;
import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import dev.riffle.model.Target;
import dev.riffle.model.Words;
import dev.riffle.model.edit.FileProperties;
import dev.riffle.model.edit.Protection;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.Comment;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkKinds;
import dev.riffle.model.redact.Blackout;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.ProtocolException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class CodecTest {
    private static final PageId PAGE = new PageId(0, 3);
    private static final Open FILE = new Open("/a.pdf", "key", "secret");
    private static final Quad QUAD = Quad.of(new Area(0.25, 0.25, 0.5, 0.75));
    private static final Words WORDS = Words.of(List.of(new Words.Word("word", QUAD, " ")));
    private static final Mark MARK = Mark.create(
            MarkKinds.INK,
            Figure.along(List.of(List.of(new Point(0.1, 0.2), new Point(0.3, 0.7))), 2),
            0x123456,
            Comment.by("A").saying("two\nlines"));
    private static final PageEdits EDITS = new PageEdits(
            List.of(MARK),
            List.of(7L),
            List.of(new FieldValue("name", List.of("a", "b"))),
            new ContentEdits(
                    Optional.of(WORDS),
                    Optional.of(new PageStamp(
                            "A-", 1, 3, "", PageStamp.Place.BOTTOM_LEFT, 9, new Area(0, 0.25, 0.5, 1), Rotation.HALF)),
                    Optional.of(new IndexSheet(
                            PageSize.LETTER,
                            2,
                            true,
                            List.of(new IndexSheet.Line(1, "Claim", "4", new PageKey(2, 3))))),
                    true,
                    1.5));
    private static final Target.Destination PLACE =
            new Target.Destination(PAGE, OptionalDouble.of(12.5), OptionalDouble.empty());

    static Stream<Arguments> values() {
        Assemble.Input input = new Assemble.Input(FILE, 4, "B-", new FileEdits(new TreeMap<>(Map.of(3, EDITS))));
        Assemble assemble = new Assemble(
                List.of(input),
                List.of(new Assemble.Slot(0, 3, Rotation.HALF)),
                Optional.of(List.of(new Assemble.Heading(1, true, 0, -1, Optional.of("One"), Optional.of(PLACE)))),
                List.of(new Assemble.Link(0, new Area(0, 0.5, 1, 0.75), 0)),
                true,
                new FileProperties(true, Map.of(DocumentInfo.Tag.TITLE, "Ł"), Protection.by("pässword")),
                Assemble.Purpose.EXTRACT);
        LayerChoice layers = new LayerChoice(List.of(new LayerChoice.Switch(new Layer.Id(9, 0), true)));
        Blackout blackout = new Blackout(List.of(QUAD), List.of(), WORDS, List.of("gone"), true);
        Target.OtherFile other = Target.OtherFile.named("b.pdf", "chapter");
        return Stream.of(
                Arguments.of(
                        Print.CODEC,
                        new Print(
                                assemble,
                                List.of(layers),
                                new PrintLayout(PageSize.LETTER, true, PrintOptions.PLAIN, false))),
                Arguments.of(
                        Render.CODEC,
                        new Render(
                                new Raster(
                                        PAGE,
                                        EDITS,
                                        layers,
                                        40,
                                        30,
                                        new Area(0.5, 0, 1, 0.25),
                                        Rotation.HALF,
                                        Look.DARK),
                                List.of(new Rect(1, 2, 39, 5)))),
                Arguments.of(Redact.PAGES, List.of(new Redact.Rebuilt(3, PageSize.LETTER, blackout))),
                Arguments.of(Grant.CODEC, new Grant(Optional.of("inbox"), List.of(FILE))),
                Arguments.of(new ReadXmp().answer(), Map.of(DocumentInfo.Tag.TITLE, "Title")),
                Arguments.of(
                        TargetCodecs.TARGET.list(7),
                        List.of(
                                PLACE,
                                Target.Web.of("https://example.org/a").orElseThrow(),
                                Target.Step.FIRST_PAGE,
                                other,
                                new Target.Attached(other),
                                new Target.Attachments(),
                                new Target.Refused("it runs a program"))));
    }

    @ParameterizedTest
    @MethodSource("values")
    <T> void aValueArrivesAsItLeft(Codec<T> codec, T value) throws IOException {
        assertThat(codec.read(sent(codec, value))).isEqualTo(value);
    }

    @Test
    void aPageBelongsToTheVersionThatWasAskedAbout() throws IOException {
        WireReader in = sent(TargetCodecs.DESTINATION, PLACE);
        in.setVersion(42);
        assertThat(TargetCodecs.DESTINATION.read(in).page()).isEqualTo(new PageId(42, 3));
    }

    @Test
    void anEngineCannotMakeANewMark() throws IOException {
        WireReader in = sent(MarkCodecs.mark(true), MARK);
        assertThatThrownBy(() -> MarkCodecs.mark(false).read(in)).isInstanceOf(ProtocolException.class);
    }

    @Test
    void whatAConstructorRefusesIsNonsense() throws IOException {
        WireReader in = sent(Codec.REAL.list(2), List.of(-1.0, 5.0));
        assertThat(in.number()).isEqualTo(2);
        assertThatThrownBy(() -> PageCodecs.SIZE.read(in)).isInstanceOf(ProtocolException.class);
    }

    private static <T> WireReader sent(Codec<T> codec, T value) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        WireWriter out = new WireWriter(bytes);
        codec.write(out, value);
        out.flush();
        return new WireReader(new ByteArrayInputStream(bytes.toByteArray()));
    }
}
