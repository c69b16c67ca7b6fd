package dev.riffle.protocol;

import dev.riffle.model.Page;
import dev.riffle.model.PageId;
import dev.riffle.model.PageSize;
import dev.riffle.model.Pages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Asks for the pages, with their sizes and labels. The version goes into their identities.
 *
 * @param most how many are really read. Any later page is given the size of the last of those, and no label.
 */
public record Describe(long version, int most) implements Request<Pages> {
    private static final int LONGEST_LABEL = 64;

    public Describe(long version) {
        this(version, MOST_PAGES);
    }

    public static int readMost(WireReader in) throws IOException {
        return in.number(1, MOST_PAGES);
    }

    public static void writeAnswer(WireWriter out, int count, List<PageSize> sizes, List<String> labels)
            throws IOException {
        out.number(count);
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
    public void writeTo(WireWriter out) throws IOException {
        out.number(most);
    }

    @Override
    public Pages readAnswer(WireReader in) throws IOException {
        int count = in.number(1, MOST_PAGES);
        List<Page> pages = new ArrayList<>(count);
        PageSize size = PageSize.LETTER;
        for (int index = 0; index < count; index++) {
            boolean isRead = index < most;
            size = isRead && !in.flag() ? in.size() : size;
            pages.add(new Page(new PageId(version, index), size, isRead ? in.line(LONGEST_LABEL) : ""));
        }
        return new Pages(pages);
    }
}
