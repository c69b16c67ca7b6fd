package dev.riffle.pdf.shrink;

import dev.riffle.formats.Picture;
import java.util.Arrays;
import java.util.BitSet;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Finds out whether a scan is no more than dark ink on light paper, and makes it black and white if so. Any colour, pencil, shading or
 * photograph would be lost by that, so one small patch of them is enough to refuse. The picture is judged in cells of 0.7 mm.
 */
final class BlackAndWhite {
    private static final double CELLS_PER_INCH = 37.5;
    private static final int DARKEST_PAPER = 160;

    /** How much the shares of red, green and blue that a cell reflects may differ. A stroke of blue ink gives three times as much. */
    private static final double MOST_TINT = 0.07;

    // Beneath the paper's grey: a pixel that is more than noise, and a cell that is more than uneven light.
    private static final int FAINT = 22;
    private static final int SHADED = 22;

    /** Beneath the paper's grey: what is surely ink or a picture, and the least that black is taken to be. */
    private static final int DARK = 90;

    private static final int BLACK = 135;

    /** From the ink's grey to the paper's. Above the middle, thin strokes stay whole. */
    private static final double THRESHOLD = 0.6;

    /** A few cells are specks, or fringes from the scanner. */
    private static final int MOST_LOST_CELLS = 8;

    private final Picture picture;
    private final int side;
    private final int columns;
    private final int rows;

    // For each cell. The sums of blue, green and red take 20 bits each.
    private final long[] sums;
    private final int[] darkest;

    private BlackAndWhite(Picture picture, double dotsPerInch) {
        this.picture = picture;
        side = (int) Math.max(4, Math.min(Math.round(dotsPerInch / CELLS_PER_INCH), 32));
        columns = picture.width() / side;
        rows = picture.height() / side;

        sums = new long[columns * rows];
        darkest = new int[sums.length];
    }

    /** The grey below which a pixel is ink. Empty if something would be lost. */
    static OptionalInt thresholdOf(Picture picture, double dotsPerInch) {
        BlackAndWhite judged = new BlackAndWhite(picture, dotsPerInch);
        return judged.columns < 3 || judged.rows < 3 ? OptionalInt.empty() : judged.threshold();
    }

    /** The bits are set where there is ink, and each row starts a byte. */
    static byte[] bitsOf(Picture picture, int threshold) {
        int stride = (picture.width() + 7) / 8;
        byte[] bits = new byte[stride * picture.height()];
        int[] row = new int[picture.width()];
        for (int y = 0; y < picture.height(); y++) {
            picture.readRow(y, row);
            for (int x = 0; x < row.length; x++) {
                if (greyOf(row[x]) < threshold) {
                    bits[y * stride + (x >> 3)] |= (byte) (0x80 >> (x & 7));
                }
            }
        }
        return bits;
    }

    /** Where there is no colour, green stands for all three. */
    private static int greyOf(int pixel) {
        return pixel >> 8 & 255;
    }

    private OptionalInt threshold() {
        measure();
        int[] means =
                IntStream.range(0, sums.length).map(cell -> channel(cell, 1)).toArray();
        int paper = quantile(IntStream.of(means), 0.7);
        int ink = Math.min(quantile(IntStream.of(darkest).filter(grey -> grey < paper - DARK), 0.25), paper - BLACK);
        // A page without dark ink may be faint all over.
        if (paper < DARKEST_PAPER || IntStream.of(darkest).noneMatch(grey -> grey < paper - DARK)) {
            return OptionalInt.empty();
        }
        double[] tint = IntStream.range(0, 3)
                .mapToDouble(channel -> IntStream.range(0, sums.length)
                        .filter(cell -> means[cell] == paper)
                        .map(cell -> channel(cell, channel))
                        .average()
                        .orElseThrow())
                .toArray();
        int solid = (ink + paper) / 2;
        BitSet lost = new BitSet();
        for (int cell = 0; cell < sums.length; cell++) {
            boolean isMarked = darkest[cell] < paper - FAINT || means[cell] < paper - SHADED;
            lost.set(
                    cell,
                    isColoured(cell, tint)
                            || (isMarked
                                    && isInside(cell)
                                    && (isFaint(cell, solid) || isDarkShade(cell, means, ink, paper))));
        }
        long count = lost.stream()
                .filter(cell -> isInside(cell) && around(cell).filter(lost::get).count() > 2)
                .limit(MOST_LOST_CELLS + 1)
                .count();
        return count > MOST_LOST_CELLS ? OptionalInt.empty() : OptionalInt.of((int) (ink + THRESHOLD * (paper - ink)));
    }

    /** Nothing near it is ink. */
    private boolean isFaint(int cell, int solid) {
        return darkest[cell] > solid && around(cell).allMatch(near -> darkest[near] > solid);
    }

    /** Nothing near it is paper, and yet it is not black. */
    private boolean isDarkShade(int cell, int[] means, int ink, int paper) {
        return darkest[cell] > ink + SHADED
                && means[cell] < paper - DARK
                && around(cell).allMatch(near -> means[near] < paper - DARK);
    }

    private boolean isColoured(int cell, double[] paper) {
        double blue = channel(cell, 0) / paper[0];
        double green = channel(cell, 1) / paper[1];
        double red = channel(cell, 2) / paper[2];
        return Math.max(blue, Math.max(green, red)) - Math.min(blue, Math.min(green, red)) > MOST_TINT;
    }

    /** The outer 4 mm or so have the shadows of the sheet's edges. */
    private boolean isInside(int cell) {
        return Math.min(cell % columns, columns - 1 - cell % columns) > columns / 50
                && Math.min(cell / columns, rows - 1 - cell / columns) > rows / 70;
    }

    /** An inner cell and its eight neighbours. */
    private IntStream around(int cell) {
        return IntStream.range(0, 9).map(at -> cell + (at / 3 - 1) * columns + at % 3 - 1);
    }

    private int channel(int cell, int channel) {
        return (int) ((sums[cell] >> (20 * channel)) & 0xFFFFF) / (side * side);
    }

    /** 0 if there are no greys. */
    private static int quantile(IntStream greys, double share) {
        int[] counts = new int[256];
        greys.forEach(grey -> counts[grey]++);
        int left = (int) (share * IntStream.of(counts).sum());
        for (int grey = 0; grey < counts.length; grey++) {
            if ((left -= counts[grey]) < 0) {
                return grey;
            }
        }
        return 0;
    }

    private void measure() {
        Arrays.fill(darkest, 255);
        int[] row = new int[picture.width()];
        for (int y = 0; y < rows * side; y++) {
            picture.readRow(y, row);
            addRow(row, y / side * columns);
        }
    }

    /** The last pixels of a row, and the last rows, belong to no cell. */
    private void addRow(int[] row, int firstCell) {
        int step = side;
        for (int x = 0, cell = firstCell; cell < firstCell + columns; cell++) {
            long sum = 0;
            int least = darkest[cell];
            for (int end = x + step; x < end; x++) {
                int pixel = row[x];
                least = greyOf(pixel) < least ? greyOf(pixel) : least;
                sum += (pixel & 255) | (pixel & 0xFF00) << 12 | (long) (pixel & 0xFF0000) << 24;
            }
            sums[cell] += sum;
            darkest[cell] = least;
        }
    }
}
