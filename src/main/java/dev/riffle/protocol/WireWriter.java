package dev.riffle.protocol;

import dev.riffle.model.Area;
import dev.riffle.model.Layer;
import dev.riffle.model.LayerChoice;
import dev.riffle.model.PageSize;
import dev.riffle.model.Quad;
import dev.riffle.model.Rect;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Optional;

/** Writes numbers, text and bytes, little-endian, as pixels already lie in memory. */
public final class WireWriter {
    public interface Item<T> {
        void write(T item) throws IOException;
    }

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

    void rect(Rect rect) throws IOException {
        number(rect.x());
        number(rect.y());
        number(rect.width());
        number(rect.height());
    }

    void size(PageSize size) throws IOException {
        real(size.widthPoints());
        real(size.heightPoints());
    }

    void layer(Layer.Id layer) throws IOException {
        number(layer.number());
        number(layer.generation());
    }

    void layers(LayerChoice choice) throws IOException {
        list(choice.switches(), each -> {
            layer(each.layer());
            flag(each.on());
        });
    }

    public void area(Area area) throws IOException {
        room(4 * Float.BYTES)
                .putFloat((float) area.left())
                .putFloat((float) area.top())
                .putFloat((float) area.right())
                .putFloat((float) area.bottom());
    }

    public void quad(Quad quad) throws IOException {
        room(Quad.NUMBERS * Float.BYTES)
                .putFloat((float) quad.x())
                .putFloat((float) quad.y())
                .putFloat((float) quad.alongX())
                .putFloat((float) quad.alongY())
                .putFloat((float) quad.downX())
                .putFloat((float) quad.downY());
    }

    public <T> void list(List<T> items, Item<T> item) throws IOException {
        number(items.size());
        for (T each : items) {
            item.write(each);
        }
    }

    /** It travels as a list of at most one item. */
    <T> void optional(Optional<T> value, Item<T> item) throws IOException {
        list(value.stream().toList(), item);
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
