package dev.riffle.document.state;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.model.PageId;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/**
 * Values that an engine reads, or a background thread works out, when they are first wanted. Each goes with its version
 * of a file, or earlier if there are too many. One that could not be read is not asked for again until the user
 * {@linkplain DocumentEvent.Retrying retries}.
 */
public final class Answers<K, V> {
    /** Calls one of the two back, now or later. */
    public interface Asking<K, V> {
        void ask(K key, Consumer<V> onAnswer, Consumer<String> onFault);
    }

    /**
     * How much is asked and kept.
     *
     * @param mostAsked at a time. Whoever is turned away asks again at the next change.
     * @param budget for the costs of all values. As many as may be asked always stay, or they would push each other out for ever.
     */
    public record Limits<V>(int mostAsked, long budget, ToLongFunction<V> cost) {
        public static <V> Limits<V> of(int mostAsked, int mostKept) {
            return new Limits<>(mostAsked, mostKept, value -> 1);
        }

        /** For values of which each open file has one. */
        public static <V> Limits<V> onePerFile() {
            return of(Integer.MAX_VALUE, Integer.MAX_VALUE);
        }
    }

    private final Predicate<K> isCurrent;
    private final Asking<K, V> asking;
    private final Limits<V> limits;
    private final Consumer<K> onChange;

    /** The one that was wanted longest ago comes first. */
    private final Map<K, V> known = new LinkedHashMap<>();

    private final Map<K, String> faults = new HashMap<>();
    private final Set<K> asked = new HashSet<>();
    private long cost;

    /**
     * {@code pageOf} gives any page of the version that a key is about. {@code onChange} hears of each answer, of each
     * fault, and of each fault that is forgotten.
     */
    public Answers(
            DocumentContext context,
            Function<K, PageId> pageOf,
            Asking<K, V> asking,
            Limits<V> limits,
            Consumer<K> onChange) {
        this.isCurrent = key -> context.contents().has(pageOf.apply(key));
        this.asking = asking;
        this.limits = limits;
        this.onChange = onChange;
        context.events().on(DocumentEvent.PagesChanged.class, changed -> keepOnly(isCurrent));
        context.events().on(DocumentEvent.Retrying.class, retrying -> retry());
    }

    /** Asks for it if need be. Empty until it has come, and if it could not be read. */
    @CanIgnoreReturnValue
    public Optional<V> get(K key) {
        V value = known.remove(key);
        if (value != null) {
            known.put(key, value);
        } else if (!faults.containsKey(key)
                && asked.size() < limits.mostAsked()
                && isCurrent.test(key)
                && asked.add(key)) {
            asking.ask(
                    key,
                    answer -> ifAsked(key, () -> put(key, answer)),
                    reason -> ifAsked(key, () -> fail(key, reason)));
        }
        return peek(key);
    }

    /** Never asks. */
    public Optional<V> peek(K key) {
        return Optional.ofNullable(known.get(key));
    }

    public Optional<String> fault(K key) {
        return Optional.ofNullable(faults.get(key));
    }

    /** Whether it has been read, or could not be. */
    public boolean isAnswered(K key) {
        return known.containsKey(key) || faults.containsKey(key);
    }

    public boolean isAsking() {
        return !asked.isEmpty();
    }

    public boolean hasFaults() {
        return !faults.isEmpty();
    }

    public List<K> knownKeys() {
        return List.copyOf(known.keySet());
    }

    /** Of all known values together. */
    public long cost() {
        return cost;
    }

    /** For a value that was read some other way, as in bulk. */
    public void put(K key, V value) {
        if (isCurrent.test(key) && known.putIfAbsent(key, value) == null) {
            faults.remove(key);
            cost += limits.cost().applyAsLong(value);
            for (Iterator<V> eldest = known.values().iterator();
                    cost > limits.budget() && known.size() > limits.mostAsked();
                    eldest.remove()) {
                cost -= limits.cost().applyAsLong(eldest.next());
            }
            onChange.accept(key);
        }
    }

    public void fail(K key, String reason) {
        if (isCurrent.test(key) && !known.containsKey(key)) {
            faults.put(key, reason);
            onChange.accept(key);
        }
    }

    public void retry() {
        List<K> failed = List.copyOf(faults.keySet());
        faults.clear();
        failed.forEach(onChange);
    }

    public void clear() {
        keepOnly(key -> false);
    }

    private void keepOnly(Predicate<K> wanted) {
        asked.removeIf(wanted.negate());
        faults.keySet().removeIf(wanted.negate());
        if (known.keySet().removeIf(wanted.negate())) {
            cost = known.values().stream().mapToLong(limits.cost()).sum();
        }
    }

    private void ifAsked(K key, Runnable keep) {
        if (asked.remove(key)) {
            keep.run();
        }
    }
}
