package dev.riffle.model.scan;

import static java.util.Objects.requireNonNull;

import dev.riffle.model.GreyPixels;
import dev.riffle.model.Rect;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.scan.Stains.Stain;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Tells what somebody put on a page from what scanning added: the paper's shade, specks, punch holes, streaks, dark edges, and
 * the other side showing through. Whatever is in doubt counts as content.
 */
public final class PageInk {
    /** As coarse as a JPEG of 300 dpi can be decoded, which is how its thumbnail is made. */
    public static final double GLANCE_PIXELS_PER_POINT = 0.5;

    /** At this scale a stroke of pencil has its full darkness, and show-through is still a blur. */
    public static final double CLOSE_PIXELS_PER_POINT = 2;

    /** What a glance can tell. */
    public enum Verdict {
        BLANK,
        WRITTEN,
        IN_DOUBT
    }

    private static final double MILLIMETRES_PER_POINT = 25.4 / PageSize.POINTS_PER_INCH;

    // In darkness, where black counts 1.
    private static final double FAINTEST_AT_A_GLANCE = 0.07;
    private static final double FAINTEST = 0.17;
    private static final double PLAIN_AT_A_GLANCE = 0.28;

    /** A page whose usual shade is darker is a picture, or has light writing. */
    private static final int DARKEST_PAPER = 110;

    // In millimetres.
    private static final double SMALLEST_SHEET = 50;
    private static final double SMALLEST_LETTER = 1.6;
    private static final double SHORTEST_LINE = 15;
    private static final double AT_THE_EDGE = 1.5;
    private static final double WIDEST_EDGE = 15;
    private static final double SMALLEST_HOLE = 3.8;
    private static final double USUAL_HOLE = 5;
    private static final double LARGEST_HOLE = 10;
    private static final double HOLES_WITHIN = 24;
    private static final double STAPLES_WITHIN = 30;
    private static final double SHORTEST_STAPLE = 9;
    private static final double LONGEST_STAPLE = 15;
    private static final double THICKEST_LINE = 1.2;

    /** In square millimetres of black. A figure 1 of 8 points has twice as much. */
    private static final double LEAST_INK = 0.2;

    /** So many specks close together are small or broken writing. */
    private static final int SPECKS_IN_A_WORD = 4;

    /** A page with more is no clean sheet, whatever they are. */
    private static final int MOST_SPECKS = 3000;

    private final GreyPixels picture;
    private final double millimetre;
    private final int paper;

    public PageInk(GreyPixels picture, double pixelsPerPoint) {
        this.picture = picture;
        millimetre = pixelsPerPoint / MILLIMETRES_PER_POINT;
        paper = picture.shadesIn(picture.bounds()).at(0.6);
    }

    /** For a scan that is drawn at {@link #GLANCE_PIXELS_PER_POINT}. */
    public Verdict glance() {
        if (isNoSheet()) {
            return content().isEmpty() ? Verdict.BLANK : Verdict.WRITTEN;
        }
        List<Stain> stains = stainsDarkerThan(FAINTEST_AT_A_GLANCE);
        // Letters run together at this scale, so only what is plainly too small, too thin or too round for a word is
        // passed over.
        List<Stain> round = stains.stream()
                .filter(stain -> mayBeHole(stain) && isRound(stain) && stain.breadth() >= USUAL_HOLE * millimetre)
                .toList();
        List<Stain> left = stains.stream()
                .filter(stain -> isLargeEnough(stain)
                        && !isEdge(stain)
                        && !(round.contains(stain) && isHole(stain, round))
                        && !(isStreak(stain) && stain.breadth() <= 2))
                .toList();
        double written = left.stream()
                .filter(stain -> stain.darkest() >= PLAIN_AT_A_GLANCE
                        && stain.extent() > 4 * millimetre
                        && !mayBeHole(stain)
                        && !spansThePage(stain))
                .mapToInt(Stain::extent)
                .sum();
        return left.isEmpty()
                ? Verdict.BLANK
                : written >= SHORTEST_LINE * millimetre ? Verdict.WRITTEN : Verdict.IN_DOUBT;
    }

