package dev.riffle.model.form;

import static java.util.Objects.requireNonNull;

import dev.riffle.model.FieldProperties;
import dev.riffle.model.FieldValue;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One file's fields, with its scripts. */
public final class FormFields {
    public static final FormFields NONE = new FormFields(List.of(), List.of(), List.of());

    /** One widget of a field, by its index. */
    public record Place(String name, int widget) {}

    /** What stays the same whatever the fields hold. */
    private static final class Layout {
        final NavigableMap<String, Field> byName = new TreeMap<>();
        final Map<Integer, List<Place>> byPage = new HashMap<>();

        /** For each field, the totals whose scripts name it. */
        final Map<String, Set<String>> namedBy = new HashMap<>();

        /** The totals whose scripts may also use fields that they do not name. */
        final Set<String> opaque = new HashSet<>();
    }

    private final Layout layout;
    private final List<String> calculationOrder;
    private final List<String> documentScripts;
    private final Map<String, FieldValue> edited;

    /** The fields that are calculated but are not in the order come after it. */
    public FormFields(List<Field> fields, List<String> calculationOrder, List<String> documentScripts) {
        layout = new Layout();
        edited = Map.of();
        this.documentScripts = List.copyOf(documentScripts);
        fields.forEach(field -> layout.byName.put(field.name(), field));
        this.calculationOrder = Stream.concat(
                        calculationOrder.stream(), fields.stream().map(Field::name))
                .distinct()
                .filter(name -> find(name).filter(Field::isCalculated).isPresent())
                .toList();
        for (Field field : layout.byName.values()) {
            for (int at = 0; at < field.widgets().size(); at++) {
                layout.byPage
                        .computeIfAbsent(field.widgets().get(at).page(), none -> new ArrayList<>())
                        .add(new Place(field.name(), at));
            }
        }
        layout.byPage
                .values()
                .forEach(places -> places.sort(Comparator.comparingInt(place ->
                        named(place.name()).widgets().get(place.widget()).order())));
        for (String total : this.calculationOrder) {
            fieldsNamedBy(named(total))
                    .forEach(name -> layout.namedBy
                            .computeIfAbsent(name, none -> new HashSet<>())
                            .add(total));
            if (!StandardCall.namesAllItUses(named(total).scripts().calculate())) {
                layout.opaque.add(total);
            }
        }
    }

    private FormFields(FormFields original, Map<String, FieldValue> edited) {
        layout = original.layout;
        calculationOrder = original.calculationOrder;
        documentScripts = original.documentScripts;
        this.edited = edited;
    }

    /** The form once some fields have got new values. */
    public FormFields with(Collection<FieldValue> values) {
        Map<String, FieldValue> all = new HashMap<>(edited);
        values.forEach(value -> all.put(value.name(), value));
        return new FormFields(this, all);
    }

    /** Without the fields that lie beyond so many pages. PDFBox may count a damaged file's pages otherwise than PDFium. */
    public FormFields within(int pageCount) {
        List<Field> kept = all().stream()
                .filter(field -> field.widgets().stream().allMatch(widget -> widget.page() < pageCount))
                .toList();
        return kept.size() == layout.byName.size() ? this : new FormFields(kept, calculationOrder, documentScripts);
    }

    public List<Field> all() {
        return layout.byName.keySet().stream().map(this::named).toList();
    }

    public Optional<Field> find(String name) {
        FieldValue value = edited.get(name);
        return Optional.ofNullable(layout.byName.get(name)).map(field -> value == null ? field : field.with(value));
    }

    public Field named(String name) {
        return find(name).orElseThrow();
    }

    /** The names of a field and of all those beneath it. */
    public List<String> atOrBeneath(String name) {
        return Stream.concat(
                        Stream.of(name).filter(layout.byName::containsKey),
                        layout.byName.subMap(name + ".", name + "/").keySet().stream())
                .toList();
    }

    /** In the order for Tab, hidden ones too. */
    public List<Place> on(int page) {
        return Collections.unmodifiableList(layout.byPage.getOrDefault(page, List.of()));
    }

    public List<String> calculationOrder() {
        return calculationOrder;
    }

