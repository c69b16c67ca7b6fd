package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.record;
import static dev.riffle.protocol.PageCodecs.INDEX;

import java.io.IOException;
import java.util.List;

/** Asks for the pages that have no mark, but hold a secret, or something that lies beneath a mark on another page. */
public record FindCarriers(List<Redact.Rebuilt> marked, FindSecrets secrets) implements Request<List<Integer>> {

    public static final Codec<FindCarriers> CODEC = record(f -> new FindCarriers(
            f.get(Redact.PAGES, FindCarriers::marked), f.get(FindSecrets.CODEC, FindCarriers::secrets)));

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<List<Integer>> answer() {
        return INDEX.list(MOST_PAGES);
    }
}
