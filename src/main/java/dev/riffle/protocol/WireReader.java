package dev.riffle.protocol;

import dev.riffle.model.Sentences;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.ProtocolException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.function.UnaryOperator;

/** Reads what a {@link WireWriter} wrote, and trusts none of it: anything out of range is a {@link ProtocolException}. */
public final class WireReader {

    static final int BUFFER_BYTES = 1 << 16;

    private static final int FIRST_BLOB_BYTES = 1 << 20;

    /** Each text and each list has its limit, but a long list of long ones would still fill the heap. */
    private static final int MOST_CHARS_IN_MESSAGE = 1 << 25;

    private static final int MOST_ITEMS_IN_MESSAGE = 1 << 22;

    private final InputStream in;
    private final ByteBuffer buffer =
            ByteBuffer.allocate(BUFFER_BYTES).order(ByteOrder.LITTLE_ENDIAN).limit(0);

    private int charsLeft = MOST_CHARS_IN_MESSAGE;
    private int itemsLeft = MOST_ITEMS_IN_MESSAGE;
    private long version;
    private UnaryOperator<Open> locate = file -> file;

    public WireReader(InputStream in) {
        this.in = in;
    }

    public void beginMessage() {
        charsLeft = MOST_CHARS_IN_MESSAGE;
        itemsLeft = MOST_ITEMS_IN_MESSAGE;
    }

    /** For the owner: the version of the file whose pages are named from now on. */
    public void setVersion(long version) {
        this.version = version;
    }

    /** For the worker: where it finds the files that are named from now on. */
    public void locateFilesBy(UnaryOperator<Open> locate) {
        this.locate = locate;
    }

    long version() {
        return version;
    }

    Open locate(Open file) {
        return locate.apply(file);
    }

    void countItem() throws ProtocolException {
        if (--itemsLeft < 0) {
            throw new ProtocolException("one message has more than " + MOST_ITEMS_IN_MESSAGE + " items");
        }
    }

    public int number() throws IOException {
        return available(Integer.BYTES).getInt();
    }

    public int number(int least, int most) throws IOException {
        int value = number();
        if (value < least || value > most) {
            throw new ProtocolException(value + " is not between " + least + " and " + most);
        }
        return value;
    }

    public long bits() throws IOException {
        return available(Long.BYTES).getLong();
    }

    public double real() throws IOException {
        double value = available(Double.BYTES).getDouble();
        if (!Double.isFinite(value)) {
            throw new ProtocolException(value + " is not a finite number");
        }
        return value;
    }

    public boolean flag() throws IOException {
        return number(0, 1) == 1;
    }

    public <E extends Enum<E>> E choice(E[] choices) throws IOException {
        return choices[number(0, choices.length - 1)];
    }

    public String text(int longest) throws IOException {
        char[] text = new char[number(0, longest)];
        charsLeft -= text.length;
        if (charsLeft < 0) {
            throw new ProtocolException("one message has more than " + MOST_CHARS_IN_MESSAGE + " characters");
        }
        for (int done = 0; done < text.length; ) {
            int step = Math.min(text.length - done, available(Character.BYTES).remaining() / Character.BYTES);
            buffer.asCharBuffer().get(text, done, step);
            buffer.position(buffer.position() + step * Character.BYTES);
            done += step;
        }
        return text.length == 0 ? "" : new String(text);
    }

    /** Text from a PDF that is shown on one line. */
    public String line(int longest) throws IOException {
        return Sentences.oneLine(text(longest));
    }

    /** A coordinate on a page. One that lies far outside it, or is no number, is brought to just outside it. */
    public float fraction() throws IOException {
        float value = available(Float.BYTES).getFloat();
        return value >= -1 ? Math.min(value, 2) : -1;
    }

    public byte[] blob(int longest) throws IOException {
        int length = number(0, longest);
        // It grows as bytes really arrive, so that a false length costs nothing.
        byte[] bytes = new byte[Math.min(length, FIRST_BLOB_BYTES)];
        fill(bytes);
        while (bytes.length < length) {
            int done = bytes.length;
            bytes = Arrays.copyOf(bytes, (int) Math.min(length, 4L * done));
            fill(bytes, done);
        }
        return bytes;
    }

    void fill(byte[] bytes) throws IOException {
        fill(bytes, 0);
    }

    void fill(int[] numbers) throws IOException {
        for (int done = 0; done < numbers.length; ) {
            int step = Math.min(numbers.length - done, available(Integer.BYTES).remaining() / Integer.BYTES);
            buffer.asIntBuffer().get(numbers, done, step);
            buffer.position(buffer.position() + step * Integer.BYTES);
            done += step;
        }
    }

    private void fill(byte[] bytes, int from) throws IOException {
        for (int done = from; done < bytes.length; ) {
            int step = Math.min(bytes.length - done, available(1).remaining());
            buffer.get(bytes, done, step);
            done += step;
        }
    }

    private ByteBuffer available(int bytes) throws IOException {
        while (buffer.remaining() < bytes) {
            buffer.compact();
            int read = in.read(buffer.array(), buffer.position(), buffer.remaining());
            buffer.position(buffer.position() + Math.max(0, read)).flip();
            if (read < 0) {
                throw new EOFException();
            }
        }
        return buffer;
    }
}
