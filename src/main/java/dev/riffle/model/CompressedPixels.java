package dev.riffle.model;

import java.util.Arrays;

/**
 * A picture without loss in little memory, which is how tiles travel and are kept. Its pixels are cut into short spans,
 * row after row. Most of a page is paper, where a span takes one value, or black ink, where a pixel takes one byte. So a
 * page of text needs about a seventh of what its {@link Pixels} do, and a photograph about the same.
 *
 * <p>The arrays are shared for speed, and nobody changes them.
 */
public final class CompressedPixels {
    private static final int SPAN = 32;

    // The kinds of span.
    private static final byte FLAT = 0;
    private static final byte GREY = 1;
    private static final byte COLOURED = 2;

    private final int width;
    private final int height;
    private final byte[] kinds;
    private final byte[] greys;
    private final int[] colours;

    /**
     * Has room for the values of spans of these kinds.
     *
     * @throws IllegalArgumentException if the kinds are not those of a picture of this size
     */
    public CompressedPixels(int width, int height, byte[] kinds) {
        if (kinds.length != spansIn(width, height)) {
            throw new IllegalArgumentException(kinds.length + " spans do not fill " + width + " by " + height);
        }
        this.width = width;
        this.height = height;
        this.kinds = kinds;
        int greyCount = 0;
        int colourCount = 0;
        for (int span = 0; span < kinds.length; span++) {
            switch (kinds[span]) {
                case FLAT -> colourCount++;
                case GREY -> greyCount += lengthOf(span);
                case COLOURED -> colourCount += lengthOf(span);
                default -> throw new IllegalArgumentException(kinds[span] + " is no kind of span");
            }
        }
        greys = new byte[greyCount];
        colours = new int[colourCount];
    }

    public static CompressedPixels of(Pixels pixels) {
        return of(pixels.width(), pixels.height(), pixels.argb());
    }

    /** Compresses the start of an array, which may be longer than the picture. */
    public static CompressedPixels of(int width, int height, int[] argb) {
        byte[] kinds = new byte[spansIn(width, height)];
        for (int span = 0; span < kinds.length; span++) {
            kinds[span] = kindOf(argb, span * SPAN, Math.min((span + 1) * SPAN, width * height));
        }
        CompressedPixels compressed = new CompressedPixels(width, height, kinds);
        compressed.takeValuesFrom(argb);
        return compressed;
    }

    public static int spansIn(int width, int height) {
        return (width * height + SPAN - 1) / SPAN;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** One for each span. */
    public byte[] kinds() {
        return kinds;
    }

    /** One for each pixel of the grey spans. */
    public byte[] greys() {
        return greys;
    }

    /** One ARGB value for each flat span, and one for each pixel of the coloured ones. */
    public int[] colours() {
        return colours;
    }

    public long bytes() {
        return kinds.length + greys.length + (long) colours.length * Integer.BYTES;
    }

    public Pixels expand() {
        int[] argb = new int[width * height];
        expandInto(argb);
        return new Pixels(width, height, argb);
    }

    public void expandInto(int[] argb) {
        int grey = 0;
        int colour = 0;
        int filled = -1;
        for (int span = 0; span < kinds.length; span++) {
            int start = span * SPAN;
            int length = lengthOf(span);
            switch (kinds[span]) {
                case FLAT -> {
                    int value = colours[colour++];
                    // Copying an earlier span is several times as quick as filling.
                    if (filled >= 0 && argb[filled] == value) {
                        System.arraycopy(argb, filled, argb, start, length);
                    } else {
                        Arrays.fill(argb, start, start + length, value);
                        filled = start;
                    }
                }
                case GREY -> {
                    widen(greys, grey, argb, start, length);
                    grey += length;
                }
                default -> {
                    System.arraycopy(colours, colour, argb, start, length);
                    colour += length;
                }
            }
        }
    }

    private void takeValuesFrom(int[] argb) {
        int grey = 0;
        int colour = 0;
        for (int span = 0; span < kinds.length; span++) {
            int start = span * SPAN;
            int length = lengthOf(span);
            switch (kinds[span]) {
                case FLAT -> colours[colour++] = argb[start];
                case GREY -> {
                    narrow(argb, start, greys, grey, length);
                    grey += length;
                }
                default -> {
                    System.arraycopy(argb, start, colours, colour, length);
                    colour += length;
                }
            }
        }
    }

    private int lengthOf(int span) {
        return Math.min(SPAN, width * height - span * SPAN);
    }

    private static byte kindOf(int[] argb, int start, int end) {
        int first = argb[start];
        int at = start;
        while (at < end && argb[at] == first) {
            at++;
        }
        if (at == end) {
            return FLAT;
        }
        // The pixels before this one are the same as it.
        at--;
        while (at < end && argb[at] == argbOf((byte) argb[at])) {
            at++;
        }
        return at == end ? GREY : COLOURED;
    }

    private static void narrow(int[] argb, int from, byte[] greys, int to, int length) {
        for (int at = 0; at < length; at++) {
            greys[to + at] = (byte) argb[from + at];
        }
    }

    private static void widen(byte[] greys, int from, int[] argb, int to, int length) {
        for (int at = 0; at < length; at++) {
            argb[to + at] = argbOf(greys[from + at]);
        }
    }

    private static int argbOf(byte grey) {
        return 0xFF000000 | (grey & 255) * 0x010101;
    }
}
