package dev.riffle.protocol;

import dev.riffle.model.Outline;
import dev.riffle.model.Rotation;
import dev.riffle.model.Target;
import dev.riffle.model.edit.Bookmark;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Sends a new PDF of the given pages as output. The first input gives it its metadata and encryption.
 *
 * @param outline empty to keep what is left of the first input's
 * @param relabelled whether its pages are to have no labels but their numbers
 */
public record Assemble(
        List<Input> inputs, List<Slot> slots, Optional<List<Heading>> outline, boolean relabelled, Purpose purpose)
        implements Request<Boolean> {
    private static final int MOST_INPUTS = 10_000;
    private static final int LONGEST_PREFIX = 1 << 15;

    public enum Purpose {
        DOCUMENT,
        /** It leaves out whatever does not belong to its pages, such as attachments. */
        EXTRACT,
        /** Its marks and values are part of its pages. */
        FLAT_COPY,
        /** The same as the document, which goes on in its own file. */
        COPY,
        /** See {@link Redact}. */
        REDACTED
    }

    /**
     * A file that pages are taken from.
     *
     * @param pageCount PDFium's count, which the writer must agree with, or an index would name the wrong page
     * @param labelPrefix unless it is empty, pages are labelled by it and their own number
     */
    public record Input(Open file, int pageCount, String labelPrefix, FileEdits edits) {
        static Input readFrom(WireReader in, UnaryOperator<Open> locate) throws IOException {
            return new Input(
                    locate.apply(Open.readFrom(in)),
                    in.number(1, MOST_PAGES),
                    in.text(LONGEST_PREFIX),
                    FileEdits.readFrom(in));
        }

        void writeTo(WireWriter out) throws IOException {
            file.writeTo(out);
            out.number(pageCount);
            out.text(labelPrefix, LONGEST_PREFIX);
            edits.writeTo(out);
        }
    }

    /** A page of one of the inputs, and how far to turn it. */
    public record Slot(int input, int index, Rotation turn) {}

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
            Optional<Target.Destination> place) {
        static Heading readFrom(WireReader in, int inputs) throws IOException {
            return new Heading(
                    in.number(0, Outline.DEEPEST),
                    in.flag(),
                    in.number(0, inputs - 1),
                    in.number(-1, Outline.MOST_ENTRIES),
                    in.optional(() -> in.text(Bookmark.LONGEST_TITLE)),
                    TargetFormat.readDestination(in, 0));
        }

        void writeTo(WireWriter out) throws IOException {
            out.number(depth);
            out.flag(open);
            out.number(input);
            out.number(ordinal);
            out.optional(title, text -> out.text(text, Bookmark.LONGEST_TITLE));
            TargetFormat.write(out, place.map(Target.class::cast));
        }
    }

    /** One file's pages as they are. */
    public static Assemble whole(Input input, Purpose purpose) {
        return new Assemble(
                List.of(input),
                IntStream.range(0, input.pageCount())
                        .mapToObj(index -> new Slot(0, index, Rotation.NONE))
                        .toList(),
                Optional.empty(),
                false,
                purpose);
    }

    public static Assemble readFrom(WireReader in, UnaryOperator<Open> locate) throws IOException {
        List<Input> inputs = in.list(MOST_INPUTS, () -> Input.readFrom(in, locate));
        List<Slot> slots = in.list(
                MOST_PAGES,
                () -> new Slot(
                        in.number(0, inputs.size() - 1), in.number(0, MOST_PAGES - 1), in.choice(Rotation.values())));
        return new Assemble(
                inputs,
                slots,
                in.optional(() -> in.list(Integer.MAX_VALUE, () -> Heading.readFrom(in, inputs.size()))),
                in.flag(),
                in.choice(Purpose.values()));
    }

    public boolean extract() {
        return purpose == Purpose.EXTRACT;
    }

    @Override
    public Command command() {
        return Command.ASSEMBLE;
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        out.list(inputs, input -> input.writeTo(out));
        out.list(slots, slot -> {
            out.number(slot.input());
            out.number(slot.index());
            out.choice(slot.turn());
        });

        out.optional(outline, headings -> out.list(headings, heading -> heading.writeTo(out)));
        out.flag(relabelled);
        out.choice(purpose);
    }

    @Override
    public Boolean readAnswer(WireReader in) throws IOException {
        return in.flag();
    }
}
