package dev.riffle.engine.wire;

import dev.riffle.model.Rotation;
import java.io.IOException;
import java.util.List;
import java.util.function.UnaryOperator;

/** Sends a new PDF of the given pages as output. The first input gives it its metadata and encryption. */
public record Assemble(List<Input> inputs, List<Slot> slots, Purpose purpose) implements Request<Boolean> {
    private static final int MOST_INPUTS = 10_000;
    private static final int LONGEST_PREFIX = 1 << 15;

    public enum Purpose {
        DOCUMENT,
        /** It leaves out whatever does not belong to its pages, such as attachments. */
        EXTRACT,
        /** Its marks and values are part of its pages. */
        FLAT_COPY
    }

    /** The count is PDFium's, which the writer must agree with, or an index would name the wrong page. With a prefix, pages are labelled by it and their own number. */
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

    public static Assemble readFrom(WireReader in, UnaryOperator<Open> locate) throws IOException {
        List<Input> inputs = in.list(MOST_INPUTS, () -> Input.readFrom(in, locate));
        List<Slot> slots = in.list(
                MOST_PAGES,
                () -> new Slot(
                        in.number(0, inputs.size() - 1), in.number(0, MOST_PAGES - 1), in.choice(Rotation.values())));
        return new Assemble(inputs, slots, in.choice(Purpose.values()));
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

        out.choice(purpose);
    }

    @Override
    public Boolean readAnswer(WireReader in) throws IOException {
        return in.flag();
    }
}
