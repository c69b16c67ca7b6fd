package dev.riffle.model.edit;

import dev.riffle.model.Pages;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.StringJoiner;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A set of positions among a document's pages. */
public final class Positions {
    private final BitSet bits;

    private Positions(BitSet bits) {
        this.bits = bits;
    }

    public static Positions of(BitSet bits) {
        return new Positions((BitSet) bits.clone());
    }

    public static Positions of(int... positions) {
        BitSet bits = new BitSet();
        Arrays.stream(positions).forEach(bits::set);
        return new Positions(bits);
    }

    public static Positions of(Collection<Integer> positions) {
        return of(positions.stream().mapToInt(position -> position).toArray());
    }

    /** Reads what {@link #toString} wrote, or throws {@link IllegalArgumentException}. */
    public static Positions parse(String text) {
        BitSet bits = new BitSet();
        for (String range : text.isEmpty() ? new String[0] : text.split(",", -1)) {
            int dash = range.indexOf('-');
            int first = Integer.parseInt(dash < 0 ? range : range.substring(0, dash));
            int last = Integer.parseInt(range.substring(dash + 1));
            if (first < 1 || last < first) {
                throw new IllegalArgumentException("'" + range + "' is no range of pages");
            }
            bits.set(Pages.positionOfNumber(first), last);
        }
        return new Positions(bits);
    }

    public static Positions all(int count) {
        return where(count, any -> true);
    }

    /** Those among so many that pass a test. */
    public static Positions where(int count, IntPredicate test) {
        return of(IntStream.range(0, count).filter(test).toArray());
    }

    public IntStream stream() {
        return bits.stream();
    }

    /** -1 if there is none. */
    public int first() {
        return bits.nextSetBit(0);
    }

    public int last() {
        return bits.length() - 1;
    }

    public int count() {
        return bits.cardinality();
    }

    /** "page 3", "pages 1-4, 9". */
    public String describe() {
        return (count() == 1 ? "page " : "pages ") + toString().replace(",", ", ");
    }

    public boolean contains(int position) {
        return bits.get(position);
    }

    /** As page numbers: "1-4,9". */
    @Override
    public String toString() {
        StringJoiner ranges = new StringJoiner(",");
        for (int from = bits.nextSetBit(0); from >= 0; from = bits.nextSetBit(bits.nextClearBit(from))) {
            int last = bits.nextClearBit(from) - 1;
            ranges.add(Pages.numberAt(from) + (last == from ? "" : "-" + Pages.numberAt(last)));
        }
        return ranges.toString();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Positions same && bits.equals(same.bits);
    }

    @Override
    public int hashCode() {
        return bits.hashCode();
    }
}
