package dev.riffle.model.layout;

import dev.riffle.model.Page;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * What is shown of a document's pages once their margins are trimmed. Pages of the usual size get frames of one size, so that their
 * text is equally large. Facing pages each have their own, since a book's margins are mirrored.
 */
public record Trim(PageSize size, Area even, Area odd) {
    /** What is left around the content, in points. */
    private static final double MARGIN = 10;

    /** This share of the sample may stand out on each side, as a cover or a wide table does. */
    private static final double UNUSUAL = 0.25;

    /** Of a page's width or height. A page with a few words is not enlarged beyond this. */
    private static final double SMALLEST = 0.4;

    /** The sample is the content of some pages of the given size, by their indexes in their files. */
    public static Trim of(PageSize size, Map<Integer, Area> sample) {
        Area even = usualIn(sample, 0, size);
        Area odd = usualIn(sample, 1, size);
        double width = Math.max(SMALLEST, Math.max(even.width(), odd.width()));
        double height = Math.max(SMALLEST, Math.max(even.height(), odd.height()));
        return new Trim(size, around(even, width, height), around(odd, width, height));
    }

    /**
     * The frame moves to take in all of a page's content, and grows only if it must.
     *
     * @param content empty while it is not known, and if there is none
     */
    public Page applyTo(Page page, Optional<Area> content) {
        if (!page.crop().isWhole()) {
            return page;
        }
        Optional<Area> needed = content.map(box -> withMargin(box, page.sizeInFile()));
        if (!isLike(page.sizeInFile(), size)) {
            return page.cropped(needed.map(
                            box -> around(box, Math.max(SMALLEST, box.width()), Math.max(SMALLEST, box.height())))
                    .orElse(Area.WHOLE));
        }
        Area usual = page.id().index() % 2 == 0 ? even : odd;
        return page.cropped(
                content.filter(box -> !usual.contains(box)).isEmpty() ? usual : takingIn(usual, needed.orElseThrow()));
    }

    /** Scans differ by a little. */
    public static boolean isLike(PageSize one, PageSize other) {
        return Math.abs(one.widthPoints() / other.widthPoints() - 1) < 0.03
                && Math.abs(one.heightPoints() / other.heightPoints() - 1) < 0.03;
    }

    private static Area takingIn(Area frame, Area box) {
        return frame.moved(
                        Math.max(0, box.right() - frame.right()) - Math.max(0, frame.left() - box.left()),
                        Math.max(0, box.bottom() - frame.bottom()) - Math.max(0, frame.top() - box.top()))
                .union(box)
                .intersection(Area.WHOLE);
    }

    private static Area usualIn(Map<Integer, Area> sample, int parity, PageSize size) {
        List<Area> own = sample.keySet().stream()
                .filter(index -> index % 2 == parity)
                .map(sample::get)
                .toList();
        List<Area> boxes = own.isEmpty() ? List.copyOf(sample.values()) : own;
        return boxes.isEmpty()
                ? Area.WHOLE
                : withMargin(
                        new Area(
                                leastUsual(boxes, Area::left),
                                leastUsual(boxes, Area::top),
                                -leastUsual(boxes, box -> -box.right()),
                                -leastUsual(boxes, box -> -box.bottom())),
                        size);
    }

    private static double leastUsual(List<Area> boxes, ToDoubleFunction<Area> edge) {
        return boxes.stream().mapToDouble(edge).sorted().toArray()[(int) (UNUSUAL * boxes.size())];
    }

    private static Area withMargin(Area box, PageSize size) {
        double across = MARGIN / size.widthPoints();
        double down = MARGIN / size.heightPoints();
        return box.grown(across, down).intersection(Area.WHOLE);
    }

    private static Area around(Area box, double width, double height) {
        return new Area(-width / 2, -height / 2, width / 2, height / 2)
                .moved(box.middleX(), box.middleY())
                .onPage()
                .intersection(Area.WHOLE);
    }
}
