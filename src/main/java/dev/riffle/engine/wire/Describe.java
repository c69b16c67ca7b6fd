package dev.riffle.engine.wire;

import dev.riffle.model.Page;
import dev.riffle.model.PageId;
import dev.riffle.model.PageSize;
import dev.riffle.model.Pages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Asks for the size and label of every page. The version goes into the pages' identities. */
public record Describe(long version) implements Request<Pages> {
    private static final int LONGEST_LABEL = 64;

    public static void writeAnswer(WireWriter out, List<PageSize> sizes, List<String> labels) throws IOException {
        out.number(sizes.size());
        for (int index = 0; index < sizes.size(); index++) {
            boolean likeTheLast = index > 0 && sizes.get(index).equals(sizes.get(index - 1));
            out.flag(likeTheLast);
            if (!likeTheLast) {
                out.size(sizes.get(index));
            }
            out.text(labels.get(index), LONGEST_LABEL);
        }
    }

    @Override
    public Command command() {
        return Command.DESCRIBE;
    }

    @Override
    public void writeTo(WireWriter out) {}

    @Override
    public Pages readAnswer(WireReader in) throws IOException {
        int count = in.number(1, MOST_PAGES);
        List<Page> pages = new ArrayList<>();
        PageSize size = PageSize.LETTER;
        for (int index = 0; index < count; index++) {
            size = in.flag() ? size : in.size();
            pages.add(new Page(new PageId(version, index), size, in.line(LONGEST_LABEL)));
        }
        return new Pages(pages);
    }
}
