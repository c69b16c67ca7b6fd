package dev.riffle.model.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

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
    private static final int INK_BELOW = 200;

    /** Of a page's look alone. The pixels are one ARGB value each. */
    public static Fingerprint of(ByteBuffer pixels, int width) {
        return new Fingerprint(checksum(width, pixels), likenessOf(pixels.asIntBuffer()));
    }

    /**
     * Adds the page's text. Unless it is blank, it replaces the pixels as the measure of likeness, since it is the
     * better one.
     */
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
        int[] votes = new int[Long.SIZE];
        for (int at = 0; at >= 0 && at < text.length(); at = text.indexOf(' ', at + 1)) {
            vote(
                    votes,
                    text.substring(at, Math.min(text.length(), at + SHINGLE_CHARS))
                            .hashCode());
        }
        return majority(votes);
    }

    /** For a scan, the features are a sample of the places that have ink. */
    private static long likenessOf(IntBuffer pixels) {
        int[] votes = new int[Long.SIZE];
        for (int at = 0; at < pixels.limit(); at += 61) {
            if ((pixels.get(at) >> 8 & 255) < INK_BELOW) {
                vote(votes, at);
            }
        }
        return majority(votes);
    }

    /** Each feature votes on every bit, so that a few changed ones sway few bits. */
    private static void vote(int[] votes, long feature) {
        long bits = new SplittableRandom(feature).nextLong();
        for (int bit = 0; bit < votes.length; bit++) {
            votes[bit] += (int) (bits >>> bit & 1) * 2 - 1;
        }
    }

    private static long majority(int[] votes) {
        return IntStream.range(0, votes.length)
                .filter(bit -> votes[bit] > 0)
                .mapToLong(bit -> 1L << bit)
                .sum();
    }
}
