package dev.riffle.pdf.script;

import dev.riffle.model.FieldValue;
import dev.riffle.model.form.Field;
import dev.riffle.model.form.FormFields;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Works out a form's calculated fields, and leaves to the user those that it cannot. */
final class Totals {
    /** Fields that are calculated from each other may never come to rest. */
    private static final int MOST_ROUNDS = 20;

    private final FormScope scope;
    private final LiveForm form;
    private final String source;

    /** For each total, the other fields that its script used, as they were when it ended. */
    private final Map<String, List<FieldValue>> inputs = new HashMap<>();

    private final Map<String, String> failures = new HashMap<>();
    private boolean isCalculating;

    /** The source is the name of the field that the user has changed, if there is one. */
    Totals(FormScope scope, LiveForm form, String source) {
        this.scope = scope;
        this.form = form;
        this.source = source;
    }

    /** Each script runs once in the form's order, and again if something that it used has changed since. */
    void update() {
        if (isCalculating) {
            return;
        }
        isCalculating = true;
        List<String> order = form.before().calculationOrder();
        for (int round = 0; round < MOST_ROUNDS && order.stream().anyMatch(this::isOutOfDate); round++) {
            for (String total : order) {
                if (isOutOfDate(total)) {
                    calculate(total);
                }
            }
        }
        order.stream().filter(this::isOutOfDate).toList().forEach(total -> giveUp(total, "it depends on itself", true));
        isCalculating = false;
    }

    Map<String, String> failures() {
        return failures;
    }

    private boolean isOutOfDate(String total) {
        List<FieldValue> used = inputs.get(total);
        return used == null
                || used.stream().anyMatch(then -> {
                    FieldValue now = form.field(then.name()).value();
                    return !now.holdsTheSameAs(then) || now.status() != then.status();
                });
    }

    private void calculate(String total) {
        Field field = form.field(total);
        FieldEvent event = new FieldEvent(scope, "Calculate", total, source, FieldObject.textOf(field));
        var unused = form.takeRead();
        Optional<String> failure = scope.run(field.scripts().calculate(), event);
        List<Field> used = form.takeRead().stream()
                .filter(name -> !name.equals(total))
                .map(form::field)
                .toList();
        inputs.put(total, used.stream().map(Field::value).toList());
        failures.remove(total);
        if (failure.isPresent()
                || used.stream()
                        .anyMatch(input ->
                                input.isUncalculated() && input.value().items().isEmpty())) {
            Map<String, FieldValue> refilled = form.refilled();
            giveUp(
                    total,
                    failure.orElse("it needs another total that is missing"),
                    form.before().mayDependOn(refilled.values()).contains(total)
                            || used.stream().anyMatch(input -> refilled.containsKey(input.name())));
        } else {
            // A script that leaves the event alone may have set its own field instead.
            boolean hasResult = event.isAccepted() && !event.value().equals(FieldObject.textOf(field));
            accept(total, hasResult ? event.value() : FieldObject.textOf(form.field(total)), hasResult);
        }
    }

    /** A total that is as it was is checked in silence, since some forms show and hide their totals that way. */
    private void accept(String total, String result, boolean isNew) {
        FieldEvent check = new FieldEvent(scope, "Validate", total, source, result);
        List<String> saidBefore = form.takeMessages();
        boolean isRefused =
                scope.run(form.field(total).scripts().validate(), check).isEmpty() && !check.isAccepted();
        List<String> said = form.takeMessages();
        Stream.concat(saidBefore.stream(), said.stream().filter(any -> isNew)).forEach(form::say);
        if (isRefused && isNew) {
            giveUp(total, "the form refuses the result", true);
        } else {
            Field field = form.field(total);
            FieldValue value = isNew ? FieldObject.holding(field, List.of(check.value())) : field.value();
            form.set(field.isUncalculated() ? value.with(FieldValue.Status.USUAL) : value);
        }
    }

    /** What the user has just typed into it stays. So does a value that nothing has put out of date. */
    private void giveUp(String total, String reason, boolean isOutOfDate) {
        Field field = form.field(total);
        form.set(FormFields.uncalculated(isOutOfDate && !total.equals(source) ? field.with(field.holding("")) : field));
        failures.put(total, reason);
    }
}
