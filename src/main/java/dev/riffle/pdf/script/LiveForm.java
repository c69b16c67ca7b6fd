package dev.riffle.pdf.script;

import dev.riffle.model.FieldValue;
import dev.riffle.model.Sentences;
import dev.riffle.model.form.Field;
import dev.riffle.model.form.Filled;
import dev.riffle.model.form.FormFields;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A form while the scripts of one entry change it, and what they have to say. */
final class LiveForm {
    private final FormFields before;
    private final boolean answersYes;
    private final Map<String, FieldValue> values = new LinkedHashMap<>();
    private final Set<String> messages = new LinkedHashSet<>();
    private final Set<String> read = new HashSet<>();
    private boolean asks;

    LiveForm(FormFields before, boolean answersYes) {
        this.before = before;
        this.answersYes = answersYes;
    }

    FormFields before() {
        return before;
    }

    Field field(String name) {
        FieldValue value = values.get(name);
        return value == null ? before.named(name) : before.named(name).with(value);
    }

    /** For a script that is about to use the field's value. */
    Field reading(String name) {
        read.add(name);
        return field(name);
    }

    /** The names of the fields whose values have been used since this was last asked. */
    Set<String> takeRead() {
        Set<String> names = Set.copyOf(read);
        read.clear();
        return names;
    }

    void set(FieldValue value) {
        Field field = before.named(value.name());
        if (!field.has(Field.Trait.LOCKED)) {
            values.put(value.name(), value.with(value.properties().filter(own -> !own.equals(field.inFile()))));
        }
    }

    /** Takes only the items of a value, and leaves the field's properties as they now are. */
    void hold(FieldValue value) {
        set(field(value.name()).value().holding(value.items(), value.chosen()));
    }

    /** The values that are no longer as they were, in any way. */
    List<FieldValue> changed() {
        return values.values().stream()
                .filter(value -> !value.equals(before.named(value.name()).value()))
                .toList();
    }

    /** Those of them that hold something else, by name. */
    Map<String, FieldValue> refilled() {
        return values.values().stream()
                .filter(value ->
                        !value.holdsTheSameAs(before.named(value.name()).value()))
                .collect(Collectors.toMap(FieldValue::name, value -> value));
    }

    void say(String message) {
        if (messages.size() < Filled.MOST_MESSAGES && !message.isBlank()) {
            messages.add(Sentences.start(Sentences.oneLine(message).strip(), Filled.LONGEST_MESSAGE / 2));
        }
    }

    /** Returns whether the answer is Yes. */
    boolean ask(String question) {
        if (!answersYes) {
            say(question);
            asks = true;
        }
        return answersYes;
    }

    boolean asks() {
        return asks;
    }

    /** What has been said since this was last asked. */
    List<String> takeMessages() {
        List<String> said = List.copyOf(messages);
        messages.clear();
        return said;
    }
}
