package dev.riffle.pdf.script;

import dev.riffle.model.FieldProperties;
import dev.riffle.model.FieldProperties.Display;
import dev.riffle.model.FieldProperties.Option;
import dev.riffle.model.FieldValue;
import dev.riffle.model.form.Field;
import dev.riffle.model.form.NumberStyle;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.NativeArray;

/** What {@code getField} returns: a field, all the fields beneath a name, or one widget. It tells of the first, and changes them all. */
final class FieldObject {
    /** A longer number would lose digits, as an account's number must not. */
    private static final Pattern NUMBER = Pattern.compile("\\s*[-+]?(?=[\\d.]{1,16}\\s*$)(\\d+\\.?\\d*|\\.\\d+)\\s*");

    private static final int MOST_OPTIONS = 20_000;

    private final FormScope scope;
    private final List<String> names;
    private final OptionalInt widget;
    private final Members members;

    FieldObject(FormScope scope, String name, List<String> names, OptionalInt widget) {
        this.scope = scope;
        this.names = names;
        this.widget = widget;
        members = Members.in(scope.global());
        members.put("name", name);
        members.put("doc", scope.global());
        members.function(
                "getArray",
                given -> members.array(names.stream().map(scope::fieldNamed).toList()));
        members.idle("setFocus setAction buttonSetIcon");
        describe();
        defineValue();
        defineLook();
        defineOptions();
    }

    Object object() {
        return members.object();
    }

    private void describe() {
        Field field = first();
        members.put(
                "type",
                switch (field.kind()) {
                    case TEXT -> "text";
                    case CHECK_BOX -> "checkbox";
                    case RADIO -> "radiobutton";
                    case COMBO -> "combobox";
                    case LIST -> "listbox";
                    case BUTTON -> "button";
                    case SIGNATURE, SIGNED -> "signature";
                });
        List<Integer> pages = field.widgets().stream().map(Field.Widget::page).toList();
        members.put("page", pages.size() == 1 ? pages.get(0) : members.array(pages));
        members.put("userName", field.hint());
        members.put("charLimit", field.longest());
        members.put("defaultValue", field.usual().stream().findFirst().orElse(field.isBox() ? "Off" : ""));
        members.put(
                "exportValues",
                members.array(field.widgets().stream().map(Field.Widget::export).toList()));
        members.put("multiline", field.has(Field.Trait.MULTI_LINE));
        members.put("password", field.has(Field.Trait.PASSWORD));
        members.put("comb", field.has(Field.Trait.COMB));
        members.put("editable", field.has(Field.Trait.EDITABLE));
        members.put("multipleSelection", field.has(Field.Trait.SEVERAL));
    }

    private void defineValue() {
        members.property(
                "value",
                this::value,
                value -> change(field -> holding(
                        field,
                        Arguments.itemsOf(value).stream().map(Arguments::textOf).toList())));
        members.property("valueAsString", () -> textOf(read()));
        members.function(
                "isBoxChecked",
                given -> widgetAt(read(), given.whole(0))
                        .filter(box -> box.state().equals(read().value().text()))
                        .isPresent());
        members.procedure(
                "checkThisBox",
                given -> change(field -> widgetAt(field, given.whole(0))
                        .filter(box -> field.isBox())
                        .map(box -> field.holding(given.flag(1, true) ? box.state() : ""))
                        .orElse(field.value())));
        members.function("buttonGetCaption", given -> first().value().shown().orElse(""));
        members.procedure(
                "buttonSetCaption",
                given -> change(field -> field.kind() == Field.Kind.BUTTON
                        ? field.value()
                                .shownAs(Optional.of(given.named("cCaption").text(0)))
                        : field.value()));
    }

    private void defineLook() {
        members.property(
                "display",
                () -> List.of(Display.values()).indexOf(display()),
                value -> show(List.of(Display.values()).get((int) Context.toNumber(value) & 3)));
        members.property(
                "hidden",
                () -> display() == Display.HIDDEN,
                value -> show(Context.toBoolean(value) ? Display.HIDDEN : Display.VISIBLE));
        members.property(
                "readonly",
                () -> first().properties().readOnly(),
                value -> restyle(old -> new FieldProperties(
                        old.displays(),
                        Context.toBoolean(value),
                        old.required(),
                        old.textColour(),
                        old.fillColour(),
                        old.borderColour(),
                        old.options())));
        members.property(
                "required",
                () -> first().properties().required(),
                value -> restyle(old -> new FieldProperties(
                        old.displays(),
                        old.readOnly(),
                        Context.toBoolean(value),
                        old.textColour(),
                        old.fillColour(),
                        old.borderColour(),
                        old.options())));
        defineColour(
                "textColor",
                "fgColor",
                FieldProperties::textColour,
                (old, colour) -> old.coloured(colour, old.fillColour(), old.borderColour()));
        defineColour(
                "fillColor",
                "bgColor",
                FieldProperties::fillColour,
                (old, colour) -> old.coloured(old.textColour(), colour, old.borderColour()));
        defineColour(
                "strokeColor",
                "borderColor",
                FieldProperties::borderColour,
                (old, colour) -> old.coloured(old.textColour(), old.fillColour(), colour));
    }

    private void defineColour(
            String name,
            String olderName,
            Function<FieldProperties, List<Double>> getter,
            BiFunction<FieldProperties, List<Double>, FieldProperties> setter) {
        for (String each : List.of(name, olderName)) {
            members.property(
                    each,
                    () -> Colours.arrayOf(getter.apply(first().properties()), members),
                    value -> restyle(old -> setter.apply(old, Colours.of(value))));
        }
    }

