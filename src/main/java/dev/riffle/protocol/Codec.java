package dev.riffle.protocol;

import dev.riffle.model.Sentences;
import java.io.IOException;
import java.net.ProtocolException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * How one kind of value travels, declared once for both directions. Every codec is bounded: what is out of range on
 * arrival is a {@link ProtocolException}.
 */
public final class Codec<T> {
    interface Writing<T> {
        void write(WireWriter out, T value) throws IOException;
    }

    interface Reading<T> {
        T read(WireReader in) throws IOException;
    }

    /** The fields of a value that is being read or written. */
    interface Fields<T> {
        /** Reads the next field, or writes it. Either way it returns the field's value. */
        <F> F get(Codec<F> codec, Function<T, F> getter) throws IOException;
    }

    /** Makes a value from its fields. A field's codec may depend on the fields before it. */
    interface Shape<T> {
        T make(Fields<T> fields) throws IOException;
    }

    /** One of the types of a sealed interface. */
    record Case<T>(Class<T> type, Codec<T> codec) {
        private void write(WireWriter out, Object value) throws IOException {
            codec.write(out, type.cast(value));
        }
    }

    static final Codec<Boolean> FLAG = new Codec<>(WireWriter::flag, WireReader::flag);
    static final Codec<Integer> NUMBER = number(Integer.MIN_VALUE, Integer.MAX_VALUE);
    static final Codec<Integer> COUNT = number(0, Integer.MAX_VALUE);
    static final Codec<Long> BITS = new Codec<>(WireWriter::bits, WireReader::bits);
    static final Codec<Double> REAL = new Codec<>(WireWriter::real, WireReader::real);

    private final Writing<T> writing;
    private final Reading<T> reading;

    Codec(Writing<T> writing, Reading<T> reading) {
        this.writing = writing;
        this.reading = reading;
    }

    static Codec<Integer> number(int least, int most) {
        return new Codec<>(WireWriter::number, in -> in.number(least, most));
    }

    static <E extends Enum<E>> Codec<E> choice(E[] choices) {
        return new Codec<>(WireWriter::choice, in -> in.choice(choices));
    }

    static <E extends Enum<E>> Codec<Set<E>> choices(E[] choices) {
        return choice(choices).list(choices.length).as(Set::copyOf, List::copyOf);
    }

    /** What is longer is cut. */
    static Codec<String> text(int longest) {
        return new Codec<>((out, text) -> out.text(text, longest), in -> in.text(longest));
    }

    /** Text from a PDF that is shown on one line. */
    static Codec<String> line(int longest) {
        return text(longest).cleaned(Sentences::oneLine);
    }

    static Codec<byte[]> blob(int longest) {
        return new Codec<>(WireWriter::blob, in -> in.blob(longest));
    }

    static Codec<int[]> numbers(int most) {
        return new Codec<>(
                (out, numbers) -> {
                    out.number(numbers.length);
                    out.numbers(numbers);
                },
                in -> {
                    int[] numbers = new int[in.number(0, most)];
                    in.fill(numbers);
                    return numbers;
                });
    }

    /** Writing runs the same shape, and drops the copy that it makes. A value that its constructor refuses is nonsense. */
    static <T> Codec<T> record(Shape<T> shape) {
        return new Codec<>((out, value) -> shape.make(new Written<>(out, value)), in -> {
            try {
                return shape.make(new Read<>(in));
            } catch (IllegalArgumentException nonsense) {
                throw new ProtocolException(nonsense.getMessage());
            }
        });
    }

    static <T> Codec<T> oneOf(List<Case<? extends T>> cases) {
        return new Codec<>(
                (out, value) -> {
                    int at = 0;
                    while (!cases.get(at).type().isInstance(value)) {
                        at++;
                    }
                    out.number(at);
                    cases.get(at).write(out, value);
                },
                in -> cases.get(in.number(0, cases.size() - 1)).codec().read(in));
    }

    static <K extends Comparable<K>, V> Codec<Map<K, V>> map(Codec<K> key, Codec<V> value, int most) {
        Codec<Map.Entry<K, V>> entry =
                record(f -> Map.entry(f.get(key, Map.Entry::getKey), f.get(value, Map.Entry::getValue)));
        return entry.list(most)
                .as(
                        entries -> {
                            Map<K, V> sorted = new TreeMap<>();
                            entries.forEach(each -> sorted.put(each.getKey(), each.getValue()));
                            return sorted;
                        },
                        all -> List.copyOf(all.entrySet()));
    }

    public void write(WireWriter out, T value) throws IOException {
        writing.write(out, value);
    }

    public T read(WireReader in) throws IOException {
        return reading.read(in);
    }

    /** The list grows as items arrive, so a false count allocates nothing. */
    Codec<List<T>> list(int most) {
        return new Codec<>(
                (out, items) -> {
                    out.number(items.size());
                    for (T item : items) {
                        write(out, item);
                    }
                },
                in -> {
                    List<T> items = new ArrayList<>();
                    for (int left = in.number(0, most); left > 0; left--) {
                        in.countItem();
                        items.add(read(in));
                    }
                    return items;
                });
    }

    /** A list that is cut, as text is. */
    Codec<List<T>> first(int most) {
        return list(most).as(items -> items, items -> items.subList(0, Math.min(items.size(), most)));
    }

    Codec<Optional<T>> optional() {
        return list(1).as(
                        items -> items.isEmpty() ? Optional.empty() : Optional.of(items.get(0)),
                        value -> value.isEmpty() ? List.of() : List.of(value.get()));
    }

    /** The codec of another type, which travels as this one. */
    <U> Codec<U> as(Function<T, U> arriving, Function<U, T> leaving) {
        return new Codec<>((out, value) -> write(out, leaving.apply(value)), in -> arriving.apply(read(in)));
    }

    /** With a change to each value as it arrives. */
    Codec<T> cleaned(UnaryOperator<T> arriving) {
        return new Codec<>(writing, in -> arriving.apply(read(in)));
    }

    private record Read<T>(WireReader in) implements Fields<T> {
        @Override
        public <F> F get(Codec<F> codec, Function<T, F> getter) throws IOException {
            return codec.read(in);
        }
    }

    private record Written<T>(WireWriter out, T value) implements Fields<T> {
        @Override
        public <F> F get(Codec<F> codec, Function<T, F> getter) throws IOException {
            F field = getter.apply(value);
            codec.write(out, field);
            return field;
        }
    }
}
