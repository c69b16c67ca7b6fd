package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.line;
import static dev.riffle.protocol.Codec.number;
import static dev.riffle.protocol.Codec.record;
import static dev.riffle.protocol.PageCodecs.SIZE;

import dev.riffle.model.Page;
import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import dev.riffle.model.geometry.PageSize;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Asks how many pages there are, and for their sizes and labels.
 *
 * @param most how many of those are read
 */
public record Describe(int most) implements Request<Describe.Described> {
    public static final Describe ALL = new Describe(MOST_PAGES);
    public static final Codec<Describe> CODEC = number(1, MOST_PAGES).as(Describe::new, Describe::most);
    private static final int LONGEST_LABEL = 64;

    /** There is at least one size, and the labels may end before the sizes do. */
    public record Described(int count, List<PageSize> sizes, List<String> labels) {
        public Described {
            if (sizes.isEmpty()) {
                throw new IllegalArgumentException("no page has a size");
            }
        }

        /** A page that was not read gets the size of the last one that was. */
        public Pages pages(long version) {
            List<Page> pages = new ArrayList<>(count);
            PageSize size = sizes.get(0);
            for (int index = 0; index < count; index++) {
                // Pages that are alike share one size, since there may be a million.
                size = index < sizes.size() && !sizes.get(index).equals(size) ? sizes.get(index) : size;
                pages.add(new Page(new PageId(version, index), size, index < labels.size() ? labels.get(index) : ""));
            }
            return new Pages(pages);
        }
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<Described> answer() {
        return record(f -> new Described(
                f.get(number(1, MOST_PAGES), Described::count),
                f.get(SIZE.list(most), Described::sizes),
                f.get(line(LONGEST_LABEL).list(most), Described::labels)));
    }
}
