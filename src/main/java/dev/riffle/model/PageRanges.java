package dev.riffle.model;

import java.text.Normalizer;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Page numbers as people type them: "1-5, 9, 20-", with any dash, and with commas, semicolons or spaces between. */
public final class PageRanges {
    private record Range(String typed, int first, int last) {}

    public static final PageRanges ALL = new PageRanges(List.of(new Range("1-", 1, Integer.MAX_VALUE)));

    private static final Pattern DASH = Pattern.compile("\\s*+(?:[\\p{Pd}\u2212~]++|\\.\\.++)\\s*+");
    private static final Pattern SEPARATOR = Pattern.compile("[,;\u3001\\s]++");
    private static final Pattern RANGE = Pattern.compile("(\\d{0,9})(-?)(\\d{0,9})");
    private static final int LONGEST_TEXT = 100_000;

    private final List<Range> ranges;

    private PageRanges(List<Range> ranges) {
        this.ranges = ranges;
    }

    /** Throws {@link IllegalArgumentException} with a message that names the part that is wrong. */
    public static PageRanges parse(String typed) {
        if (typed.length() > LONGEST_TEXT) {
            throw new IllegalArgumentException("the list of pages is longer than " + LONGEST_TEXT + " characters");
        }
        String plain = Normalizer.normalize(typed, Normalizer.Form.NFKC).replaceAll("\\s++", " ");
        List<Range> ranges = SEPARATOR
                .splitAsStream(DASH.matcher(plain).replaceAll("-"))
                .filter(part -> !part.isEmpty())
                .map(PageRanges::range)
                .toList();
        if (ranges.isEmpty()) {
            throw new IllegalArgumentException("no pages are named; try a range such as 1-5,9,20-");
        }
        return new PageRanges(ranges);
    }

    /** The positions that exist among those named, in order and once each. A range may run past the end. */
    public List<Integer> positions(int pageCount) {
        BitSet named = new BitSet();
        for (Range range : ranges) {
            if (range.first() <= pageCount) {
                named.set(Pages.positionOfNumber(range.first()), Math.min(range.last(), pageCount));
            }
        }
        return named.stream().boxed().toList();
    }

    /** A complaint about the first range that names no page at all, if there is one. */
    public Optional<String> beyond(int pageCount) {
        return ranges.stream()
                .filter(range -> range.first() > pageCount)
                .findFirst()
                .map(range -> "'" + range.typed() + "' is past the end, as there " + (pageCount == 1 ? "is " : "are ")
                        + "only " + Sentences.count(pageCount, "page"));
    }

    private static Range range(String part) {
        Matcher match = RANGE.matcher(part);
        if (!match.matches()
                || part.equals("-")
                || (match.group(2).isEmpty() && !match.group(3).isEmpty())) {
            throw new IllegalArgumentException("'" + part + "' is not a page number or a range such as 1-5");
        }
        int first = match.group(1).isEmpty() ? 1 : Integer.parseInt(match.group(1));
        int open = match.group(2).isEmpty() ? first : Integer.MAX_VALUE;
        int last = match.group(3).isEmpty() ? open : Integer.parseInt(match.group(3));
        if (first == 0 || last == 0) {
            throw new IllegalArgumentException("'" + part + "' has a page 0, but pages count from 1");
        }
        if (last < first) {
            throw new IllegalArgumentException("'" + part + "' runs backwards");
        }
        return new Range(part, first, last);
    }
}
