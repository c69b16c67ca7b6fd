package dev.riffle.async;

import java.util.EnumMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Four first-in, first-out lanes, from which any entry can be removed at once. Not thread-safe. */
final class LaneQueue<K, V> {
    private final Map<Lane, Map<K, V>> lanes = new EnumMap<>(Lane.class);

    void add(Lane lane, K key, V value) {
        lanes.computeIfAbsent(lane, empty -> new LinkedHashMap<>()).put(key, value);
    }

    /** Hands over the entries that are wanted, from the oldest of the highest lane on. */
    void takeEach(BiPredicate<Lane, V> wanted, BiConsumer<Lane, V> taker) {
        lanes.forEach((lane, entries) -> {
            for (Iterator<V> values = entries.values().iterator(); values.hasNext(); ) {
                V value = values.next();
                if (wanted.test(lane, value)) {
                    values.remove();
                    taker.accept(lane, value);
                }
            }
        });
    }

    @Nullable
    V remove(K key) {
        for (Map<K, V> lane : lanes.values()) {
            V value = lane.remove(key);
            if (value != null) {
                return value;
            }
        }
        return null;
    }

    /** An entry that is already in the lane keeps its place. */
    boolean move(K key, Lane lane) {
        if (lanes.getOrDefault(lane, Map.of()).containsKey(key)) {
            return true;
        }
        V value = remove(key);
        if (value != null) {
            add(lane, key, value);
        }
        return value != null;
    }

    int size() {
        return lanes.values().stream().mapToInt(Map::size).sum();
    }

    Map<Lane, Integer> depths() {
        Map<Lane, Integer> depths = new EnumMap<>(Lane.class);
        for (Lane lane : Lane.values()) {
            depths.put(lane, lanes.getOrDefault(lane, Map.of()).size());
        }
        return depths;
    }
}
