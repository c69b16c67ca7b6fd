package dev.riffle.formats;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.riffle.model.geometry.PageSize;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/**
 * A PNG encoder for pages. Encoding costs more than drawing, and ImageIO's tries five filters on every row. This one
 * picks a filter for the whole image, and compresses lightly.
 */
final class Png {
    private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
    private static final byte GREY = 0;
    private static final byte RGB = 2;
    private static final byte FILTER_NONE = 0;
    private static final byte FILTER_UP = 2;
    private static final int LEVEL = 2;
    private static final int CHUNK_BYTES = 1 << 16;
    private static final double POINTS_PER_METRE = PageSize.POINTS_PER_INCH / 0.0254;

    private final Picture pixels;
    private final DataOutputStream out;
    private final byte[] zeros;
    private int[] row;
    private int[] above;

    Png(Picture pixels, OutputStream out) {
        this.pixels = pixels;
        this.out = new DataOutputStream(out);
        this.zeros = new byte[1 + 3 * pixels.width()];
        this.row = new int[pixels.width()];
        this.above = new int[pixels.width()];
    }

    void write() throws IOException {
        int pixelsPerMetre = (int) Math.round(pixels.pixelsPerPoint() * POINTS_PER_METRE);
        boolean grey = pixels.isGrey();
        out.write(SIGNATURE);
        chunk(
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(pixels.width())
                        .putInt(pixels.height())
                        .put((byte) 8)
                        .put(grey ? GREY : RGB)
                        .put(new byte[3]));
        chunk(
                "pHYs",
                ByteBuffer.allocate(9)
                        .putInt(pixelsPerMetre)
                        .putInt(pixelsPerMetre)
                        .put((byte) 1));
        writeRows(grey);
        chunk("IEND", ByteBuffer.allocate(0));
    }

    private void writeRows(boolean grey) throws IOException {
        int rowBytes = 1 + pixels.width() * (grey ? 1 : 3);
        byte[] rows = new byte[rowBytes * Math.max(1, CHUNK_BYTES / rowBytes)];
        ByteBuffer deflated = ByteBuffer.allocate(CHUNK_BYTES);
        Deflater deflater = new Deflater(LEVEL);
        try {
            for (int y = 0; y < pixels.height(); ) {
                int filled = 0;
                for (; y < pixels.height() && filled < rows.length; y++, filled += rowBytes) {
                    int[] spare = above;
                    above = row;
                    row = spare;
                    pixels.readRow(y, row);
                    if (grey) {
                        greyRow(rows, filled);
                    } else {
                        colourRow(rows, filled);
                    }
                }
                deflater.setInput(rows, 0, filled);
                while (!deflater.needsInput()) {
                    deflate(deflater, deflated);
                }
            }
            deflater.finish();
            while (!deflater.finished()) {
                deflate(deflater, deflated);
            }
            chunk("IDAT", deflated);
        } finally {
            deflater.end();
        }
    }

    private void deflate(Deflater deflater, ByteBuffer deflated) throws IOException {
        if (!deflated.hasRemaining()) {
            chunk("IDAT", deflated);
            deflated.clear();
        }
        deflater.deflate(deflated);
    }

    /** Unfiltered, since repeated glyphs then stay repeated bytes. */
    private void greyRow(byte[] rows, int at) {
        rows[at] = FILTER_NONE;
        for (int x = 0; x < row.length; x++) {
            rows[at + 1 + x] = (byte) row[x];
        }
    }

    private void colourRow(byte[] rows, int at) {
        System.arraycopy(zeros, 0, rows, at, zeros.length);
        rows[at] = FILTER_UP;
        int[] own = row;
        int[] before = above;
        // Most pixels of a page are like the one above.
        for (int x = 0; x < own.length; x++) {
            int pixel = own[x];
            int up = before[x];
            if (pixel != up) {
                int to = at + 1 + 3 * x;
                rows[to] = (byte) ((pixel >> 16) - (up >> 16));
                rows[to + 1] = (byte) ((pixel >> 8) - (up >> 8));
                rows[to + 2] = (byte) (pixel - up);
            }
        }
    }

    /** The data is what has been put into the buffer. */
    private void chunk(String type, ByteBuffer data) throws IOException {
        byte[] name = type.getBytes(US_ASCII);
        CRC32 checksum = new CRC32();
        checksum.update(name);
        byte[] bytes = new byte[data.position()];
        data.get(0, bytes);
        checksum.update(bytes);
        out.writeInt(bytes.length);
        out.write(name);
        out.write(bytes);
        out.writeInt((int) checksum.getValue());
    }
}
