package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.FLAG;
import static dev.riffle.protocol.Codec.choice;
import static dev.riffle.protocol.Codec.number;
import static dev.riffle.protocol.Codec.record;
import static dev.riffle.protocol.Codec.text;
import static dev.riffle.protocol.PageCodecs.INDEX;
import static dev.riffle.protocol.PageCodecs.TURN;
import static dev.riffle.protocol.TargetCodecs.DESTINATION;

import dev.riffle.model.Outline;
import dev.riffle.model.Target;
import dev.riffle.model.edit.Bookmark;
import dev.riffle.model.edit.FileProperties;
import dev.riffle.model.edit.Protection;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Rotation;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Sends a new PDF of the given pages as output. The first input gives it its metadata and encryption.
 *
 * @param outline empty to keep what is left of the first input's
 * @param links those of its index
 * @param relabelled whether its pages are to have no labels but their numbers
 */
public record Assemble(
        List<Input> inputs,
        List<Slot> slots,
        Optional<List<Heading>> outline,
        List<Link> links,
        boolean relabelled,
        FileProperties properties,
        Purpose purpose)
        implements Request<Boolean> {
    private static final int MOST_INPUTS = 10_000;
    private static final int LONGEST_PREFIX = 1 << 15;

    static final Codec<Input> INPUT = record(f -> new Input(
            f.get(Open.CODEC, Input::file),
            f.get(number(1, MOST_PAGES), Input::pageCount),
            f.get(text(LONGEST_PREFIX), Input::labelPrefix),
            f.get(FileEdits.CODEC, Input::edits)));

    private static final Codec<Link> LINK =
            record(f -> new Link(f.get(INDEX, Link::from), f.get(PageCodecs.AREA, Link::area), f.get(INDEX, Link::to)));

    private static final Codec<Protection> PROTECTION = record(f -> new Protection(
            f.get(choice(Protection.Change.values()), Protection::change),
            f.get(text(Protection.MOST_BYTES), Protection::password)));

    private static final Codec<FileProperties> PROPERTIES = record(f -> new FileProperties(
            f.get(FLAG, FileProperties::withoutMetadata),
            f.get(ReadXmp.TAGS, FileProperties::tags),
            f.get(PROTECTION, FileProperties::protection)));

    public static final Codec<Assemble> CODEC = record(f -> {
        List<Input> inputs = f.get(INPUT.list(MOST_INPUTS), Assemble::inputs);
        Codec<Integer> input = number(0, inputs.size() - 1);
        return new Assemble(
                inputs,
                f.get(slot(input).list(MOST_PAGES), Assemble::slots),
                f.get(heading(input).list(Integer.MAX_VALUE).optional(), Assemble::outline),
                f.get(LINK.list(Outline.MOST_ENTRIES), Assemble::links),
                f.get(FLAG, Assemble::relabelled),
                f.get(PROPERTIES, Assemble::properties),
                f.get(choice(Purpose.values()), Assemble::purpose));
    });

    public enum Purpose {
        DOCUMENT,
        /** It leaves out whatever does not belong to its pages, such as attachments. */
        EXTRACT,
        /** One of the parts of a file that is split. All but the first are like extracts, and each page keeps its number as a label. */
        PART,
        /** Its marks and values are part of its pages. */
        FLAT_COPY,
        /** The same as the document, which goes on in its own file. */
        COPY,
        /** A copy that is then signed. It keeps the signatures that the document has. */
        SIGNED,
        /** See {@link Shrink}. */
        SMALLER,
        /** See {@link Redact}. */
        REDACTED
    }

    /**
     * A file that pages are taken from.
     *
     * @param pageCount PDFium's count, which the writer must agree with, or an index would name the wrong page
     * @param labelPrefix unless it is empty, pages are labelled by it and their own number
     */
    public record Input(Open file, int pageCount, String labelPrefix, FileEdits edits) {}

    /** A page of one of the inputs, what is to be shown of it, and how far to turn it. */
    public record Slot(int input, int index, Area crop, Rotation turn) {
        public Slot(int input, int index, Rotation turn) {
            this(input, index, Area.WHOLE, turn);
        }
    }

    /**
     * An entry of the new outline.
     *
     * @param ordinal which of its input's own entries it is, or -1 for a new one, which has a title and a place
     */
    public record Heading(
            int depth,
            boolean open,
            int input,
            int ordinal,
            Optional<String> title,
            Optional<Target.Destination> place) {}

    /** Between the pages at two positions in the new file. */
    public record Link(int from, Area area, int to) {}

    /** One file's pages as they are. */
    public static Assemble whole(Input input, Purpose purpose) {
        return of(
                List.of(input),
                IntStream.range(0, input.pageCount())
                        .mapToObj(index -> new Slot(0, index, Rotation.NONE))
                        .toList(),
                purpose);
    }

    /** Some pages, with the first input's outline and properties as they are. */
    public static Assemble of(List<Input> inputs, List<Slot> slots, Purpose purpose) {
        return new Assemble(inputs, slots, Optional.empty(), List.of(), false, FileProperties.AS_THEY_ARE, purpose);
    }

    public boolean extract() {
        return purpose == Purpose.EXTRACT
                || (purpose == Purpose.PART && slots.get(0).index() > 0);
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<Boolean> answer() {
        return FLAG;
    }

    private static Codec<Slot> slot(Codec<Integer> input) {
        return record(f -> new Slot(
                f.get(input, Slot::input),
                f.get(INDEX, Slot::index),
                f.get(PageCodecs.CROP, Slot::crop),
                f.get(TURN, Slot::turn)));
    }

    private static Codec<Heading> heading(Codec<Integer> input) {
        return record(f -> new Heading(
                f.get(number(0, Outline.DEEPEST), Heading::depth),
                f.get(FLAG, Heading::open),
                f.get(input, Heading::input),
                f.get(number(-1, Outline.MOST_ENTRIES), Heading::ordinal),
                f.get(text(Bookmark.LONGEST_TITLE).optional(), Heading::title),
                f.get(DESTINATION.optional(), Heading::place)));
    }
}
