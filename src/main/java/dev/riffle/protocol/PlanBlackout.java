package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.FLAG;
import static dev.riffle.protocol.Codec.line;
import static dev.riffle.protocol.Codec.record;
import static dev.riffle.protocol.EditCodecs.WORDS;
import static dev.riffle.protocol.PageCodecs.PAGE;
import static dev.riffle.protocol.PageCodecs.QUADS;
import static dev.riffle.protocol.PageCodecs.SIZE;

import dev.riffle.model.PageId;
import dev.riffle.model.Words;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.redact.Blackout;
import dev.riffle.model.text.PageText;
import java.io.IOException;
import java.util.List;

/**
 * Asks how a page is to be rebuilt.
 *
 * @param size that of the page as its file shows it
 * @param recognised words that its text lacks
 */
public record PlanBlackout(PageId page, PageSize size, List<Quad> marks, Words recognised)
        implements Request<Blackout> {

    static final Codec<Blackout> BLACKOUT = record(f -> new Blackout(
            f.get(QUADS, Blackout::black),
            f.get(QUADS, Blackout::white),
            f.get(WORDS, Blackout::left),
            f.get(line(PageText.MOST_CHARS).list(1 << 20), Blackout::covered),
            f.get(FLAG, Blackout::wasRecognised)));

    public static final Codec<PlanBlackout> CODEC = record(f -> new PlanBlackout(
            f.get(PAGE, PlanBlackout::page),
            f.get(SIZE, PlanBlackout::size),
            f.get(QUADS, PlanBlackout::marks),
            f.get(WORDS, PlanBlackout::recognised)));

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<Blackout> answer() {
        return BLACKOUT;
    }
}
