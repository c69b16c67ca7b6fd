package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.FLAG;
import static dev.riffle.protocol.Codec.choice;
import static dev.riffle.protocol.Codec.number;
import static dev.riffle.protocol.Codec.record;
import static dev.riffle.protocol.PageCodecs.INDEX;
import static dev.riffle.protocol.PageCodecs.SIZE;

import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.redact.Blackout;
import dev.riffle.model.redact.Loss;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/**
 * Sends as output a copy of a file in which some pages are pictures of themselves, with black areas, and in which no secret
 * is left outside the pages. A partial answer comes after each picture.
 */
public record Redact(Assemble.Input input, List<Rebuilt> pages, FindSecrets secrets, boolean keepsAttachments)
        implements Request<Redact.Written> {
    /** A page that is rebuilt. */
    public record Rebuilt(int index, PageSize size, Blackout blackout) {}

    public record Written(int pictures, Map<Loss, Integer> lost) {}

    /** The most that a picture can take for each square point: three bytes a pixel, at 600 dpi. */
    private static final int BYTES_PER_POINT = 210;

    static final Codec<List<Rebuilt>> PAGES = Codec.<Rebuilt>record(f -> new Rebuilt(
                    f.get(INDEX, Rebuilt::index),
                    f.get(SIZE, Rebuilt::size),
                    f.get(PlanBlackout.BLACKOUT, Rebuilt::blackout)))
            .list(MOST_PAGES);

    public static final Codec<Redact> CODEC = record(f -> new Redact(
            f.get(Assemble.INPUT, Redact::input),
            f.get(PAGES, Redact::pages),
            f.get(FindSecrets.CODEC, Redact::secrets),
            f.get(FLAG, Redact::keepsAttachments)));

    @Override
    public long newBytes() {
        return pages.stream()
                .mapToLong(page -> (long) Math.min(
                        3e8,
                        BYTES_PER_POINT
                                * page.size().widthPoints()
                                * page.size().heightPoints()))
                .sum();
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<Written> answer() {
        return record(f -> new Written(
                f.get(number(0, pages.size()), Written::pictures),
                f.get(
                        Codec.map(choice(Loss.values()), number(1, Integer.MAX_VALUE), Loss.values().length),
                        Written::lost)));
    }
}
