package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.record;

import java.io.IOException;
import java.util.List;

/**
 * Sends a file's parts as output, one PDF behind the other, and tells of each when it has been sent.
 *
 * @param starts the indexes of the pages that begin a part, in order
 * @param mostBytes unless it is 0, parts are cut shorter where they would be larger
 */
public record WriteParts(Assemble.Input input, List<Integer> starts, long mostBytes, long inputBytes)
        implements Request<List<WriteParts.Part>> {
    public record Part(int first, int count, long bytes) {}

    public static final Codec<WriteParts> CODEC = record(f -> new WriteParts(
            f.get(Assemble.INPUT, WriteParts::input),
            f.get(PageCodecs.INDEX.list(MOST_PAGES), WriteParts::starts),
            f.get(Codec.BITS, WriteParts::mostBytes),
            f.get(Codec.BITS, WriteParts::inputBytes)));

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<List<WriteParts.Part>> answer() {
        return Codec.<Part>record(f -> new Part(
                        f.get(PageCodecs.INDEX, Part::first),
                        f.get(Codec.number(1, MOST_PAGES), Part::count),
                        f.get(Codec.BITS, Part::bytes)))
                .list(input.pageCount());
    }

    /** Each part may have all of the fonts. */
    @Override
    public long newBytes() {
        return inputBytes * (mostBytes > 0 ? input.pageCount() : starts.size());
    }
}
