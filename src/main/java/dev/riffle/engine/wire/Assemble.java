package dev.riffle.engine.wire;

import dev.riffle.model.Rotation;
import java.io.IOException;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Sends a new PDF of the given pages as output. The first input gives it its metadata and encryption. An extract leaves
 * out whatever does not belong to its pages, such as attachments.
 */
public record Assemble(List<Input> inputs, List<Slot> slots, boolean extract) implements Request<Boolean> {
    private static final int MOST_INPUTS = 10_000;
    private static final int LONGEST_PREFIX = 1 << 15;

    /** The count is PDFium's, which the writer must agree with, or an index would name the wrong page. With a prefix, pages are labelled by it and their own number. */
    public record Input(Open file, int pageCount, String labelPrefix) {}

    /** A page of one of the inputs, and how far to turn it. */
    public record Slot(int input, int index, Rotation turn) {}

    public static Assemble readFrom(WireReader in, UnaryOperator<Open> locate) throws IOException {
        List<Input> inputs = in.list(
                MOST_INPUTS,
                () -> new Input(locate.apply(Open.readFrom(in)), in.number(1, MOST_PAGES), in.text(LONGEST_PREFIX)));
        List<Slot> slots = in.list(
                MOST_PAGES,
                () -> new Slot(
                        in.number(0, inputs.size() - 1), in.number(0, MOST_PAGES - 1), in.choice(Rotation.values())));
        return new Assemble(inputs, slots, in.flag());
    }

    @Override
    public Command command() {
        return Command.ASSEMBLE;
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        out.list(inputs, input -> {
            input.file().writeTo(out);
            out.number(input.pageCount());
            out.text(input.labelPrefix(), LONGEST_PREFIX);
        });
        out.list(slots, slot -> {
            out.number(slot.input());
            out.number(slot.index());
            out.choice(slot.turn());
        });

        out.flag(extract);
    }

    @Override
    public Boolean readAnswer(WireReader in) throws IOException {
        return in.flag();
    }
}
