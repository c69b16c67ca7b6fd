package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.BITS;
import static dev.riffle.protocol.Codec.record;

import dev.riffle.model.compare.Fingerprint;
import java.io.IOException;

/** Draws a whole page, and answers with the fingerprint of its pixels. */
public record TakeFingerprint(Render render, boolean hasText) implements Request<Fingerprint> {

    public static final Codec<TakeFingerprint> CODEC = record(f -> new TakeFingerprint(
            f.get(Render.CODEC, TakeFingerprint::render), f.get(Codec.FLAG, TakeFingerprint::hasText)));

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<Fingerprint> answer() {
        return record(f -> new Fingerprint(f.get(BITS, Fingerprint::exact), f.get(BITS, Fingerprint::likeness)));
    }
}
