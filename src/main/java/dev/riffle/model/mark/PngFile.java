package dev.riffle.model.mark;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The bytes of a PNG file, as a value. */
public final class PngFile {
    public static final int LARGEST_BYTES = 8 << 20;

    private final byte[] bytes;
    private final int hash;

    public PngFile(byte[] bytes) {
        this.bytes = bytes.clone();
        this.hash = Arrays.hashCode(bytes);
    }

    /** Its height for each unit of its width, from the header. */
    public double aspect() {
        return (double) ByteBuffer.wrap(bytes).getInt(20)
                / ByteBuffer.wrap(bytes).getInt(16);
    }

    public byte[] bytes() {
        return bytes.clone();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PngFile file && Arrays.equals(bytes, file.bytes);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
