package dev.riffle.model.compare;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds which pages of two versions correspond, so that one inserted page does not make all later ones differ. */
public final class Alignment {
    /** Indexes in the old and the new version. One of them is -1 for a page that only the other has. */
    public record Pair(int before, int after) {}

    /** How far the alignment may stray, beyond what the difference in length forces. */
    private static final int BAND = 100;

    private static final double UNRELATED = 0.7;
    private static final long MOST_CELLS = 40_000_000;
    private static final byte MATCH = 0;
    private static final byte REMOVE = 1;
    private static final byte ADD = 2;

    private final List<Fingerprint> before;
    private final List<Fingerprint> after;
    private final List<Pair> pairs = new ArrayList<>();

    private Alignment(List<Fingerprint> before, List<Fingerprint> after) {
        this.before = before;
        this.after = after;
    }

    /** Every page of both versions, once each and in order. */
    public static List<Pair> of(List<Fingerprint> before, List<Fingerprint> after) {
        Alignment alignment = new Alignment(before, after);
        Pair last = new Pair(-1, -1);
        for (Pair anchor : alignment.anchors()) {
            alignment.fill(last.before() + 1, anchor.before(), last.after() + 1, anchor.after());
            alignment.pairs.add(anchor);
            last = anchor;
        }
        alignment.fill(last.before() + 1, before.size(), last.after() + 1, after.size());
        return alignment.pairs;
    }

    /** The longest ordered chain of pages that are the same in both versions and unique in each. */
    private List<Pair> anchors() {
        Map<Long, Integer> inBefore = uniques(before);
        Map<Long, Integer> inAfter = uniques(after);
        TreeMap<Integer, Pair> chainEnds = new TreeMap<>();
        Map<Pair, Pair> previous = new HashMap<>();
        for (int at = 0; at < after.size(); at++) {
            int match = inBefore.getOrDefault(after.get(at).exact(), -1);
            if (match >= 0 && inAfter.getOrDefault(after.get(at).exact(), -1) == at) {
                Pair pair = new Pair(match, at);
                Optional.ofNullable(chainEnds.lowerEntry(match))
                        .ifPresent(lower -> previous.put(pair, lower.getValue()));
                Optional.ofNullable(chainEnds.higherKey(match)).ifPresent(chainEnds::remove);
                chainEnds.put(match, pair);
            }
        }
        Deque<Pair> chain = new ArrayDeque<>();
        for (Pair link = chainEnds.isEmpty() ? null : chainEnds.lastEntry().getValue();
                link != null;
                link = previous.get(link)) {
            chain.push(link);
        }
        return List.copyOf(chain);
    }

    private static Map<Long, Integer> uniques(List<Fingerprint> pages) {
        return IntStream.range(0, pages.size())
                .boxed()
                .collect(Collectors.toMap(at -> pages.get(at).exact(), at -> at, (one, other) -> -1));
    }

    /** Aligns what lies between two anchors by likeness, at the least cost of pairing, adding and removing. */
    private void fill(int oldFrom, int oldTo, int newFrom, int newTo) {
        int rows = oldTo - oldFrom;
        int columns = newTo - newFrom;
        int lowest = Math.max(-rows, Math.min(0, columns - rows) - BAND);
        int band = Math.min(columns, Math.max(0, columns - rows) + BAND) - lowest + 1;
        if ((rows + 1L) * band > MOST_CELLS) {
            IntStream.range(0, Math.max(rows, columns))
                    .forEach(
                            at -> pairs.add(new Pair(at < rows ? oldFrom + at : -1, at < columns ? newFrom + at : -1)));
            return;
        }
        // Only a band around the diagonal is kept. A slot is a column's offset from its row, so a pairing stays in the
        // same slot in the next row.
        byte[] moves = new byte[(rows + 1) * band];
        double[] cost = new double[band + 1];
        Arrays.fill(cost, Double.POSITIVE_INFINITY);
        for (int row = 0; row <= rows; row++) {
            for (int slot = 0; slot < band; slot++) {
                int column = row + lowest + slot;
                boolean inside = column >= 0 && column <= columns;
                double paired = inside && row > 0 && column > 0
                        ? cost[slot] + pairing(oldFrom + row - 1, newFrom + column - 1, rows == columns)
                        : Double.POSITIVE_INFINITY;
                double removed = inside ? cost[slot + 1] + 1 : Double.POSITIVE_INFINITY;
                double added = inside && slot > 0 ? cost[slot - 1] + 1 : Double.POSITIVE_INFINITY;
                cost[slot] = row == 0 && column == 0 ? 0 : Math.min(paired, Math.min(removed, added));
                moves[row * band + slot] = cost[slot] == paired ? MATCH : cost[slot] == removed ? REMOVE : ADD;
            }
        }
        Deque<Pair> path = new ArrayDeque<>();
        for (int row = rows, column = columns; row > 0 || column > 0; ) {
            byte move = moves[row * band + column - row - lowest];
            path.push(new Pair(move == ADD ? -1 : oldFrom + --row, move == REMOVE ? -1 : newFrom + --column));
        }
        pairs.addAll(path);
    }

    /**
     * The cost of pairing two pages, where removing one and adding the other costs 2. If the gap has as many pages in
     * both versions, even a rewritten page is paired. Otherwise unrelated pages are not.
     */
    private double pairing(int oldIndex, int newIndex, boolean oneForOne) {
        Fingerprint one = before.get(oldIndex);
        Fingerprint other = after.get(newIndex);
        if (one.exact() == other.exact()) {
            return 0;
        }
        return oneForOne || one.distanceTo(other) < UNRELATED ? 0.2 + 1.7 * one.distanceTo(other) : 2.1;
    }
}
