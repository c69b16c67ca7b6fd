package dev.riffle.model.form;

import static java.util.Objects.requireNonNull;

import dev.riffle.model.FieldValue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** One file's fields, and what follows when some of them get new values. */
public final class FormFields {
    public static final FormFields NONE = new FormFields(List.of());

    /**
     * The result of filling in some fields.
     *
     * @param values the new ones, of those that were filled in and of those that are computed from them
     * @param emptied fields whose values a script would have brought up to date. They are emptied rather than left stale.
     */
    public record Filled(List<FieldValue> values, List<Field> emptied) {}

    /** A field as it is shown in one place. */
    public record Place(Field field, Field.Widget widget) {}

    private static final int MOST_ROUNDS = 100;

    private final NavigableMap<String, Field> byName = new TreeMap<>();
    private final Map<Integer, List<Place>> byPage = new HashMap<>();

    /** For each field that is computed, those that it is computed from. For a script they are a guess, and may be none. */
    private final Map<String, List<Field>> inputs = new LinkedHashMap<>();

    public FormFields(List<Field> fields) {
        fields.forEach(field -> byName.put(field.name(), field));
        for (Field field : byName.values()) {
            field.widgets().stream()
                    .filter(widget -> widget.order() >= 0)
                    .forEach(widget -> byPage.computeIfAbsent(widget.page(), none -> new ArrayList<>())
                            .add(new Place(field, widget)));
            String script = field.scripts().calculate();
            if (field.holdsAValue() && !StandardCall.isBlank(script)) {
                Collection<String> names = Calculation.of(script)
                        .<Collection<String>>map(Calculation::names)
                        .orElseGet(() -> StandardCall.wordsIn(script));
                inputs.put(
                        field.name(),
                        names.stream()
                                .flatMap(this::atOrBeneath)
                                .filter(other -> !other.name().equals(field.name()))
                                .toList());
            }
        }
        byPage.values()
                .forEach(places -> places.sort(
                        Comparator.comparingInt(place -> place.widget().order())));
    }

    public Collection<Field> all() {
        return Collections.unmodifiableCollection(byName.values());
    }

    public Field named(String name) {
        return requireNonNull(byName.get(name));
    }

    /** Those that are not hidden, in the order for Tab. */
    public List<Place> on(int page) {
        return Collections.unmodifiableList(byPage.getOrDefault(page, List.of()));
    }

    /** The function gives each field's value as it was before. */
    public Filled fill(Map<String, List<String>> given, Function<Field, List<String>> before) {
        Filling filling = new Filling(given, before);
        // A total may depend on a later one, so this repeats. The limit is for fields that depend on each other.
        int rounds = Math.min(inputs.size(), MOST_ROUNDS);
        while (filling.computeAll() && rounds > 0) {
            rounds--;
        }
        return filling.result();
    }

    private Stream<Field> atOrBeneath(String name) {
        return Stream.concat(
                Stream.ofNullable(byName.get(name)), byName.subMap(name + ".", name + "/").values().stream());
    }

    private final class Filling {
        private final Set<String> given;
        private final Function<Field, List<String>> before;
        private final Map<String, List<String>> changed = new LinkedHashMap<>();

        Filling(Map<String, List<String>> given, Function<Field, List<String>> before) {
            this.given = given.keySet();
            this.before = before;
            given.forEach((name, value) -> set(named(name), value));
        }

        /** Returns whether any value has changed. */
        boolean computeAll() {
            Map<String, List<String>> earlier = Map.copyOf(changed);
            inputs.forEach((name, from) -> {
                if (!given.contains(name) && isAffected(from)) {
                    set(named(name), computed(named(name), from));
                }
            });
            return !changed.equals(earlier);
        }

        Filled result() {
            return new Filled(
                    changed.entrySet().stream()
                            .map(entry -> new FieldValue(entry.getKey(), entry.getValue()))
                            .toList(),
                    changed.keySet().stream()
                            .map(FormFields.this::named)
                            .filter(field -> !given.contains(field.name()) && field.needsScript())
                            .toList());
        }

        /**
         * Whether a field with these inputs must be computed again. A script that names no field is assumed to use any
         * that the user changed, except free text and what other scripts compute.
         */
        private boolean isAffected(List<Field> from) {
            return from.isEmpty()
                    ? given.stream()
                            .filter(changed::containsKey)
                            .map(FormFields.this::named)
                            .anyMatch(field -> !field.needsScript() && mayCount(field))
                    : from.stream().anyMatch(field -> changed.containsKey(field.name()));
        }

        private boolean mayCount(Field field) {
            return field.kind() != Field.Kind.TEXT
                    || !(field.format() instanceof Format.Plain)
                    || Stream.concat(before.apply(field).stream(), valueOf(field).stream())
                            .anyMatch(value -> Numbers.of(value).isPresent());
        }

        /** Empty if an input still waits for a script, since an incomplete total would look like a correct one. */
        private List<String> computed(Field field, List<Field> from) {
            return Calculation.of(field.scripts().calculate())
                    .filter(sum -> from.stream().noneMatch(this::isMissing))
                    .flatMap(sum -> sum.resultOf(from.stream()
                            .map(input -> String.join("", valueOf(input)))
                            .toList()))
                    .map(List::of)
                    .orElse(List.of());
        }

        private boolean isMissing(Field field) {
            return valueOf(field).isEmpty() && awaitsScript(field, new HashSet<>());
        }

        private boolean awaitsScript(Field field, Set<String> seen) {
            return field.needsScript()
                    || (seen.add(field.name())
                            && inputs.getOrDefault(field.name(), List.of()).stream()
                                    .anyMatch(input -> valueOf(input).isEmpty() && awaitsScript(input, seen)));
        }

        private List<String> valueOf(Field field) {
            return changed.getOrDefault(field.name(), before.apply(field));
        }

        private void set(Field field, List<String> value) {
            if (value.equals(before.apply(field))) {
                changed.remove(field.name());
            } else {
                changed.put(field.name(), value);
            }
        }
    }
}
