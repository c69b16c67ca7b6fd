package dev.riffle.protocol;

import dev.riffle.model.measure.Scale;
import java.io.IOException;
import java.util.List;

/** Asks for the scales that a file gives for parts of a page. A later one lies over an earlier. */
public record ReadScales(int index) implements Request<List<Scale.Region>> {
    public static final int MOST = 200;
    private static final int LONGEST_UNIT = 20;

    public static ReadScales readFrom(WireReader in) throws IOException {
        return new ReadScales(in.number(0, MOST_PAGES));
    }

    public static void writeAnswer(WireWriter out, List<Scale.Region> regions) throws IOException {
        out.list(regions, region -> {
            out.area(region.area());
            out.real(region.scale().unitsPerPoint());
            out.text(region.scale().unit(), LONGEST_UNIT);
        });
    }

    @Override
    public Command command() {
        return Command.READ_SCALES;
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        out.number(index);
    }

    @Override
    public List<Scale.Region> readAnswer(WireReader in) throws IOException {
        return in.list(
                MOST,
                () -> new Scale.Region(in.area(), new Scale(in.real(), in.line(LONGEST_UNIT), Scale.Origin.FILE)));
    }
}
