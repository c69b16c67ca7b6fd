package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.COUNT;
import static dev.riffle.protocol.Codec.FLAG;
import static dev.riffle.protocol.Codec.REAL;
import static dev.riffle.protocol.Codec.choice;
import static dev.riffle.protocol.Codec.choices;
import static dev.riffle.protocol.Codec.line;
import static dev.riffle.protocol.Codec.number;
import static dev.riffle.protocol.Codec.record;
import static dev.riffle.protocol.Codec.text;
import static dev.riffle.protocol.PageCodecs.INDEX;
import static dev.riffle.protocol.PageCodecs.TURN;

import dev.riffle.model.FieldProperties;
import dev.riffle.model.FieldValue;
import dev.riffle.model.form.Field;
import dev.riffle.model.form.FormFields;
import java.util.List;

/** How a form travels. */
final class FormCodecs {
    private static final int LONGEST_HINT = 1000;
    private static final int MOST_OPTIONS = 20_000;
    private static final int MOST_SCRIPTS = 10_000;

    static final Codec<String> NAME = text(2000);
    private static final Codec<List<String>> NAMES = NAME.list(Field.MOST);
    static final Codec<String> TEXT = text(FieldValue.LONGEST);
    private static final Codec<List<String>> ITEMS = TEXT.first(MOST_OPTIONS);
    private static final Codec<String> SCRIPT = text(Field.Scripts.LONGEST);
    private static final Codec<List<Double>> COLOUR = REAL.first(4);

    private static final Codec<FieldProperties.Option> OPTION = record(f -> new FieldProperties.Option(
            f.get(TEXT, FieldProperties.Option::value), f.get(line(LONGEST_HINT), FieldProperties.Option::label)));

    private static final Codec<FieldProperties> PROPERTIES = record(f -> new FieldProperties(
            f.get(choice(FieldProperties.Display.values()).list(Field.MOST), FieldProperties::displays),
            f.get(FLAG, FieldProperties::readOnly),
            f.get(FLAG, FieldProperties::required),
            f.get(COLOUR, FieldProperties::textColour),
            f.get(COLOUR, FieldProperties::fillColour),
            f.get(COLOUR, FieldProperties::borderColour),
            f.get(OPTION.first(MOST_OPTIONS), FieldProperties::options)));

    private static final Codec<FieldValue> VALUE = record(f -> new FieldValue(
            f.get(NAME, FieldValue::name),
            f.get(ITEMS, FieldValue::items),
            f.get(COUNT.first(MOST_OPTIONS), FieldValue::chosen),
            f.get(TEXT.optional(), FieldValue::shown),
            f.get(PROPERTIES.optional(), FieldValue::properties),
            f.get(choice(FieldValue.Status.values()), FieldValue::status)));

    static final Codec<List<FieldValue>> VALUES = VALUE.list(Field.MOST);

    private static final Codec<Field.Scripts> SCRIPTS = record(f -> new Field.Scripts(
            f.get(SCRIPT, Field.Scripts::keystroke),
            f.get(SCRIPT, Field.Scripts::validate),
            f.get(SCRIPT, Field.Scripts::calculate),
            f.get(SCRIPT, Field.Scripts::format)));

    private static final Codec<Field.Actions> ACTIONS = record(f -> new Field.Actions(
            f.get(SCRIPT, Field.Actions::down),
            f.get(SCRIPT, Field.Actions::up),
            f.get(SCRIPT, Field.Actions::blur),
            f.get(NAMES, Field.Actions::resets)));

    private static final Codec<Field.Widget> WIDGET = record(f -> new Field.Widget(
            f.get(INDEX, Field.Widget::page),
            f.get(number(-1, Integer.MAX_VALUE), Field.Widget::order),
            f.get(MarkCodecs.EXACT_AREA, Field.Widget::area),
            f.get(TURN, Field.Widget::turn),
            f.get(NAME, Field.Widget::state),
            f.get(NAME, Field.Widget::export),
            f.get(REAL, Field.Widget::fontSize),
            f.get(number(0, 2), Field.Widget::alignment),
            f.get(COUNT, Field.Widget::topIndex),
            f.get(ACTIONS, Field.Widget::actions)));

    private static final Codec<Field> FIELD = record(f -> new Field(
            f.get(NAME, Field::name),
            f.get(line(LONGEST_HINT), Field::hint),
            f.get(choice(Field.Kind.values()), Field::kind),
            f.get(choices(Field.Trait.values()), Field::traits),
            f.get(COUNT, Field::longest),
            f.get(VALUE, Field::value),
            f.get(ITEMS, Field::usual),
            f.get(PROPERTIES, Field::inFile),
            f.get(SCRIPTS, Field::scripts),
            f.get(WIDGET.list(Field.MOST), Field::widgets)));

    /** A record's codec makes a copy of what it writes, and a form's indexes take too long to make for that. */
    static final Codec<FormFields> FORM = new Codec<>(
            (out, form) -> {
                FIELD.list(Field.MOST).write(out, form.all());
                NAMES.write(out, form.calculationOrder());
                SCRIPT.first(MOST_SCRIPTS).write(out, form.documentScripts());
            },
            in -> new FormFields(
                    FIELD.list(Field.MOST).read(in),
                    NAMES.read(in),
                    SCRIPT.list(MOST_SCRIPTS).read(in)));

    private FormCodecs() {}
}