    private void defineOptions() {
        members.property("numItems", () -> first().options().size());
        members.property(
                "currentValueIndices",
                () -> {
                    List<Integer> chosen = read().chosen();
                    return chosen.size() > 1
                            ? members.array(chosen)
                            : chosen.stream().findFirst().orElse(-1);
                },
                value -> change(field -> field.choosing(Arguments.itemsOf(value).stream()
                        .map(at -> (int) Context.toNumber(at))
                        .filter(at -> at >= 0 && at < field.options().size())
                        .toList())));
        members.function("getItemAt", given -> {
            List<Option> options = first().options();
            Arguments named = given.named("nIdx", "bExportValue");
            Option option = options.isEmpty() ? new Option("", "") : options.get(indexIn(options, named.whole(0)));
            return named.flag(1, true) ? option.value() : option.label();
        });
        members.procedure("clearItems", given -> changeOptions(List::clear));
        members.procedure("setItems", given -> {
            changeOptions(options -> {
                options.clear();
                Arguments.itemsOf(given.get(0)).forEach(item -> options.add(optionOf(item)));
            });
            change(field -> field.kind() == Field.Kind.COMBO && !field.options().isEmpty()
                    ? field.choosing(List.of(0))
                    : field.value());
        });
        members.procedure(
                "insertItemAt",
                given -> changeOptions(options -> {
                    Arguments named = given.named("cName", "cExport", "nIdx");
                    options.add(
                            named.whole(2) < 0 ? options.size() : Math.min(named.whole(2), options.size()),
                            new Option(named.text(named.get(1) == null ? 0 : 1), named.text(0)));
                }));
        members.procedure(
                "deleteItemAt",
                given -> changeOptions(options -> {
                    if (!options.isEmpty()) {
                        options.remove(indexIn(
                                options,
                                given.get(0) == null
                                        ? first().chosen().stream().findFirst().orElse(0)
                                        : given.whole(0)));
                    }
                }));
    }

    /** The value as an event has it. */
    static String textOf(Field field) {
        return field.exports().stream().findFirst().orElse(field.isBox() ? "Off" : "");
    }

    /** A box is named by its export value, and an option by that or by its label. */
    static FieldValue holding(Field field, List<String> given) {
        List<String> items = given.stream()
                .filter(item -> !item.isEmpty())
                .limit(field.has(Field.Trait.SEVERAL) ? MOST_OPTIONS : 1)
                .toList();
        if (!field.holdsAValue() || items.equals(field.exports())) {
            return field.value();
        }
        if (field.isBox()) {
            return field.holding(field.widgets().stream()
                    .filter(box -> items.contains(box.export()))
                    .map(Field.Widget::state)
                    .limit(1)
                    .toList());
        }
        List<Integer> byLabel = items.stream()
                .map(field.options().stream().map(Option::label).toList()::indexOf)
                .toList();
        return field.holding(items).chosen().isEmpty() && !byLabel.contains(-1)
                ? field.choosing(byLabel)
                : field.holding(items);
    }

    /** Text that is a number is given as one. */
    private Object value() {
        Field field = read();
        String text = textOf(field);
        if (field.value().items().size() > 1) {
            return members.array(field.exports());
        }
        if (NUMBER.matcher(text).matches()) {
            return Double.valueOf(text);
        }
        return field.format() instanceof NumberStyle style
                ? style.numberIn(text).<Object>map(BigDecimal::doubleValue).orElse(text)
                : text;
    }

    private Display display() {
        return first().properties().displays().get(widget.orElse(0));
    }

    private void show(Display display) {
        restyle(old -> old.with(IntStream.range(0, old.displays().size())
                .mapToObj(
                        at -> widget.orElse(at) == at ? display : old.displays().get(at))
                .toList()));
    }

    /** A value that is no longer among the options goes, unless it could be typed. */
    private void changeOptions(Consumer<List<Option>> change) {
        change(field -> {
            List<Option> options = new ArrayList<>(field.options());
            change.accept(options);
            if (!field.isChoice() || options.size() > MOST_OPTIONS) {
                return field.value();
            }
            Field next =
                    field.with(field.value().with(Optional.of(field.properties().offering(options))));
            return next.chosen().isEmpty()
                            && field.has(Field.Trait.EDITABLE)
                            && field.chosen().isEmpty()
                    ? next.value()
                    : next.choosing(next.chosen());
        });
    }

    /** An item is a label, or an array of a label and an export value. */
    private static Option optionOf(Object item) {
        List<Object> pair = item instanceof NativeArray ? Arguments.itemsOf(item) : List.of(item);
        return pair.isEmpty()
                ? new Option("", "")
                : new Option(Arguments.textOf(pair.get(pair.size() - 1)), Arguments.textOf(pair.get(0)));
    }

    /** An index that is out of range stands for the last. */
    private static int indexIn(List<Option> options, int index) {
        return index >= 0 && index < options.size() ? index : options.size() - 1;
    }

    private static Optional<Field.Widget> widgetAt(Field field, int index) {
        return field.widgets().stream().skip(Math.max(0, index)).findFirst();
    }

    private void restyle(UnaryOperator<FieldProperties> change) {
        change(field -> field.value().with(Optional.of(change.apply(field.properties()))));
    }

    private void change(Function<Field, FieldValue> change) {
        names.forEach(name -> scope.form().set(change.apply(scope.form().field(name))));
    }

    private Field first() {
        return scope.form().field(names.get(0));
    }

    private Field read() {
        return scope.form().reading(names.get(0));
    }
}
