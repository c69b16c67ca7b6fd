package dev.riffle.model.compare;

import dev.riffle.model.geometry.Quad;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds how one picture of a page must be moved to lie on another. It tries every shift on small copies of the two, and refines the best few on ever larger ones, since a grid fits nearly as well one bay further. A scan may also be turned and stretched. Any other page may not, since a stretched wall would then be no change.
 */
final class ShiftSearch {
    /** The longer side of the smallest copies, on which every angle is tried. */
    private static final int SMALLEST = 160;

    /** Every shift is tried up to this size, since only then can one line of text be told from the next. */
    private static final int SMALL = 640;

    /** Of the longer side. */
    private static final double FURTHEST = 0.06;

    /** Scans are tried at this many angles each way. A step is one or two degrees. */
    private static final int ANGLES = 4;

    /** So many fits are kept on the smallest copies, and half as many on each larger one. */
    private static final int MOST_FITS = 16;

    private static final int FEW_SAMPLES = 1000;
    private static final int MOST_SAMPLES = 5000;
    private static final int MOST_STEPS = 20;
    private static final double FINEST_STEP = 1 / 32.0;

    /** Pictures that correlate less are of different pages. */
    private static final double RELATED = 0.4;

    private static final double COST_OF_WARPING = 1000;
    private static final double COST_OF_SCALING = 50;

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

    /** A fit, in pixels of these pictures, with how well the two then agree. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Fit(double[] shift, double likeness) {
        boolean isNear(Fit other) {
            return Math.hypot(shift[0] - other.shift[0], shift[1] - other.shift[1]) < 2
                    && Math.abs(shift[4] - other.shift[4]) < 2;
        }
    }

    private final InkPicture before;
    private final InkPicture after;
    private final boolean isScan;
    private final double radius;

    /** The column, the row and the ink of some of the later picture's pixels, in turn. */
    private final int[] samples;

    private ShiftSearch(InkPicture before, InkPicture after, boolean isScan) {
        this.before = before;
        this.after = after;
        this.isScan = isScan;
        radius = Math.max(after.width, after.height) / 2.0;
        samples = samplesOf(after, isScan ? EDGE : 0, isSmall() ? FEW_SAMPLES : MOST_SAMPLES);
    }

    /** The transform from the later picture's pixels to the earlier one's. Empty if they have little in common. */
    static Optional<Quad> between(InkPicture before, InkPicture after, boolean isScan) {
        ShiftSearch search = new ShiftSearch(before, after, isScan);
        Fit best = search.bestFits(FINEST_STEP).get(0);
        return best.likeness() < RELATED ? Optional.empty() : Optional.of(search.transformOf(best.shift()));
    }

    /** The best comes first. */
    private List<Fit> bestFits(double finestStep) {
        int most = (int) Math.max(1, Math.min(MOST_FITS * SMALLEST / radius / 2, MOST_FITS));
        return distinct(
                distinct(starts(), isSmallest() ? most : 2 * most).stream().map(start -> climb(start, finestStep)),
                most);
    }

    private Stream<Fit> starts() {
        if (isSmallest()) {
            return IntStream.rangeClosed(isScan ? -ANGLES : 0, isScan ? ANGLES : 0)
                    .boxed()
                    .flatMap(angle -> around(moved(new double[6], TURN, 1.5 * angle), furthest()));
        }
        List<double[]> coarse = new ShiftSearch(before.halved(), after.halved(), isScan)
                .bestFits(0.5).stream()
                        .map(fit -> moved(fit.shift(), fit.shift(), 1))
                        .toList();
        Stream<Fit> refined = coarse.stream()
                .map(shift -> around(shift, 2)
                        .max(Comparator.comparingDouble(Fit::likeness))
                        .orElseThrow());
        double[] unshifted = moved(moved(coarse.get(0), SHIFTS[0], -coarse.get(0)[0]), SHIFTS[1], -coarse.get(0)[1]);
        return isSmall() ? Stream.concat(refined, around(unshifted, furthest())) : refined;
    }

    private int furthest() {
        return (int) Math.ceil(2 * radius * FURTHEST);
    }

    private boolean isSmall() {
        return 2 * radius <= SMALL;
    }

    private static List<Fit> distinct(Stream<Fit> fits, int most) {
        List<Fit> kept = new ArrayList<>();
        fits.sorted(Comparator.comparingDouble(fit -> -fit.likeness())).forEachOrdered(fit -> {
            if (kept.size() < most && kept.stream().noneMatch(fit::isNear)) {
                kept.add(fit);
            }
        });
        return kept;
    }

    private boolean isSmallest() {
        return 2 * radius <= SMALLEST;
    }

    private Stream<Fit> around(double[] start, int reach) {
        return IntStream.rangeClosed(-reach, reach)
                .boxed()
                .flatMap(down -> IntStream.rangeClosed(-reach, reach)
                        .mapToObj(across -> fitOf(moved(moved(start, SHIFTS[0], across), SHIFTS[1], down))));
    }

    private Fit climb(Fit start, double finestStep) {
        Fit best = start;
        for (double step = 1; step >= finestStep; step /= 2) {
            double reached = -1;
            for (int steps = 0; best.likeness() > reached && steps < MOST_STEPS; steps++) {
                reached = best.likeness();
                for (double[] way : isScan ? WARPS : SHIFTS) {
                    for (int sign = -1; sign <= 1; sign += 2) {
                        Fit tried = fitOf(moved(best.shift(), way, sign * step));
                        best = tried.likeness() > best.likeness() ? tried : best;
                    }
                }
            }
        }
        return best;
    }

    /** Stretching counts against a fit, or a page with two lines of text would be bent to any shape. */
    private Fit fitOf(double[] shift) {
        double uneven = Math.hypot(shift[2] - shift[5], shift[3] + shift[4]) / radius;
        double even = (shift[2] + shift[5]) / 2 / radius;
        return new Fit(
                shift,
                correlation(transformOf(shift)) - COST_OF_WARPING * uneven * uneven - COST_OF_SCALING * even * even);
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
    private static int[] samplesOf(InkPicture picture, double edge, int most) {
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
