package dev.riffle.model.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.riffle.model.GreyPixels;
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
    private static final int INK = 24;

    /** The pixels are one ARGB value each. The likeness is of the text, which is the better measure, unless that is blank. */
    public static Fingerprint of(ByteBuffer pixels, int width, boolean hasText) {
        return new Fingerprint(checksum(width, pixels), hasText ? 0 : likenessOf(pixels.asIntBuffer(), width));
    }

    /** Adds the page's text. */
    public Fingerprint with(String text) {
        return new Fingerprint(
                checksum(exact, ByteBuffer.wrap(text.getBytes(UTF_8))), text.isBlank() ? likeness : likenessOf(text));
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

    /** The features are how much more ink each cell has than those beside it. Ink is shared out between cells, so a shift changes little. */
    private static long likenessOf(IntBuffer pixels, int width) {
        byte[] greens = new byte[pixels.limit()];
        for (int at = 0; at < greens.length; at++) {
            greens[at] = (byte) (pixels.get(at) >> 8);
        }
        GreyPixels picture = new GreyPixels(width, greens.length / width, greens);
        int paper = picture.shadesIn(picture.bounds()).at(0.7) - INK;
        double[][] cells = new double[CELLS + 1][CELLS + 1];
        for (int at = 0; at < greens.length; at++) {
            int ink = paper - (greens[at] & 255);
            if (ink > 0) {
                double x = (double) CELLS * (at % width) / width;
                double y = (double) CELLS * Math.floorDiv(at, width) / picture.height();
                for (int row = (int) y; row <= y + 1; row++) {
                    for (int column = (int) x; column <= x + 1; column++) {
                        cells[row][column] += ink * (1 - Math.abs(row - y)) * (1 - Math.abs(column - x));
                    }
                }
            }
        }
        double[] votes = new double[Long.SIZE];
        // The outer cells are left out. They hold a frame that every sheet has, or the shadow of a scan's edge.
        for (int row = 2; row < CELLS - 1; row++) {
            for (int column = 2; column < CELLS - 1; column++) {
                double around = cells[row - 1][column]
                        + cells[row + 1][column]
                        + cells[row][column - 1]
                        + cells[row][column + 1];
                vote(votes, row * CELLS + column, cells[row][column] - around / 4);
            }
        }
        return majority(votes);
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
