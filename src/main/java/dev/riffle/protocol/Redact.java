package dev.riffle.protocol;

import dev.riffle.model.PageSize;
import dev.riffle.model.redact.Blackout;
import dev.riffle.model.redact.Loss;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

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

    public static Redact readFrom(WireReader in, UnaryOperator<Open> locate) throws IOException {
        return new Redact(Assemble.Input.readFrom(in, locate), readRebuilt(in), FindSecrets.readFrom(in), in.flag());
    }

    public static void writeAnswer(WireWriter out, Written written) throws IOException {
        out.number(written.pictures());
        out.list(List.copyOf(written.lost().entrySet()), loss -> {
            out.choice(loss.getKey());
            out.number(loss.getValue());
        });
    }

    static List<Rebuilt> readRebuilt(WireReader in) throws IOException {
        return in.list(
                MOST_PAGES, () -> new Rebuilt(in.number(0, MOST_PAGES - 1), in.size(), PlanBlackout.readBlackout(in)));
    }

    static void write(WireWriter out, List<Rebuilt> pages) throws IOException {
        out.list(pages, page -> {
            out.number(page.index());
            out.size(page.size());
            PlanBlackout.writeAnswer(out, page.blackout());
        });
    }

    @Override
    public Command command() {
        return Command.REDACT;
    }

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
        input.writeTo(out);
        write(out, pages);
        secrets.writeTo(out);
        out.flag(keepsAttachments);
    }

    @Override
    public Written readAnswer(WireReader in) throws IOException {
        int pictures = in.number(0, pages.size());
        Map<Loss, Integer> lost = new EnumMap<>(Loss.class);
        in.list(Loss.values().length, () -> Map.entry(in.choice(Loss.values()), in.number(1, Integer.MAX_VALUE)))
                .forEach(loss -> lost.put(loss.getKey(), loss.getValue()));
        return new Written(pictures, lost);
    }
}