    /** They declare the functions that the fields' scripts call. */
    public List<String> documentScripts() {
        return documentScripts;
    }

    /** Whether any script could follow from an entry. A standard format needs none. */
    public boolean needsScriptsFor(Entry entry) {
        return !calculationOrder.isEmpty()
                || hasOwnScripts(entry)
                || entry.values().stream().anyMatch(value -> isChecked(named(value.name())));
    }

    /** Whether the field that an entry is done to has scripts for that. */
    public boolean hasOwnScripts(Entry entry) {
        return find(entry.name())
                .filter(field -> {
                    Field.Actions actions = field.widgets().get(entry.widget()).actions();
                    return isChecked(field) || !(actions.down() + actions.up() + actions.blur()).isEmpty();
                })
                .isPresent();
    }

    private static boolean isChecked(Field field) {
        Field.Scripts scripts = field.scripts();
        return !scripts.validate().isEmpty()
                || Stream.of(scripts.keystroke(), scripts.format())
                        .anyMatch(
                                script -> !script.isEmpty() && Format.of(script).isEmpty());
    }

    /** The values that an entry changes if no script runs. Each total that may depend on them is emptied, so that it cannot look current. */
    public List<FieldValue> withoutScripts(Entry entry) {
        Map<String, FieldValue> changed = new LinkedHashMap<>();
        for (FieldValue given : entry.values()) {
            FieldValue before = named(given.name()).value();
            if (!before.holdsTheSameAs(given)) {
                changed.put(given.name(), before.holding(given.items(), given.chosen()));
            }
        }
        Set<String> given = Set.copyOf(changed.keySet());
        Deque<String> ahead = new ArrayDeque<>(mayDependOn(changed.values()));
        while (!ahead.isEmpty()) {
            Field total = named(ahead.pop());
            if (changed.putIfAbsent(total.name(), uncalculated(total.with(total.holding("")))) == null) {
                ahead.addAll(layout.namedBy.getOrDefault(total.name(), Set.of()));
            }
        }
        given.stream()
                .filter(name -> named(name).isCalculated())
                .forEach(name -> changed.put(name, uncalculated(named(name).with(requireNonNull(changed.get(name))))));
        return List.copyOf(changed.values());
    }

    /** A guess at the totals that would use any of some new values. A script that may use any field is taken to use all but free text and other totals. */
    public Set<String> mayDependOn(Collection<FieldValue> changed) {
        Set<String> totals = new TreeSet<>();
        changed.forEach(value -> totals.addAll(layout.namedBy.getOrDefault(value.name(), Set.of())));
        if (changed.stream()
                .anyMatch(value -> !named(value.name()).isCalculated() && mayCount(named(value.name()), value))) {
            totals.addAll(layout.opaque);
        }
        return totals;
    }

    /** Its value, left to the user. If only its own scripts would have shown it, it is shown now. */
    public static FieldValue uncalculated(Field total) {
        Field.Scripts scripts = total.scripts();
        Set<String> words =
                StandardCall.wordsIn(String.join("\n", scripts.calculate(), scripts.validate(), scripts.format()));
        FieldValue value = total.value().with(FieldValue.Status.UNCALCULATED);
        return words.contains("event.target.hidden") || words.contains("event.target.display")
                ? value.with(Optional.of(total.properties()
                        .with(Collections.nCopies(total.widgets().size(), FieldProperties.Display.VISIBLE))))
                : value;
    }

    private static boolean mayCount(Field field, FieldValue next) {
        return field.kind() != Field.Kind.TEXT
                || !field.format().equals(Format.Plain.TEXT)
                || Stream.of(field.value(), next)
                        .anyMatch(value -> Numbers.ofValue(value.text(), '.').isPresent());
    }

    /** {@code AFSimple_Calculate} also takes all its names in one string. */
    private Set<String> fieldsNamedBy(Field total) {
        return StandardCall.wordsIn(total.scripts().calculate()).stream()
                .flatMap(word -> Stream.concat(
                        Stream.of(word), Stream.of(word.split(",", -1)).map(String::strip)))
                .flatMap(word -> atOrBeneath(word).stream())
                .filter(name -> !name.equals(total.name()))
                .collect(Collectors.toSet());
    }
}
