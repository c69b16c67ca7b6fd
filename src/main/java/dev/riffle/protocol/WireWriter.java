package dev.riffle.protocol;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Writes numbers, text and bytes, little-endian, as pixels already lie in memory. */
public final class WireWriter {

    private final OutputStream out;
    private final ByteBuffer buffer =
            ByteBuffer.allocate(WireReader.BUFFER_BYTES).order(ByteOrder.LITTLE_ENDIAN);

    public WireWriter(OutputStream out) {
        this.out = out;
    }

    public void number(int value) throws IOException {
        room(Integer.BYTES).putInt(value);
    }

    public void bits(long value) throws IOException {
        room(Long.BYTES).putLong(value);
    }

    public void real(double value) throws IOException {
        room(Double.BYTES).putDouble(value);
    }

    public void flag(boolean value) throws IOException {
        number(value ? 1 : 0);
    }

    @SuppressWarnings("EnumOrdinal") // Both ends run the same build.
    public void choice(Enum<?> value) throws IOException {
        number(value.ordinal());
    }

    /** Text beyond the given number of characters is left out. */
    public void text(String value, int longest) throws IOException {
        int length = Math.min(value.length(), longest);
        number(length);
        char[] text = value.toCharArray();
        for (int done = 0; done < length; ) {
            int step = Math.min(length - done, room(Character.BYTES).remaining() / Character.BYTES);
            buffer.asCharBuffer().put(text, done, step);
            buffer.position(buffer.position() + step * Character.BYTES);
            done += step;
        }
    }

    void fraction(double value) throws IOException {
        room(Float.BYTES).putFloat((float) value);
    }

    public void blob(byte[] bytes) throws IOException {
        number(bytes.length);
        bytes(bytes);
    }

    /** Without their count, which the reader must know. */
    void bytes(byte[] bytes) throws IOException {
        bytes(ByteBuffer.wrap(bytes), 0, bytes.length);
    }

    public void bytes(ByteBuffer source, int offset, int length) throws IOException {
        for (int done = 0; done < length; ) {
            int step = Math.min(length - done, room(1).remaining());
            source.get(offset + done, buffer.array(), buffer.position(), step);
            buffer.position(buffer.position() + step);
            done += step;
        }
    }

    /** Without their count, which the reader must know. */
    void numbers(int[] numbers) throws IOException {
        for (int done = 0; done < numbers.length; ) {
            int step = Math.min(numbers.length - done, room(Integer.BYTES).remaining() / Integer.BYTES);
            buffer.asIntBuffer().put(numbers, done, step);
            buffer.position(buffer.position() + step * Integer.BYTES);
            done += step;
        }
    }

    public void flush() throws IOException {
        out.write(buffer.array(), 0, buffer.position());
        out.flush();
        buffer.clear();
    }

    private ByteBuffer room(int bytes) throws IOException {
        if (buffer.remaining() < bytes) {
            flush();
        }
        return buffer;
    }
}
