package dev.riffle.pdfium;

import com.sun.jna.Memory;
import dev.riffle.model.Rect;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Optional;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Reduces a black-and-white picture to a quarter or an eighth, by counting its bits 64 at a time. PDFium weighs them one by one. */
final class Bilevel {
    /** The least reduction. At a half, counting would gain little. */
    static final int LEAST_PART = 4;

    private static final long LOW_NIBBLES = 0x0F0F0F0F0F0F0F0FL;

    private Bilevel() {}

    /** The picture's bits, in rows of whole bytes, with room to read a long past them. Empty if they are damaged. */
    static Optional<byte[]> bitsOf(PageObject image) {
        Rect size = image.pixels();
        int length = (size.width() + 7) / 8 * size.height();
        byte[] bits = new byte[length + Long.BYTES];
        return Optional.of(bits).filter(any -> image.isFax() ? decodeFax(image, bits) : inflate(image, bits, length));
    }

    private static boolean decodeFax(PageObject image, byte[] bits) {
        try (Memory data = image.data()) {
            return Group4.decode(
                    data.getByteArray(0, (int) data.size()),
                    image.pixels().width(),
                    image.pixels().height(),
                    bits);
        }
    }

    /** PDFium would inflate all of the stream, however much more than the picture that has. */
    private static boolean inflate(PageObject image, byte[] bits, int length) {
        Inflater inflater = new Inflater();
        try (Memory stored = image.stored()) {
            inflater.setInput(stored.getByteBuffer(0, stored.size()));
            return inflater.inflate(bits, 0, length) == length;
        } catch (DataFormatException damaged) {
            return false;
        } finally {
            inflater.end();
        }
    }

    /** Writes a grey for each square of {@code part} pixels, row by row. */
    static void reduce(byte[] bits, Rect size, int part, boolean onesAreDark, IntBuffer argb) {
        ByteBuffer longs = ByteBuffer.wrap(bits).order(ByteOrder.LITTLE_ENDIAN);
        int stride = (size.width() + 7) / 8;
        int columns = (size.width() + part - 1) / part;
        int[] ones = new int[2 * (stride + Long.BYTES)];
        int[] line = new int[columns];
        for (int top = 0; top < size.height(); top += part) {
            int rows = Math.min(part, size.height() - top);
            // The bits that fill up a row's last byte may be anything.
            for (int y = top; y < top + rows; y++) {
                bits[(y + 1) * stride - 1] &= (byte) (0xFF << (-size.width() & 7));
            }
            countNibbles(longs, top * stride, stride, rows, ones);
            for (int at = 0; at < columns; at++) {
                int count = part == LEAST_PART ? ones[at] : ones[2 * at] + ones[2 * at + 1];
                int light = 255 * count / (rows * Math.min(part, size.width() - at * part));
                line[at] = 0xFF000000 | (onesAreDark ? 255 - light : light) * 0x010101;
            }
            argb.put(line);
        }
    }

    /** For each four columns, how many ones some rows have there. */
    private static void countNibbles(ByteBuffer longs, int start, int stride, int rows, int[] ones) {
        for (int column = 0; column < stride; column += Long.BYTES) {
            long high = 0;
            long low = 0;
            for (int row = 0; row < rows; row++) {
                long counts = longs.getLong(start + row * stride + column);
                counts -= counts >>> 1 & 0x5555555555555555L;
                counts = (counts & 0x3333333333333333L) + (counts >>> 2 & 0x3333333333333333L);
                high += counts >>> 4 & LOW_NIBBLES;
                low += counts & LOW_NIBBLES;
            }
            for (int at = 2 * column; at < 2 * (column + Long.BYTES); at += 2, high >>>= 8, low >>>= 8) {
                ones[at] = (int) high & 255;
                ones[at + 1] = (int) low & 255;
            }
        }
    }
}
