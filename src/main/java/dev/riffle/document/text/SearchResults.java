package dev.riffle.document.text;

import dev.riffle.model.text.PageBreaks;
import dev.riffle.model.text.Query;
import dev.riffle.model.text.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How many hits each page has, as far as is known. The hits themselves are found again when they are shown, so any number fits. */
public final class SearchResults {
    private enum State {
        WAITING,
        PUT_OFF,
        SEARCHED,
        NO_TEXT,
        UNREADABLE
    }

    private final Query query;
    private final int start;
    private final State[] states;
    private final int[] hits;
    private final Map<State, Integer> counts = new EnumMap<>(State.class);
    private final Map<Integer, PageBreaks.Crossing<?>> crossings = new HashMap<>();
    private int total;

    /** How many pages from the start on are known to have no hit. */
    private int clearFromStart;

    /** For each position, the hits before it. Worked out when it is needed. */
    private int @Nullable [] hitsBefore;

    SearchResults(Query query, int pageCount, int start) {
        this.query = query;
        this.start = start;
        this.states = new State[pageCount];
        this.hits = new int[pageCount];
        Arrays.fill(states, State.WAITING);
    }

    public Query query() {
        return query;
    }

    public int total() {
        return total;
    }

    public int hitsOn(int position) {
        return position < hits.length ? hits[position] : 0;
    }

    /** The end of a hit that began on the page before. It counts as the last hit of that page. */
    public Optional<Span> continuedOn(int position) {
        return crossingFrom(position - 1).map(PageBreaks.Crossing::start);
    }

    /** By position, the parts of the hits that run over a page break. */
    public Map<Integer, List<Span>> halvesOfCrossings() {
        Map<Integer, List<Span>> halves = new HashMap<>();
        crossings.forEach((position, crossing) -> {
            halves.computeIfAbsent(position, first -> new ArrayList<>()).add(crossing.end());
            halves.computeIfAbsent(position + 1, first -> new ArrayList<>()).add(crossing.start());
        });
        return halves;
    }

    public int pagesLeft() {
        return query.isEmpty() ? 0 : states.length - count(State.SEARCHED) - pagesWithoutText() - pagesUnreadable();
    }

    public int pagesWithoutText() {
        return count(State.NO_TEXT);
    }

    public int pagesUnreadable() {
        return count(State.UNREADABLE);
    }

    /** The hits count from 0, in the order of the pages. */
    public int indexOf(Hit hit) {
        return hitsBefore()[hit.position()] + hit.ordinal();
    }

    public Hit get(int index) {
        int[] before = hitsBefore();
        int low = 0;
        for (int high = before.length - 1; low < high; ) {
            int middle = (low + high + 1) >>> 1;
            if (before[middle] <= index) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return new Hit(low, index - before[low]);
    }

    /** The positions in the order they are searched: from the start to the end, and round again. */
    IntStream order() {
        return IntStream.range(0, states.length).map(step -> (start + step) % states.length);
    }

    /** The first hit from the start on, once no page before it can still have one. */
    Optional<Hit> first() {
        for (; clearFromStart < states.length; clearFromStart++) {
            int position = (start + clearFromStart) % states.length;
            if (hits[position] > 0 || states[position] == State.WAITING) {
                return hits[position] > 0 ? Optional.of(new Hit(position, 0)) : Optional.empty();
            }
        }
        return total == 0 ? Optional.empty() : Optional.of(get(indexOf(new Hit(start, 0)) % total));
    }

    Optional<PageBreaks.Crossing<?>> crossingFrom(int position) {
        return Optional.ofNullable(crossings.get(position));
    }

    void crosses(PageBreaks.Crossing<?> crossing) {
        if (crossings.put(crossing.position(), crossing) == null) {
            setHits(crossing.position(), hits[crossing.position()] + 1);
        }
    }

    void searched(int position, int found, boolean hasText) {
        setHits(position, found + (crossings.containsKey(position) ? 1 : 0));
        set(position, hasText ? State.SEARCHED : State.NO_TEXT);
    }

    private void setHits(int position, int found) {
        if (found != hits[position]) {
            total -= hits[position];
            hits[position] = Math.min(found, Integer.MAX_VALUE - total);
            total += hits[position];
            hitsBefore = null;
            clearFromStart = Math.min(clearFromStart, Math.floorMod(position - start, states.length));
        }
    }

    void putOff(int position) {
        set(position, State.PUT_OFF);
    }

    void unreadable(int position) {
        set(position, State.UNREADABLE);
    }

    private void set(int position, State state) {
        counts.merge(states[position], -1, Integer::sum);
        states[position] = state;
        counts.merge(state, 1, Integer::sum);
    }

    private int count(State state) {
        return counts.getOrDefault(state, 0);
    }

    private int[] hitsBefore() {
        if (hitsBefore == null) {
            hitsBefore = new int[hits.length];
            for (int position = 1; position < hits.length; position++) {
                hitsBefore[position] = hitsBefore[position - 1] + hits[position - 1];
            }
        }
        return hitsBefore;
    }
}
