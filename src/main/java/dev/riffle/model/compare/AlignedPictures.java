package dev.riffle.model.compare;

import dev.riffle.model.GreyPixels;
import dev.riffle.model.Page;
import dev.riffle.model.PdfException;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Quad;
import java.util.List;
import java.util.Optional;

/** Close pictures of two versions of a page, laid on each other. Their pixels never agree exactly, so they are compared by their ink. */
public final class AlignedPictures {
    /** Letters of 2.5 mm can be told apart at this size, although they may be a pixel off. */
    private static final double PIXELS_PER_POINT = 2;

    /** The edges of a scan's letters are soft, so it needs more. */
    private static final double PIXELS_PER_POINT_OF_A_SCAN = 3;

    private static final int LONGEST_SIDE = 4800;

    private static final double MILLIMETRES_PER_POINT = 25.4 / PageSize.POINTS_PER_INCH;

    /** Scanners that are told no resolution give pages of any size. Those that differ by more than this are brought to one. */
    private static final double OTHER_SIZE = 1.15;

    // The fewest pixels that make a change. On a scan, fewer are a speck.
    private static final int SMALLEST = 3;
    private static final int SMALLEST_ON_A_SCAN = 64;

    /** On a scan, a pixel beside ink that both versions have counts so many times. It may be what makes an 8 of a 3. */
    private static final int WEIGHT_BESIDE_INK = 12;

    /** Draws a page in grey. */
    public interface Drawing {
        GreyPixels of(Page page, double pixelsPerPoint) throws PdfException;
    }

    private final InkPicture before;
    private final InkPicture after;
    private final Quad toEarlier;
    private final double pixelsPerPoint;
    private final Shift shift;

    private AlignedPictures(InkPicture before, InkPicture after, Quad toEarlier, double pixelsPerPoint, Shift shift) {
        this.before = before;
        this.after = after;
        this.toEarlier = toEarlier;
        this.pixelsPerPoint = pixelsPerPoint;
        this.shift = shift;
    }

    /** The pages must not be cropped. Empty if they have little in common, or if they are no scans and have not moved. */
    public static Optional<AlignedPictures> of(Page earlier, Page later, boolean isScan, Drawing drawing)
            throws PdfException {
        double scale = Math.min(
                isScan ? PIXELS_PER_POINT_OF_A_SCAN : PIXELS_PER_POINT,
                later.size().scaleToFit(LONGEST_SIDE, LONGEST_SIDE));
        double zoom = earlier.size()
                .scaleToFit(later.size().widthPoints(), later.size().heightPoints());
        boolean isOtherSize = Math.max(zoom, 1 / zoom) > OTHER_SIZE;
        if (isOtherSize && !isScan) {
            return Optional.empty();
        }
        InkPicture before = InkPicture.of(drawing.of(earlier, isOtherSize ? zoom * scale : scale));
        InkPicture after = InkPicture.of(drawing.of(later, scale));
        int tintBefore = isScan ? before.tintOfPaper() : 0;
        int tintAfter = isScan ? after.tintOfPaper() : 0;
        return ShiftSearch.between(before.less(tintBefore), after.less(tintAfter), isScan)
                .map(toEarlier -> {
                    Quad seen = toEarlier.inverse().carry(new Quad(0, 0, before.width, 0, 0, before.height));
                    double pixels = Math.hypot(
                            seen.middleX() - (isScan ? after.width : before.width) / 2.0,
                            seen.middleY() - (isScan ? after.height : before.height) / 2.0);
                    Shift shift = new Shift(
                            seen.scaled(1.0 / after.width, 1.0 / after.height)
                                    .carry(Quad.of(Area.WHOLE).turned(earlier.rotation()))
                                    .turned(later.rotation().inverse()),
                            pixels / scale * MILLIMETRES_PER_POINT,
                            Math.abs(Math.toDegrees(Math.atan2(seen.alongY(), seen.alongX()))),
                            isScan,
                            tintBefore,
                            tintAfter);
                    return new AlignedPictures(before, after, toEarlier, scale, shift);
                })
                .filter(aligned ->
                        isScan || aligned.shift.hasMoved() || !earlier.size().equals(later.size()));
    }

    Shift shift() {
        return shift;
    }

    /** The ignored areas, like the result, are those of the later page as it is seen. */
    Differences differences(List<Area> ignored) {
        Differences.Tally tally = new Differences.Tally(after.width, after.height, pixelsPerPoint, ignored);
        if (shift.isScan()) {
            InkPicture fitted = LocalFit.of(before, toEarlier, after, Shift.PLAY_OF_A_SCAN * pixelsPerPoint);
            countOnScan(after, fitted, tally);
            countOnScan(fitted, after, tally);
            return tally.atLeast(SMALLEST_ON_A_SCAN);
        }
        count(after, before, toEarlier, (x, y) -> tally.add(x, y, 1));
        Quad toLater = toEarlier.inverse();
        count(before, after, toLater, (x, y) -> tally.add((int) toLater.xOf(x, y), (int) toLater.yOf(x, y), 1));
        return tally.atLeast(SMALLEST);
    }

    /** The two pictures lie on each other. What is near the edge of either sheet is left out. */
    private void countOnScan(InkPicture own, InkPicture other, Differences.Tally tally) {
        int edge = (int) (ShiftSearch.EDGE * Math.min(own.width, own.height));
        for (int y = 0; y < own.height; y++) {
            for (int x = own.nextInked(0, y); x < own.width; x = own.nextInked(x + 1, y)) {
                if (!own.isAlsoIn(other, x, y, x, y, 1)
                        && own.hasAllAround(x, y, edge)
                        && before.hasAllAround((int) toEarlier.xOf(x, y), (int) toEarlier.yOf(x, y), edge)) {
                    tally.add(x, y, own.isStrongAt(x, y) && other.hasStrongInkNear(x, y, 3) ? WEIGHT_BESIDE_INK : 1);
                }
            }
        }
    }

    private interface Counter {
        void add(int x, int y);
    }

    /** Counts each pixel whose ink the other picture lacks. */
    private void count(InkPicture own, InkPicture other, Quad toOther, Counter counter) {
        int reach = shift.reach(pixelsPerPoint);
        for (int y = 0; y < own.height; y++) {
            for (int x = own.nextInked(0, y); x < own.width; x = own.nextInked(x + 1, y)) {
                int otherX = (int) Math.floor(toOther.xOf(x + 0.5, y + 0.5));
                int otherY = (int) Math.floor(toOther.yOf(x + 0.5, y + 0.5));
                if (!own.isAlsoIn(other, x, y, otherX, otherY, reach)) {
                    counter.add(x, y);
                }
            }
        }
    }
}
