package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.COUNT;
import static dev.riffle.protocol.Codec.REAL;
import static dev.riffle.protocol.Codec.choice;
import static dev.riffle.protocol.Codec.choices;
import static dev.riffle.protocol.Codec.line;
import static dev.riffle.protocol.Codec.number;
import static dev.riffle.protocol.Codec.record;
import static dev.riffle.protocol.Codec.text;
import static dev.riffle.protocol.EditCodecs.FIELD_NAME;
import static dev.riffle.protocol.EditCodecs.ITEMS;
import static dev.riffle.protocol.PageCodecs.INDEX;
import static dev.riffle.protocol.PageCodecs.TURN;

import dev.riffle.model.FieldValue;
import dev.riffle.model.form.Field;
import java.util.List;

/** Asks for all of a file's fields. */
public record ReadForm() implements Request<List<Field>> {
    private static final int LONGEST_HINT = 1000;

    private static final Codec<String> SCRIPT = text(Field.Scripts.LONGEST);

    private static final Codec<Field.Scripts> SCRIPTS = record(f -> new Field.Scripts(
            f.get(SCRIPT, Field.Scripts::format),
            f.get(SCRIPT, Field.Scripts::validate),
            f.get(SCRIPT, Field.Scripts::calculate)));

    private static final Codec<Field.Option> OPTION = record(f -> new Field.Option(
            f.get(text(FieldValue.LONGEST), Field.Option::value), f.get(line(LONGEST_HINT), Field.Option::label)));

    private static final Codec<Field.Widget> WIDGET = record(f -> new Field.Widget(
            f.get(INDEX, Field.Widget::page),
            f.get(number(-1, Integer.MAX_VALUE), Field.Widget::order),
            f.get(MarkCodecs.EXACT_AREA, Field.Widget::area),
            f.get(TURN, Field.Widget::turn),
            f.get(FIELD_NAME, Field.Widget::state),
            f.get(REAL, Field.Widget::fontSize),
            f.get(number(0, 2), Field.Widget::alignment)));

    private static final Codec<Field> FIELD = record(f -> new Field(
            f.get(FIELD_NAME, Field::name),
            f.get(line(LONGEST_HINT), Field::hint),
            f.get(choice(Field.Kind.values()), Field::kind),
            f.get(choices(Field.Trait.values()), Field::traits),
            f.get(COUNT, Field::longest),
            f.get(OPTION.first(EditCodecs.MOST_OPTIONS), Field::options),
            f.get(ITEMS, Field::value),
            f.get(ITEMS, Field::usual),
            f.get(SCRIPTS, Field::scripts),
            f.get(FIELD_NAME.list(Field.MOST), Field::resets),
            f.get(WIDGET.list(Field.MOST), Field::widgets)));

    @Override
    public Codec<List<Field>> answer() {
        return FIELD.list(Field.MOST);
    }
}
