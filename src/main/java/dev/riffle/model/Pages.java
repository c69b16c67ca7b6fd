package dev.riffle.model;

import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Rotation;
import java.text.Normalizer;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A document's pages in the order they are shown. This is where positions become the numbers that people see. */
public final class Pages {
    public static final Pages NONE = new Pages(List.of());

    private static final Pattern NUMBER = Pattern.compile("#?\\s*(\\d{1,9}|\\d{1,3}([,.' ]\\d{3}){1,2})");

    private final List<Page> pages;

    /** Made when it is first needed. Two threads may both make it. */
    private volatile @Nullable Map<PageId, Integer> positions;

    /** The names that several pages share. It is made in the same way. */
    private volatile @Nullable Set<String> repeated;

    public Pages(List<Page> pages) {
        this.pages = List.copyOf(pages);
    }

    public static int numberAt(int position) {
        return position + 1;
    }

    public static int positionOfNumber(int number) {
        return number - 1;
    }

    public int count() {
        return pages.size();
    }

    public Page get(int position) {
        return pages.get(position);
    }

    /** How many pages have each size, in the order of their first pages. */
    public Map<PageSize, Long> sizeCounts() {
        return pages.stream().collect(Collectors.groupingBy(Page::size, LinkedHashMap::new, Collectors.counting()));
    }

    /** The most common size among some pages from all over the document, of which there must be one. */
    public PageSize usualSize() {
        int step = Math.max(1, count() / 100);
        Pages sample = new Pages(IntStream.iterate(0, at -> at < count(), at -> at + step)
                .mapToObj(this::get)
                .toList());
        return Collections.max(sample.sizeCounts().entrySet(), Map.Entry.comparingByValue())
                .getKey();
    }

    /** The usual size, and whether there are others. */
    String describeSizes() {
        Map<PageSize, Long> sizes = sizeCounts();
        String usual = usualSize().describe();
        return sizes.size() == 1 ? usual : usual + " and " + Sentences.count(sizes.size() - 1L, "other size");
    }

    public OptionalInt positionOf(PageId page) {
        if (page.index() < count() && get(page.index()).id().equals(page)) {
            return OptionalInt.of(page.index());
        }
        Map<PageId, Integer> known = positions;
        if (known == null) {
            known = IntStream.range(0, count()).boxed().collect(Collectors.toMap(at -> get(at).id(), at -> at));
            positions = known;
        }
        Integer position = known.get(page);
        return position == null ? OptionalInt.empty() : OptionalInt.of(position);
    }

    public Optional<Page> withId(PageId page) {
        return positionOf(page).stream().mapToObj(this::get).findFirst();
    }

    public boolean hasLabels() {
        return pages.stream().anyMatch(page -> !page.label().isEmpty());
    }

    public Pages turned(Rotation by) {
        return by == Rotation.NONE
                ? this
                : new Pages(pages.stream().map(page -> page.turned(by)).toList());
    }

    /** The nearest position that has a page. */
    public int clamp(int position) {
        return Math.max(0, Math.min(position, count() - 1));
    }

    /** What the page is called: its label, or else its number. */
    public String nameAt(int position) {
        String label = get(position).label();
        return label.isEmpty() ? Integer.toString(numberAt(position)) : label;
    }

    /** Its name, and where other pages have that name too, its place: "iv (#27)". */
    public String captionAt(int position) {
        String label = get(position).label();
        Set<String> known = repeated;
        if (known == null && !label.isEmpty()) {
            Set<String> seen = new HashSet<>();
            known = IntStream.range(0, count())
                    .mapToObj(this::nameAt)
                    .filter(name -> !seen.add(name))
                    .collect(Collectors.toSet());
            repeated = known;
        }
        return known != null && known.contains(label) ? label + " (#" + numberAt(position) + ")" : nameAt(position);
    }

    /**
     * The position of the page that somebody typed. A label comes before a number, since that is what a table of
     * contents and an index refer to; "#12" is always the twelfth page.
     */
    public OptionalInt find(String typed) {
        String text = plain(typed);
        OptionalInt labelled = firstLabelled(text::equals);
        if (labelled.isEmpty()) {
            labelled = firstLabelled(text::equalsIgnoreCase);
        }
        if (labelled.isPresent() || !NUMBER.matcher(text).matches()) {
            return labelled;
        }
        int number = Integer.parseInt(text.replaceAll("\\D", ""));
        if (!text.startsWith("#")) {
            labelled = firstLabelled(Integer.toString(number)::equals);
        }
        return labelled.isPresent() || number < 1 || number > count()
                ? labelled
                : OptionalInt.of(positionOfNumber(number));
    }

    private OptionalInt firstLabelled(Predicate<String> wanted) {
        return IntStream.range(0, count())
                .filter(at -> !get(at).label().isEmpty() && wanted.test(plain(get(at).label())))
                .findFirst();
    }

    private static String plain(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC).strip();
    }

    public Stream<Page> stream() {
        return IntStream.range(0, count()).mapToObj(this::get);
    }

    /** The gap that follows the same page as a gap among earlier pages did, or the nearest before that one which is left. */
    public int gapLike(int gap, Pages earlier) {
        for (int before = gap - 1; before >= 0; before--) {
            OptionalInt now = positionOf(earlier.get(before).id());
            if (now.isPresent()) {
                return now.getAsInt() + 1;
            }
        }
        // After a reload no page is the same.
        return earlier.stream().anyMatch(page -> positionOf(page.id()).isPresent()) ? 0 : Math.min(gap, count());
    }
}
