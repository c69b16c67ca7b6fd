package dev.riffle.model.form;

import dev.riffle.model.FieldProperties;
import dev.riffle.model.FieldValue;
import dev.riffle.model.Sentences;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes entries of values that are given as text, as in a shell. */
public final class Setting {
    private static final Set<String> TICKED = Set.of("yes", "on", "true", "1", "x");
    private static final Set<String> CLEARED = Set.of("no", "off", "false", "0", "");
    private static final int MOST_NAMED = 8;

    private Setting() {}

    /**
     * Empty if a box is as it should be already. Throws {@link IllegalArgumentException}, with a reason for people, if the field
     * cannot take the text.
     *
     * @param adds whether a list of which several can be chosen is to keep what it has
     */
    public static Optional<Entry> of(FormFields form, Field field, String text, boolean adds) {
        if (!field.holdsAValue()) {
            throw new IllegalArgumentException("it is a "
                    + (field.kind() == Field.Kind.BUTTON ? "button" : "signature field") + ", and holds no value");
        }
        if (!field.isOpenToUser()) {
            throw new IllegalArgumentException(
                    field.has(Field.Trait.LOCKED) ? "a signer has locked it" : "it is read-only");
        }
        if (field.isBox()) {
            return ticking(form, field, text);
        }
        return Optional.of(
                (field.isChoice() ? choosing(field, text, adds) : typing(field, text)).at(Entry.Stage.FINISHED));
    }

    private static Entry typing(Field field, String text) {
        int longest = field.longest() > 0 ? field.longest() : FieldValue.LONGEST / 2;
        if (text.codePointCount(0, text.length()) > longest) {
            throw new IllegalArgumentException("it takes at most " + Sentences.count(longest, "character"));
        }
        String lines = text.replaceAll("\\R", "\n");
        if (lines.contains("\n") && !field.has(Field.Trait.MULTI_LINE)) {
            throw new IllegalArgumentException("it takes only one line");
        }
        return Entry.typing(field, 0, lines);
    }

    private static Entry choosing(Field field, String text, boolean adds) {
        List<String> labels =
                field.options().stream().map(FieldProperties.Option::label).toList();
        OptionalInt index = indexOf(
                text,
                labels,
                field.options().stream().map(FieldProperties.Option::value).toList());
        if (index.isEmpty() && field.has(Field.Trait.EDITABLE)) {
            return typing(field, text);
        }
        if (index.isEmpty() && !text.isEmpty()) {
            throw notAmong(labels);
        }
        boolean keeps = adds && index.isPresent() && field.has(Field.Trait.SEVERAL);
        return Entry.choosing(
                field,
                0,
                Stream.concat(
                                keeps ? field.chosen().stream() : Stream.empty(),
                                index.stream().boxed())
                        .toList());
    }

    private static Optional<Entry> ticking(FormFields form, Field field, String text) {
        List<String> exports =
                field.widgets().stream().map(Field.Widget::export).toList();
        List<String> states = field.widgets().stream().map(Field.Widget::state).toList();
        String word = text.strip().toLowerCase(Locale.ROOT);
        OptionalInt named = indexOf(text, exports, states);
        OptionalInt index = named.isEmpty()
                        && TICKED.contains(word)
                        && states.stream().distinct().count() == 1
                ? OptionalInt.of(0)
                : named;
        if (index.isPresent()) {
            return Optional.of(Entry.pressing(form, field, index.getAsInt()))
                    .filter(any -> !field.value().text().equals(states.get(index.getAsInt())));
        }
        if (!CLEARED.contains(word)) {
            throw notAmong(Stream.concat(exports.stream(), Stream.of("Off")).toList());
        }
        return Optional.of(new Entry(
                        Entry.Stage.PRESSED,
                        field.name(),
                        Math.max(0, states.indexOf(field.value().text())),
                        Optional.empty(),
                        List.of(field.holding(""))))
                .filter(any -> !field.value().items().isEmpty());
    }

    /** By its usual name or else by its other one. Case matters only where it tells two apart. */
    private static OptionalInt indexOf(String text, List<String> names, List<String> otherNames) {
        List<Predicate<String>> tests =
                List.of(text::equals, name -> name.strip().equalsIgnoreCase(text.strip()));
        return tests.stream()
                .flatMap(test -> Stream.of(names, otherNames)
                        .map(all -> IntStream.range(0, all.size())
                                .filter(at -> test.test(all.get(at)))
                                .findFirst()))
                .filter(OptionalInt::isPresent)
                .findFirst()
                .orElse(OptionalInt.empty());
    }

    private static IllegalArgumentException notAmong(List<String> names) {
        return new IllegalArgumentException("it takes one of "
                + Sentences.some(
                        names.stream().distinct().map(name -> "“" + name + "”").toList(), MOST_NAMED, "value"));
    }
}
