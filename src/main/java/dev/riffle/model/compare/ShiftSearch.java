package dev.riffle.model.compare;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.model.geometry.Quad;
import java.util.Arrays;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * Finds how one picture of a page must be moved to lie on another. It tries every shift on small copies of the two, and refines the best
 * on ever larger ones. A scan may also be turned and stretched. Any other page may not, since a stretched wall would then be no change.
 */
final class ShiftSearch {
    /** The longer side of the smallest copies, and the furthest shift that is tried on them. */
    private static final int SMALLEST = 128;

    private static final int FURTHEST = 9;

    /** Scans are tried at this many angles each way. A step is about a degree and a half. */
    private static final int ANGLES = 3;

    private static final int FEW_SAMPLES = 1000;
    private static final int MOST_SAMPLES = 8000;
    private static final int MOST_STEPS = 20;
    private static final double FINEST_STEP = 1 / 32.0;

    /** Pictures that correlate less are of different pages. */
    private static final double RELATED = 0.4;

    /** Of a scan's side. The shadow of the sheet's edge lies there, and does not move with what is printed. */
    static final double EDGE = 0.03;

    /**
     * A fit is six numbers: how far the middle has moved across and down, and how much further each of those goes at the right and at
     * the lower edge.
     */
    private static final double[][] SHIFTS = {{1, 0, 0, 0, 0, 0}, {0, 1, 0, 0, 0, 0}};

    private static final double[] TURN = {0, 0, 0, -1, 1, 0};
    private static final double[][] WARPS = {
        SHIFTS[0],
        SHIFTS[1],
        TURN,
        {0, 0, 1, 0, 0, 1},
        {0, 0, 1, 0, 0, 0},
        {0, 0, 0, 0, 0, 1},
        {0, 0, 0, 1, 0, 0},
        {0, 0, 0, 0, 1, 0}
    };

    private final Ink before;
    private final Ink after;
    private final boolean isScan;
    private final double radius;

    /** The column, the row and the ink of some of the later picture's pixels, in turn. */
    private final int[] samples;

    /** In pixels of these pictures. */
    private double[] fit = new double[6];

    private double likeness = -1;

    private ShiftSearch(Ink before, Ink after, boolean isScan) {
        this.before = before;
        this.after = after;
        this.isScan = isScan;
        radius = Math.max(after.width, after.height) / 2.0;
        samples = samplesOf(after, isScan ? EDGE : 0, isSmallest() ? FEW_SAMPLES : MOST_SAMPLES);
    }

    /** The transform from the later picture's pixels to the earlier one's. Empty if they have little in common. */
    static Optional<Quad> between(Ink before, Ink after, boolean isScan) {
        ShiftSearch search = new ShiftSearch(before, after, isScan);
        search.run(FINEST_STEP);
        return search.likeness < RELATED ? Optional.empty() : Optional.of(search.transformOf(search.fit));
    }

    private void run(double finestStep) {
        if (isSmallest()) {
            for (int angle = isScan ? -ANGLES : 0; angle <= (isScan ? ANGLES : 0); angle++) {
                tryAround(moved(new double[6], TURN, 1.5 * angle), FURTHEST);
            }
        } else {
            ShiftSearch coarse = new ShiftSearch(before.halved(), after.halved(), isScan);
            coarse.run(0.25);
            tryAround(moved(coarse.fit, coarse.fit, 1), 2);
        }
        for (double step = 1; step >= finestStep; step /= 2) {
            climb(step);
        }
    }

    private boolean isSmallest() {
        return 2 * radius <= SMALLEST;
    }

    /** The start comes first, so that a line by itself does not slide along. */
    private void tryAround(double[] start, int reach) {
        take(start);
        for (int down = -reach; down <= reach; down++) {
            for (int across = -reach; across <= reach; across++) {
                take(moved(moved(start, SHIFTS[0], across), SHIFTS[1], down));
            }
        }
    }

    private void climb(double step) {
        boolean gained = true;
        for (int steps = 0; gained && steps < MOST_STEPS; steps++) {
            gained = false;
            for (double[] way : isScan ? WARPS : SHIFTS) {
                gained |= take(moved(fit, way, step)) || take(moved(fit, way, -step));
            }
        }
    }

    /** Returns whether it is the best so far. */
    @CanIgnoreReturnValue
    private boolean take(double[] tried) {
        double found = correlation(transformOf(tried));
        boolean isBetter = found > likeness;
        if (isBetter) {
            fit = tried;
            likeness = found;
        }
        return isBetter;
    }

    /** With no shift, the middles of the pictures lie on each other. */
    private Quad transformOf(double[] shift) {
        return new Quad(
                        before.width / 2.0 + shift[0],
                        before.height / 2.0 + shift[1],
                        1 + shift[2] / radius,
                        shift[4] / radius,
                        shift[3] / radius,
                        1 + shift[5] / radius)
                .carry(new Quad(-after.width / 2.0, -after.height / 2.0, 1, 0, 0, 1));
    }

    private double correlation(Quad transform) {
        double own = 0;
        double other = 0;
        double ownSquares = 0;
        double otherSquares = 0;
        double products = 0;
        for (int at = 0; at < samples.length; at += 3) {
            double x = samples[at] + 0.5;
            double y = samples[at + 1] + 0.5;
            double here = samples[at + 2];
            double there = before.between(transform.xOf(x, y) - 0.5, transform.yOf(x, y) - 0.5);
            own += here;
            other += there;
            ownSquares += here * here;
            otherSquares += there * there;
            products += here * there;
        }
        double count = samples.length / 3.0;
        double spread = (count * ownSquares - own * own) * (count * otherSquares - other * other);
        return spread > 0 ? (count * products - own * other) / Math.sqrt(spread) : 0;
    }

    /** Pixels at and around ink, since blank paper fits anywhere. Each inked pixel is as likely to be taken as any other. */
    private static int[] samplesOf(Ink picture, double edge, int most) {
        int[] samples = new int[3 * most];
        SplittableRandom random = new SplittableRandom(0);
        int left = (int) (edge * picture.width);
        int top = (int) (edge * picture.height);
        int seen = 0;
        for (int y = top; y < picture.height - top; y++) {
            for (int x = picture.nextInked(left, y); x < picture.width - left; x = picture.nextInked(x + 1, y)) {
                int place = seen++ < most ? seen - 1 : random.nextInt(seen);
                if (place < most) {
                    samples[3 * place] = x + random.nextInt(-2, 3);
                    samples[3 * place + 1] = y + random.nextInt(-2, 3);
                    samples[3 * place + 2] = picture.at(samples[3 * place], samples[3 * place + 1]);
                }
            }
        }
        return Arrays.copyOf(samples, 3 * Math.min(seen, most));
    }

    private static double[] moved(double[] from, double[] way, double distance) {
        double[] to = new double[from.length];
        Arrays.setAll(to, at -> from[at] + distance * way[at]);
        return to;
    }
}
