package dev.riffle.async;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Four first-in, first-out lanes, from which any entry can be removed at once. Not thread-safe. */
final class LaneQueue<K, V> {
    private final Map<Lane, Map<K, V>> lanes = new EnumMap<>(Lane.class);

    void add(Lane lane, K key, V value) {
        lanes.computeIfAbsent(lane, empty -> new LinkedHashMap<>()).put(key, value);
    }

    /** Removes the oldest entry of the highest lane. */
    @Nullable
    V poll() {
        for (Map<K, V> lane : lanes.values()) {
            if (!lane.isEmpty()) {
                return lane.remove(lane.keySet().iterator().next());
            }
        }
        return null;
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
