package dev.riffle.worker;

import dev.riffle.pdfium.Bitmap;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/**
 * Decides when a bitmap that is still being drawn is worth sending: only if it has changed, and ever more rarely.
 * Reading it races with PDFium's writing, which at worst shows half a stroke.
 */
final class PartialPicture {
    private static final long FIRST_NANOS = 300_000_000;
    private static final long RAREST_NANOS = 2_000_000_000;

    private final Bitmap bitmap;
    private final Reporter.Body picture;
    private long interval = FIRST_NANOS;
    private long due = System.nanoTime() + interval;
    private long lastChecksum = -1;

    PartialPicture(Bitmap bitmap, Reporter.Body picture) {
        this.bitmap = bitmap;
        this.picture = picture;
    }

    Reporter.Body picture() {
        return picture;
    }

    boolean hasNews() {
        long now = System.nanoTime();
        if (now - due < 0) {
            return false;
        }
        interval = Math.min(interval * 3 / 2, RAREST_NANOS);
        due = now + interval;
        ByteBuffer bytes = bitmap.bytes();
        if (lastChecksum < 0 && isOneColour(bytes)) {
            return false;
        }
        CRC32 checksum = new CRC32();
        checksum.update(bytes);
        boolean changed = checksum.getValue() != lastChecksum;
        lastChecksum = checksum.getValue();
        return changed;
    }

    /** Compares each pixel with the next. */
    private static boolean isOneColour(ByteBuffer bytes) {
        int length = bytes.capacity() - Integer.BYTES;
        return bytes.slice(0, length).equals(bytes.slice(Integer.BYTES, length));
    }
}
