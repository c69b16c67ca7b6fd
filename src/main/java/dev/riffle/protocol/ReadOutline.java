package dev.riffle.protocol;

import dev.riffle.model.Outline;
import java.io.IOException;

/** Asks for the table of contents. The version goes into the identities of the pages that it names. */
public record ReadOutline(long version) implements Request<Outline> {
    private static final int LONGEST_TITLE = 300;

    public static void writeAnswer(WireWriter out, Outline outline) throws IOException {
        out.list(outline.entries(), entry -> {
            out.number(entry.depth());
            out.text(entry.title(), LONGEST_TITLE);
            out.flag(entry.open());
            TargetFormat.write(out, entry.target());
        });
    }

    @Override
    public Command command() {
        return Command.READ_OUTLINE;
    }

    @Override
    public void writeTo(WireWriter out) {}

    @Override
    public Outline readAnswer(WireReader in) throws IOException {
        return new Outline(in.list(
                Outline.MOST_ENTRIES,
                () -> new Outline.Entry(
                        in.number(0, Outline.DEEPEST),
                        in.line(LONGEST_TITLE),
                        in.flag(),
                        TargetFormat.read(in, version))));
    }
}
