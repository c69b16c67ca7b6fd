package dev.riffle.model.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.riffle.model.GreyPixels;
import dev.riffle.model.text.RawText;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;

/**
 * What a page is compared by.
 *
 * @param exact a checksum of its text and its pixels
 * @param likeness bits of which most are the same for pages that are nearly the same
 */
public record Fingerprint(long exact, long likeness) {
    private static final int SHINGLE_CHARS = 12;
    /** A picture is reduced to this many cells each way. */
    private static final int CELLS = 16;

    /** A pixel has ink if it is this much darker than the paper. */
    private static final int INK = 8;

    /** Of a side. */
    private static final double FADING = 0.1;

    /** The pixels are one ARGB value each. The likeness is of the text, which is the better measure, unless that is blank. */
    public static Fingerprint of(ByteBuffer pixels, int width, boolean hasText) {
        return new Fingerprint(checksum(width, pixels), hasText ? 0 : likenessOf(pixels.asIntBuffer(), width));
    }

    /** Adds the page's text. Its comments do not count for the likeness, or a sheet that was marked up would be another. */
    public Fingerprint with(String text) {
        String body = RawText.bodyOf(text);
        return new Fingerprint(
                checksum(exact, ByteBuffer.wrap(text.getBytes(UTF_8))), body.isBlank() ? likeness : likenessOf(body));
    }

    /** From 0 for pages that are alike to 1 for those that have nothing to do with each other. */
    public double distanceTo(Fingerprint other) {
        return Math.min(1, Long.bitCount(likeness ^ other.likeness) / (Long.SIZE / 2.0));
    }

    private static long checksum(long start, ByteBuffer bytes) {
        CRC32 first = new CRC32();
        CRC32C second = new CRC32C();
        for (Checksum sum : List.of(first, second)) {
            sum.update(ByteBuffer.allocate(Long.BYTES).putLong(0, start));
            sum.update(bytes.duplicate());
        }
        return first.getValue() << 32 | second.getValue();
    }

    /** The features are the few characters at the start of each word. */
    private static long likenessOf(String text) {
        double[] votes = new double[Long.SIZE];
        for (int at = 0; at >= 0 && at < text.length(); at = text.indexOf(' ', at + 1)) {
            vote(
                    votes,
                    text.substring(at, Math.min(text.length(), at + SHINGLE_CHARS))
                            .hashCode(),
                    1);
        }
        return majority(votes);
    }

    /** The features are how much more ink each cell has than those beside it. The cells move with the ink, so a shift changes little. */
    private static long likenessOf(IntBuffer pixels, int width) {
        byte[] greens = new byte[pixels.limit()];
        for (int at = 0; at < greens.length; at++) {
            greens[at] = (byte) (pixels.get(at) >> 8);
        }
        double[][] cells = cellsOf(new GreyPixels(width, greens.length / width, greens));
        double[] votes = new double[Long.SIZE];

        for (int row = 1; row < CELLS; row++) {
            for (int column = 1; column < CELLS; column++) {
                double around = cells[row - 1][column]
                        + cells[row + 1][column]
                        + cells[row][column - 1]
                        + cells[row][column + 1];
                vote(votes, row * CELLS + column, cells[row][column] - around / 4);
            }
        }
        return majority(votes);
    }

    /** Each pixel's ink is shared out between the four nearest cells. */
    private static double[][] cellsOf(GreyPixels picture) {
        int paper = picture.shadesIn(picture.bounds()).at(0.7) - INK;
        double[] inks = new double[picture.bytes().length];
        double all = Double.MIN_VALUE;
        double across = 0;
        double down = 0;
        for (int y = 0, at = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++, at++) {
                if (picture.at(x, y) < paper) {
                    inks[at] =
                            (paper - picture.at(x, y)) * weightAt(x, picture.width()) * weightAt(y, picture.height());
                    all += inks[at];
                    across += inks[at] * x;
                    down += inks[at] * y;
                }
            }
        }
        double[][] cells = new double[CELLS + 1][CELLS + 1];
        for (int y = 0, at = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++, at++) {
                if (inks[at] > 0) {
                    share(
                            cells,
                            inks[at],
                            CELLS * (0.5 + (x - across / all) / picture.width()),
                            CELLS * (0.5 + (y - down / all) / picture.height()));
                }
            }
        }
        return cells;
    }

    /** Ink counts less and less towards the edges, where a sheet has its frame and a scan its shadow. */
    private static double weightAt(int place, int side) {
        return Math.max(0, Math.min((Math.min(place, side - place) / (double) side - ShiftSearch.EDGE) / FADING, 1));
    }

    private static void share(double[][] cells, double ink, double x, double y) {
        for (int row = (int) Math.max(0, y); row <= Math.min(CELLS, y + 1); row++) {
            for (int column = (int) Math.max(0, x); column <= Math.min(CELLS, x + 1); column++) {
                cells[row][column] += ink * (1 - Math.abs(row - y)) * (1 - Math.abs(column - x));
            }
        }
    }

    /** Each feature votes on every bit, so that a few changed ones sway few bits. */
    private static void vote(double[] votes, long feature, double weight) {
        long bits = new SplittableRandom(feature).nextLong();
        for (int bit = 0; bit < votes.length; bit++) {
            votes[bit] += (bits >>> bit & 1) == 1 ? weight : -weight;
        }
    }

    private static long majority(double[] votes) {
        return IntStream.range(0, votes.length)
                .filter(bit -> votes[bit] > 0)
                .mapToLong(bit -> 1L << bit)
                .sum();
    }
}
