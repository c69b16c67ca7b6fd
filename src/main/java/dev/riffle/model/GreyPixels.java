package dev.riffle.model;

import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Quad;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;

/** A picture with a byte for each pixel, row by row. 0 is black. */
@SuppressWarnings("ArrayRecordComponent") // Pictures are large, and are never compared.
public record GreyPixels(int width, int height, byte[] bytes) {
    public static final int WHITE = 255;

    public static GreyPixels filled(int width, int height, int grey) {
        byte[] bytes = new byte[width * height];
        Arrays.fill(bytes, (byte) grey);
        return new GreyPixels(width, height, bytes);
    }

    public int at(int x, int y) {
        return bytes[y * width + x] & 255;
    }

    public Rect bounds() {
        return new Rect(0, 0, width, height);
    }

    /** The pixels that an area touches. It is in pixels too. */
    public Rect within(Area area) {
        return bounds().touchedBy(area);
    }

    /** How many pixels of a rectangle have each grey. */
    public Shades shadesIn(Rect area) {
        int[] counts = new int[WHITE + 1];
        int step = area.area() > 1 << 18 ? 5 : 1;
        for (int y = area.y(); y < area.bottom(); y += step) {
            for (int at = y * width + area.x(), end = at + area.width(); at < end; at++) {
                counts[bytes[at] & 255]++;
            }
        }
        return new Shades(counts);
    }

    /** A new picture of what lies in a quad, which is in pixels. What lies outside this one has the given grey. */
    public GreyPixels sampled(Quad source, int newWidth, int newHeight, int outside) {
        GreyPixels result = filled(newWidth, newHeight, outside);
        // In 65,536ths of a pixel.
        long stepX = Math.round(65536 * source.alongX() / newWidth);
        long stepY = Math.round(65536 * source.alongY() / newWidth);
        for (int row = 0, to = 0; row < newHeight; row++) {
            Quad first = source.part(Area.at(0.5 / newWidth, (row + 0.5) / newHeight));
            long x = Math.round(65536 * (first.x() - 0.5));
            long y = Math.round(65536 * (first.y() - 0.5));
            for (int column = 0; column < newWidth; column++, to++, x += stepX, y += stepY) {
                if (x >= 0 && y >= 0 && x >> 16 < width - 1 && y >> 16 < height - 1) {
                    int from = (int) (y >> 16) * width + (int) (x >> 16);
                    int right = (int) (x >> 8) & 255;
                    int down = (int) (y >> 8) & 255;
                    int above = (bytes[from] & 255) * (256 - right) + (bytes[from + 1] & 255) * right;
                    int below = (bytes[from + width] & 255) * (256 - right) + (bytes[from + width + 1] & 255) * right;
                    result.bytes[to] = (byte) ((above * (256 - down) + below * down) >> 16);
                }
            }
        }
        return result;
    }

    /** Equal for equal pictures, and as good as never for others. */
    public String digest() {
        try {
            return width + ":"
                    + HexFormat.of()
                            .formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException everyJavaHasIt) {
            throw new AssertionError(everyJavaHasIt);
        }
    }

    /** How many pixels have each grey. */
    public static final class Shades {
        private final int[] counts;
        private final long total;

        private Shades(int[] counts) {
            this.counts = counts;
            total = Arrays.stream(counts).asLongStream().sum();
        }

        /** The grey that this share of the pixels is no lighter than. */
        public int at(double share) {
            long left = (long) (share * (total - 1));
            int grey = 0;
            while (grey < WHITE && (left -= counts[grey]) >= 0) {
                grey++;
            }
            return grey;
        }

        /** Most pixels are paper, even where there is text. */
        public int paper() {
            return at(0.5);
        }

        /** The grey that is furthest from the paper's, but for specks. */
        public int ink() {
            return paper() - at(0.01) >= at(0.99) - paper() ? at(0.01) : at(0.99);
        }

        public int contrast() {
            return Math.abs(paper() - ink());
        }

        public double shareNear(int grey, int tolerance) {
            return Arrays.stream(counts, Math.max(0, grey - tolerance), Math.min(WHITE, grey + tolerance) + 1)
                            .sum()
                    / (double) total;
        }
    }
}