    /** The part of a scan that has content, if any has. It is to be drawn at {@link #CLOSE_PIXELS_PER_POINT}. */
    public Optional<Area> contentOfScan() {
        if (isNoSheet()) {
            return paper < DARKEST_PAPER ? Optional.of(Area.WHOLE) : content();
        }
        List<Stain> stains = stainsDarkerThan(FAINTEST);
        Map<Boolean, List<Stain>> large = stains.stream()
                .filter(stain -> !isEdge(stain) && !isStreak(stain) && !isStaple(stain))
                .collect(Collectors.partitioningBy(this::isLargeEnough));
        List<Stain> marks = requireNonNull(large.get(true));
        List<Stain> specks = requireNonNull(large.get(false));
        List<Stain> holes = marks.stream().filter(this::mayBeHole).toList();
        return around(Stream.concat(
                        marks.stream().filter(stain -> !(mayBeHole(stain) && isHole(stain, holes))),
                        specks.stream().filter(speck -> specks.size() > MOST_SPECKS || isAmongOthers(speck, specks)))
                .filter(stain -> stains.size() > MOST_SPECKS || !isOfAFold(stain, stains))
                .map(Stain::box)
                .toList());
    }

    /** For a page that was not scanned, where all but the background is content. */
    public Optional<Area> content() {
        List<Rect> rows = new ArrayList<>();
        for (int y = 0; y < picture.height(); y++) {
            int left = 0;
            int right = picture.width();
            while (left < right && Math.abs(picture.at(left, y) - paper) <= 2) {
                left++;
            }
            while (left < right && Math.abs(picture.at(right - 1, y) - paper) <= 2) {
                right--;
            }
            if (left < right) {
                rows.add(Rect.between(left, y, right, y + 1));
            }
        }
        return rows.isEmpty() && paper < DARKEST_PAPER ? Optional.of(Area.WHOLE) : around(rows);
    }

    private Optional<Area> around(List<Rect> boxes) {
        return boxes.isEmpty()
                ? Optional.empty()
                : Optional.of(Rect.around(boxes)
                        .asQuad()
                        .scaled(1.0 / picture.width(), 1.0 / picture.height())
                        .bounds());
    }

    private boolean isNoSheet() {
        return paper < DARKEST_PAPER || Math.min(picture.width(), picture.height()) < SMALLEST_SHEET * millimetre;
    }

    private List<Stain> stainsDarkerThan(double faintest) {
        return new Stains(picture, paper, millimetre).darkerThan(faintest, (int) (WIDEST_EDGE * millimetre));
    }

    private boolean isLargeEnough(Stain stain) {
        return stain.extent() >= SMALLEST_LETTER * millimetre && stain.mass() >= LEAST_INK * millimetre * millimetre;
    }

    private boolean isAmongOthers(Stain speck, List<Stain> specks) {
        Rect near = speck.box().grown((int) (SMALLEST_LETTER * millimetre));
        return specks.stream().filter(other -> other.box().overlaps(near)).count() >= SPECKS_IN_A_WORD;
    }

    /** The scanner's lid or a shadow beside the sheet, or a corner that is folded. Writing that runs off the page is neither long nor solid. */
    private boolean isEdge(Stain stain) {
        return distanceToEdge(stain.box()) <= AT_THE_EDGE * millimetre
                && stain.depth() <= WIDEST_EDGE * millimetre
                && (stain.depth() <= 3 * AT_THE_EDGE * millimetre
                        || stain.extent() > 0.4 * Math.min(picture.width(), picture.height())
                        || stain.pixels() > 0.4 * stain.box().area());
    }

    /** From dust on a feeder's glass, or a fold. */
    private boolean isStreak(Stain stain) {
        return spansThePage(stain)
                && stain.pixels() <= Math.max(2, millimetre) * stain.extent()
                && stain.breadth() < 0.04 * stain.extent();
    }

