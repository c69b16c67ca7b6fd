package dev.riffle.protocol;

import dev.riffle.model.measure.Lines;
import java.io.IOException;
import java.util.stream.IntStream;

/** Asks for the straight lines that a page shows when it is drawn like this, uncropped and unturned. */
public record ReadLines(Render render) implements Request<Lines> {
    public static final Codec<ReadLines> CODEC = Render.CODEC.as(ReadLines::new, ReadLines::render);

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<Lines> answer() {
        return Codec.numbers(4 * Lines.MOST)
                .as(
                        ReadLines::linesOf,
                        lines -> IntStream.range(0, lines.ends().length)
                                .map(at -> Float.floatToIntBits(lines.ends()[at]))
                                .toArray());
    }

    private static Lines linesOf(int[] bits) {
        float[] ends = new float[bits.length];
        for (int at = 0; at < ends.length; at++) {
            ends[at] = Float.intBitsToFloat(bits[at]);
        }
        return new Lines(ends);
    }
}
