package dev.riffle.pdfium;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.Memory;
import com.sun.jna.NativeLong;
import com.sun.jna.Pointer;

/** Fetches strings from PDFium functions that fill a buffer and return the bytes needed, terminator included. */
final class Strings {
    interface Getter {
        NativeLong get(Pointer buffer, NativeLong length);
    }

    private static final Memory SCRATCH = new Memory(1024);

    /** A longer string is no label, title or name, and is taken as empty. */
    private static final int LONGEST_BYTES = 1 << 20;

    private Strings() {}

    static String utf16(Getter getter) {
        return new String(fetch(getter, 2), UTF_16LE);
    }

    static String utf8(Getter getter) {
        return new String(fetch(getter, 1), UTF_8);
    }

    private static byte[] fetch(Getter getter, int terminator) {
        long needed = getter.get(SCRATCH, new NativeLong(SCRATCH.size())).longValue();
        if (needed <= terminator || needed > LONGEST_BYTES) {
            return new byte[0];
        }
        if (needed <= SCRATCH.size()) {
            return SCRATCH.getByteArray(0, (int) needed - terminator);
        }
        try (Memory buffer = new Memory(needed)) {
            getter.get(buffer, new NativeLong(needed));
            return buffer.getByteArray(0, (int) needed - terminator);
        }
    }
}
