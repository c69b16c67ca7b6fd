package dev.riffle.model.scan;

import dev.riffle.model.GreyPixels;
import dev.riffle.model.Rect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The patches of a picture that are darker than the paper around them. */
final class Stains {
    /**
     * Connected pixels.
     *
     * @param mass the sum of their darkness, where black on this paper counts 1
     * @param darkest on the same scale
     * @param depth how far its innermost pixel is from the picture's edge
     * @param thickness that of a bar whose pixels stray as far from a straight line as these do
     */
    record Stain(Rect box, int pixels, double mass, double darkest, int depth, double thickness) {
        int extent() {
            return Math.max(box.width(), box.height());
        }

        int breadth() {
            return Math.min(box.width(), box.height());
        }
    }

    // In millimetres. The paper's shade is found in blocks, and follows whatever is broader than the reach each way.
    private static final double BLOCK = 2;
    private static final int REACH_IN_BLOCKS = 2;

    /** Of the page's usual shade. What is darker is never paper, however broad. */
    private static final double DARKEST_PAPER = 0.7;

    private final GreyPixels picture;
    private final int paper;
    private final int block;
    private final int columns;
    private final int[] shades;

    Stains(GreyPixels picture, int paper, double pixelsPerMillimetre) {
        this.picture = picture;
        this.paper = paper;
        block = (int) Math.max(2, Math.round(BLOCK * pixelsPerMillimetre));
        columns = (picture.width() + block - 1) / block;
        shades = spread(spread(blockMeans(), 1), -1);
        Arrays.setAll(shades, at -> (int) Math.max(shades[at], DARKEST_PAPER * paper));
    }

    /** Those that have a pixel of this darkness. Each takes in the pixels of more than half of it. Dark edges are left out, so that they join nothing. */
    List<Stain> darkerThan(double faintest, int widestEdge) {
        List<Stain> found = new ArrayList<>();
        BitSet taken = new BitSet();
        byte[] bytes = picture.bytes();
        int width = picture.width();
        int least = (int) Math.ceil(faintest * paper);
        for (int y = 0; y < picture.height(); y++) {
            takeEdge(y * width, 1, widestEdge, taken);
            takeEdge((y + 1) * width - 1, -1, widestEdge, taken);
        }
        for (int x = 0; x < width; x++) {
            takeEdge(x, width, widestEdge, taken);
            takeEdge(bytes.length - 1 - x, -width, widestEdge, taken);
        }
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0, shade = y / block * columns; x < width; shade++) {
                int lightest = shades[shade] - least;
                for (int end = Math.min(x + block, width); x < end; x++) {
                    if ((bytes[y * width + x] & 255) <= lightest && !taken.get(y * width + x)) {
                        found.add(grow(y * width + x, 0.6 * least, taken));
                    }
                }
            }
        }
        return found;
    }

    /** Takes the dark pixels from the border inwards, and the blur beyond them, unless they go on too far for an edge. */
    private void takeEdge(int first, int step, int widest, BitSet taken) {
        int dark = 0;
        while (dark <= widest && (picture.bytes()[first + dark * step] & 255) < DARKEST_PAPER * paper) {
            dark++;
        }
        for (int at = 0; dark > 0 && dark <= widest && at <= dark + block / 4; at++) {
            taken.set(first + at * step);
        }
    }

    private Stain grow(int seed, double least, BitSet taken) {
        int width = picture.width();
        int height = picture.height();
        int[] ahead = new int[64];
        ahead[0] = seed;
        taken.set(seed);
        int left = width;
        int top = height;
        int right = 0;
        int bottom = 0;
        int pixels = 0;
        int darkest = 0;
        int depth = 0;
        long mass = 0;
        Spread spread = new Spread();
        for (int waiting = 1; waiting > 0; pixels++) {
            int x = ahead[--waiting] % width;
            int y = ahead[waiting] / width;
            mass += darknessAt(x, y);
            spread.add(x, y);
            darkest = Math.max(darkest, darknessAt(x, y));
            left = Math.min(left, x);
            right = Math.max(right, x + 1);
            top = Math.min(top, y);
            bottom = Math.max(bottom, y + 1);
            depth = Math.max(depth, Math.min(Math.min(x, width - 1 - x), Math.min(y, height - 1 - y)));
            ahead = waiting + 8 > ahead.length ? Arrays.copyOf(ahead, 2 * ahead.length) : ahead;
            for (int row = Math.max(0, y - 1); row <= Math.min(y + 1, height - 1); row++) {
                for (int column = Math.max(0, x - 1); column <= Math.min(x + 1, width - 1); column++) {
                    if (!taken.get(row * width + column) && darknessAt(column, row) >= least) {
                        taken.set(row * width + column);
                        ahead[waiting++] = row * width + column;
                    }
                }
            }
        }
        return new Stain(
                Rect.between(left, top, right, bottom),
                pixels,
                mass / (double) paper,
                darkest / (double) paper,
                depth,
                spread.thickness(pixels));
    }

    private int darknessAt(int x, int y) {
        return shades[y / block * columns + x / block] - picture.at(x, y);
    }

    private int[] blockMeans() {
        int width = picture.width();
        int[] sums = new int[columns * ((picture.height() + block - 1) / block)];
        byte[] bytes = picture.bytes();
        for (int y = 0, at = 0; y < picture.height(); y++) {
            for (int shade = y / block * columns, rowEnd = at + width; at < rowEnd; shade++) {
                int sum = 0;
                for (int end = Math.min(at + block, rowEnd); at < end; at++) {
                    sum += bytes[at] & 255;
                }
                sums[shade] += sum;
            }
        }
        Arrays.setAll(
                sums,
                at -> sums[at]
                        / (Math.min(block, width - at % columns * block)
                                * Math.min(block, picture.height() - at / columns * block)));
        return sums;
    }

    /** Gives each block the lightest shade within reach, or with a sign of -1 the darkest. One after the other, they wipe out writing. */
    private int[] spread(int[] blocks, int sign) {
        int[] along = new int[blocks.length];
        int[] down = new int[blocks.length];
        for (int at = 0; at < blocks.length; at++) {
            int column = at % columns;
            along[at] = extreme(
                    blocks,
                    at - Math.min(column, REACH_IN_BLOCKS),
                    at + Math.min(columns - 1 - column, REACH_IN_BLOCKS),
                    1,
                    sign);
        }
        for (int at = 0; at < blocks.length; at++) {
            int first = at - Math.min(at / columns, REACH_IN_BLOCKS) * columns;
            down[at] =
                    extreme(along, first, Math.min(at + REACH_IN_BLOCKS * columns, blocks.length - 1), columns, sign);
        }
        return down;
    }

    private static int extreme(int[] values, int first, int last, int step, int sign) {
        int most = sign * values[first];
        for (int at = first + step; at <= last; at += step) {
            most = Math.max(most, sign * values[at]);
        }
        return sign * most;
    }

    /** The moments of some pixels. */
    private static final class Spread {
        private double sumX;
        private double sumY;
        private double sumXx;
        private double sumXy;
        private double sumYy;

        void add(double x, double y) {
            sumX += x;
            sumY += y;
            sumXx += x * x;
            sumXy += x * y;
            sumYy += y * y;
        }

        double thickness(int count) {
            double across = (sumXx - sumX * sumX / count) / count;
            double down = (sumYy - sumY * sumY / count) / count;
            double both = (sumXy - sumX * sumY / count) / count;
            return Math.sqrt(1 + 6 * (across + down - Math.hypot(across - down, 2 * both)));
        }
    }
}