    /** A faint fold or streak breaks into pieces, which lie in a row from one side to the other. No line of text is so thin and so long. */
    private boolean isOfAFold(Stain piece, List<Stain> all) {
        int reach = (int) (2 * SMALLEST_LETTER * millimetre);
        Rect box = piece.box();
        return isFold(
                        piece,
                        all,
                        new Rect(0, box.y() - reach, picture.width(), box.height() + 2 * reach),
                        Rect::width,
                        Rect::height)
                || isFold(
                        piece,
                        all,
                        new Rect(box.x() - reach, 0, box.width() + 2 * reach, picture.height()),
                        Rect::height,
                        Rect::width);
    }

    private boolean isFold(
            Stain piece, List<Stain> all, Rect band, ToIntFunction<Rect> along, ToIntFunction<Rect> across) {
        Predicate<Stain> isThin = stain -> stain.thickness() <= THICKEST_LINE * millimetre
                && across.applyAsInt(stain.box()) <= THICKEST_LINE * millimetre + 0.02 * along.applyAsInt(stain.box());
        if (!isThin.test(piece)) {
            return false;
        }
        List<Rect> pieces = all.stream()
                .filter(stain -> stain.box().overlaps(band))
                .filter(isThin)
                .map(Stain::box)
                .toList();
        return along.applyAsInt(Rect.around(pieces)) > 0.9 * along.applyAsInt(band)
                && pieces.stream().mapToInt(along).sum() > 0.25 * along.applyAsInt(band);
    }

    private boolean isStaple(Stain stain) {
        Rect box = stain.box();
        double length = Math.hypot(box.width(), box.height()) / millimetre;
        return length >= SHORTEST_STAPLE
                && length <= LONGEST_STAPLE
                && stain.thickness() <= THICKEST_LINE * millimetre
                && Math.min(box.right(), picture.width() - box.x()) <= STAPLES_WITHIN * millimetre
                && Math.min(box.bottom(), picture.height() - box.y()) <= STAPLES_WITHIN * millimetre;
    }

    private boolean spansThePage(Stain stain) {
        return stain.box().width() > 0.94 * picture.width() || stain.box().height() > 0.94 * picture.height();
    }

    private boolean mayBeHole(Stain stain) {
        return stain.extent() >= SMALLEST_HOLE * millimetre
                && stain.extent() <= LARGEST_HOLE * millimetre
                && stain.extent() < 2.5 * stain.breadth()
                && distanceToEdge(stain.box()) + stain.extent() <= HOLES_WITHIN * millimetre;
    }

    private boolean isHole(Stain stain, List<Stain> others) {
        return isEvenInside(stain)
                && (isSolid(stain) || others.stream().anyMatch(other -> arePunchedTogether(stain, other)));
    }

    /** Through a hole one sees the lid. Within a letter there are both ink and paper. */
    private boolean isEvenInside(Stain stain) {
        GreyPixels.Shades inside = picture.shadesIn(stain.box().grown(-(int) (0.3 * stain.breadth())));
        return inside.at(0.95) - inside.at(0.05) < 0.3 * stain.darkest() * paper;
    }

    private static boolean isRound(Stain stain) {
        return stain.extent() < 1.3 * stain.breadth();
    }

    /** A disc fills three quarters of its box evenly. A word that has run together is paler, or less even. */
    private static boolean isSolid(Stain stain) {
        return isRound(stain)
                && stain.darkest() > 0.55
                && stain.mass() > 0.55 * stain.darkest() * stain.box().area();
    }

    /** Before a white lid a hole shows only as a ring of shadow, and is known by its twin along the same edge. */
    private boolean arePunchedTogether(Stain one, Stain other) {
        double across = Math.abs(one.box().x() - other.box().x()) / millimetre;
        double down = Math.abs(one.box().y() - other.box().y()) / millimetre;
        return Math.max(across, down) > 40
                && Math.min(across, down) < 4
                && Math.abs(distanceToEdge(one.box()) - distanceToEdge(other.box())) < 4 * millimetre
                && Math.abs(one.extent() - other.extent()) < 1.5 * millimetre;
    }

    private int distanceToEdge(Rect box) {
        return Math.min(
                Math.min(box.x(), picture.width() - box.right()), Math.min(box.y(), picture.height() - box.bottom()));
    }
}
