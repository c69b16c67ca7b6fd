package dev.riffle.pdf.script;

import dev.riffle.model.FieldValue;
import dev.riffle.model.form.Entry;
import dev.riffle.model.form.Field;
import dev.riffle.model.form.Filled;
import dev.riffle.model.form.FormFields;
import dev.riffle.model.form.Format;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The scripts of one entry, in Acrobat's order: mouse down, keystroke, validate, calculate, format, mouse up and blur. */
final class EntryRun {
    private static final String NOT_ACCEPTED = "The form does not accept this value";

    private final FormScope scope;
    private final Entry entry;
    private final LiveForm form;
    private final Totals totals;
    private final Map<String, FieldValue> formatted = new HashMap<>();
    private final Map<String, String> failures = new HashMap<>();

    EntryRun(FormScope scope, FormFields before, Entry entry) {
        this.scope = scope;
        this.entry = entry;
        form = new LiveForm(before, entry.stage() == Entry.Stage.CONFIRMED);
        totals = new Totals(scope, form, entry.name());
    }

    Filled run() {
        return scope.with(form, totals::update, this::runInScope);
    }

    private Filled runInScope() {
        boolean isFinished = entry.stage() != Entry.Stage.UNFINISHED;
        Field.Actions actions = form.before()
                .find(entry.name())
                .filter(any -> isFinished)
                .map(field -> field.widgets().get(entry.widget()).actions())
                .orElse(Field.Actions.NONE);
        if (entry.isPress()) {
            act("Mouse Down", actions.down());
        }
        for (FieldValue given : entry.values()) {
            Optional<FieldValue> accepted =
                    isFinished && given.name().equals(entry.name()) ? checked(given) : Optional.of(given);
            if (accepted.isEmpty()) {
                return refusal(NOT_ACCEPTED);
            }
            form.hold(accepted.get());
        }
        boolean wasRefilled = form.refilled().containsKey(entry.name());
        follow();
        if (entry.isPress()) {
            act("Mouse Up", actions.up());
        }
        act("Blur", actions.blur());
        follow();
        if (entry.stage() == Entry.Stage.FINISHED
                && wasRefilled
                && !form.refilled().containsKey(entry.name())) {
            return refusal(form.field(entry.name()).isCalculated() ? "The form calculates this field" : NOT_ACCEPTED);
        }
        failures.putAll(totals.failures());
        return isFinished
                ? new Filled(
                        form.changed(), Optional.empty(), form.takeMessages(), form.asks() && entry.isPress(), failures)
                : Filled.with(form.changed());
    }

    /** Calculates and formats what has changed. An entry that is done to no one field always has the totals worked out. */
    private void follow() {
        boolean calculates = !form.refilled().isEmpty() || entry.name().isEmpty();
        if (calculates) {
            totals.update();
        }
        Stream.concat(
                        form.changed().stream().map(FieldValue::name),
                        calculates ? form.before().calculationOrder().stream() : Stream.empty())
                .distinct()
                .filter(name -> !form.field(name).value().equals(formatted.get(name)))
                .toList()
                .forEach(name -> {
                    format(name);
                    formatted.put(name, form.field(name).value());
                });
    }

    /** In the form's own words, if it has said anything. */
    private Filled refusal(String otherwise) {
        List<String> said = form.takeMessages();
        return Filled.refusing(said.isEmpty() ? otherwise : said.get(said.size() - 1));
    }

    /** The value as the field's scripts leave it. Empty if they refuse it. */
    private Optional<FieldValue> checked(FieldValue given) {
        Field field = form.field(given.name());
        Optional<FieldValue> keyed =
                field.isBox() || Format.of(field.scripts().keystroke()).isPresent()
                        ? Optional.of(given)
                        : entry.typed().isPresent()
                                ? typed(field, entry.typed().get())
                                : Optional.of(given).filter(value -> mayChoose(field, field.with(value)));
        return keyed.flatMap(value -> {
            String text = eventTextOf(field.with(value));
            FieldEvent validate = event("Validate", text);
            return accepts(field.scripts().validate(), validate)
                    ? Optional.of(
                            validate.value().equals(text)
                                    ? value
                                    : FieldObject.holding(field, List.of(validate.value())))
                    : Optional.empty();
        });
    }

    /** The keystroke script hears each character, and then the whole. One that it refuses is not dropped, since the rest could mean something else. */
    private Optional<FieldValue> typed(Field field, String typed) {
        String script = field.scripts().keystroke();
        String text = script.isEmpty() ? typed : "";
        for (int character : script.isEmpty() ? new int[0] : typed.codePoints().toArray()) {
            FieldEvent key = event("Keystroke", text);
            key.setChange(Character.toString(character), Character.toString(character));
            if (!accepts(script, key)) {
                return Optional.empty();
            }
            text = key.merged();
            if (failures.containsKey(field.name())) {
                text = typed;
                break;
            }
        }
        FieldEvent commit = event("Keystroke", text);
        try {
            return failures.containsKey(field.name()) || accepts(script, commit)
                    ? Optional.of(commit.isRead() ? field.holding(commit.value()) : field.reading(commit.value()))
                    : Optional.empty();
        } catch (IllegalArgumentException refused) {
            form.say(String.valueOf(refused.getMessage()));
            return Optional.empty();
        }
    }

    private boolean mayChoose(Field field, Field next) {
        FieldEvent choice = event("Keystroke", eventTextOf(field));
        choice.setChange(eventTextOf(next), FieldObject.textOf(next));
        return accepts(field.scripts().keystroke(), choice)
                && accepts(field.scripts().keystroke(), event("Keystroke", eventTextOf(next)));
    }

    /** A standard format is left to whoever draws the field. */
    private void format(String name) {
        Field field = form.field(name);
        String script = field.scripts().format();
        if (!script.isEmpty()
                && Format.of(script).isEmpty()
                && (field.kind() == Field.Kind.TEXT || field.kind() == Field.Kind.COMBO)) {
            FieldEvent event = new FieldEvent(scope, "Format", name, entry.name(), eventTextOf(field));
            Optional<String> failure = scope.run(script, event);
            failure.ifPresent(reason -> failures.put(name, reason));
            form.set(form.field(name)
                    .value()
                    .shownAs(Optional.of(event.value())
                            .filter(shown -> failure.isEmpty()
                                    && !shown.equals(field.with(field.value().shownAs(Optional.empty()))
                                            .shown()))));
        }
    }

    private void act(String kind, String script) {
        if (!script.isEmpty()) {
            var unused = accepts(script, event(kind, eventTextOf(form.field(entry.name()))));
        }
    }

    /** A script that fails refuses nothing, so that the user's value is kept. */
    private boolean accepts(String script, FieldEvent event) {
        Optional<String> failure = scope.run(script, event);
        failure.ifPresent(reason -> failures.put(event.target(), reason));
        return failure.isPresent() || event.isAccepted();
    }

    private FieldEvent event(String kind, String value) {
        return new FieldEvent(scope, kind, entry.name(), entry.name(), value);
    }

    /** An event has an option's label, and not its export value. */
    private static String eventTextOf(Field field) {
        return field.isChoice() ? field.labels().stream().findFirst().orElse("") : FieldObject.textOf(field);
    }
}
