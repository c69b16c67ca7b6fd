package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.FLAG;
import static dev.riffle.protocol.Codec.line;
import static dev.riffle.protocol.Codec.number;
import static dev.riffle.protocol.Codec.record;
import static dev.riffle.protocol.TargetCodecs.TARGET;

import dev.riffle.model.Outline;

/** Asks for the table of contents. */
public record ReadOutline() implements Request<Outline> {
    private static final int LONGEST_TITLE = 300;

    private static final Codec<Outline.Entry> ENTRY = record(f -> new Outline.Entry(
            f.get(number(0, Outline.DEEPEST), Outline.Entry::depth),
            f.get(line(LONGEST_TITLE), Outline.Entry::title),
            f.get(FLAG, Outline.Entry::open),
            f.get(TARGET.optional(), Outline.Entry::target)));

    @Override
    public Codec<Outline> answer() {
        return ENTRY.list(Outline.MOST_ENTRIES).as(Outline::new, Outline::entries);
    }
}
