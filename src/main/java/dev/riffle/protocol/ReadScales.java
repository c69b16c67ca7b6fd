package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.REAL;
import static dev.riffle.protocol.Codec.line;
import static dev.riffle.protocol.Codec.record;
import static dev.riffle.protocol.PageCodecs.AREA;
import static dev.riffle.protocol.PageCodecs.INDEX;

import dev.riffle.model.measure.Scale;
import java.io.IOException;
import java.util.List;

/** Asks for the scales that a file gives for parts of a page. A later one lies over an earlier. */
public record ReadScales(int index) implements Request<List<Scale.Region>> {
    public static final int MOST = 200;
    private static final int LONGEST_UNIT = 20;

    static final Codec<Scale> SCALE = record(f ->
            new Scale(f.get(REAL, Scale::unitsPerPoint), f.get(line(LONGEST_UNIT), Scale::unit), Scale.Origin.FILE));

    private static final Codec<Scale.Region> REGION =
            record(f -> new Scale.Region(f.get(AREA, Scale.Region::area), f.get(SCALE, Scale.Region::scale)));

    public static final Codec<ReadScales> CODEC = INDEX.as(ReadScales::new, ReadScales::index);

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<List<Scale.Region>> answer() {
        return REGION.list(MOST);
    }
}
