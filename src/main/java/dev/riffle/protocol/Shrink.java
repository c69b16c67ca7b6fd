package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.record;

import java.io.IOException;
import java.util.Map;

/**
 * Sends a smaller copy of a file as output.
 *
 * @param spool has the new pictures, and is read with {@code spoolKey}
 * @param pictures by the keys of those that they replace
 */
public record Shrink(Assemble.Input input, Open spool, String spoolKey, Map<String, Shrink.Spooled> pictures)
        implements Request<Boolean> {
    public record Spooled(ShrinkPictures.Coded coded, long offset, int length) {}

    private static final Codec<Spooled> SPOOLED = record(f -> new Spooled(
            f.get(ShrinkPictures.CODED, Spooled::coded),
            f.get(Codec.BITS, Spooled::offset),
            f.get(Codec.COUNT, Spooled::length)));

    public static final Codec<Shrink> CODEC = record(f -> new Shrink(
            f.get(Assemble.INPUT, Shrink::input),
            f.get(Open.CODEC, Shrink::spool),
            f.get(ShrinkPictures.KEY, Shrink::spoolKey),
            f.get(Codec.map(ShrinkPictures.KEY, SPOOLED, Integer.MAX_VALUE), Shrink::pictures)));

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<Boolean> answer() {
        return Codec.FLAG;
    }
}
