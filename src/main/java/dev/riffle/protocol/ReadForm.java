package dev.riffle.protocol;

import dev.riffle.model.FieldValue;
import dev.riffle.model.Rotation;
import dev.riffle.model.form.Field;
import java.io.IOException;
import java.util.List;
import java.util.Set;

/** Asks for all of a file's fields. */
public record ReadForm() implements Request<List<Field>> {
    private static final int LONGEST_HINT = 1000;

    public static void writeAnswer(WireWriter out, List<Field> fields) throws IOException {
        out.list(fields, field -> {
            out.text(field.name(), EditsFormat.LONGEST_NAME);
            out.text(field.hint(), LONGEST_HINT);
            out.choice(field.kind());
            out.list(List.copyOf(field.traits()), out::choice);
            out.number(field.longest());
            out.list(field.options().stream().limit(EditsFormat.MOST_OPTIONS).toList(), option -> {
                out.text(option.value(), FieldValue.LONGEST);
                out.text(option.label(), LONGEST_HINT);
            });
            EditsFormat.writeItems(out, field.value());
            EditsFormat.writeItems(out, field.usual());
            for (String script : List.of(
                    field.scripts().format(),
                    field.scripts().validate(),
                    field.scripts().calculate())) {
                out.text(script, Field.Scripts.LONGEST);
            }
            out.list(field.resets(), name -> out.text(name, EditsFormat.LONGEST_NAME));
            out.list(field.widgets(), widget -> write(out, widget));
        });
    }

    @Override
    public Command command() {
        return Command.READ_FORM;
    }

    @Override
    public void writeTo(WireWriter out) {}

    @Override
    public List<Field> readAnswer(WireReader in) throws IOException {
        return in.list(
                Field.MOST,
                () -> new Field(
                        in.text(EditsFormat.LONGEST_NAME),
                        in.line(LONGEST_HINT),
                        in.choice(Field.Kind.values()),
                        Set.copyOf(in.list(Field.Trait.values().length, () -> in.choice(Field.Trait.values()))),
                        in.number(0, Integer.MAX_VALUE),
                        in.list(
                                EditsFormat.MOST_OPTIONS,
                                () -> new Field.Option(in.text(FieldValue.LONGEST), in.line(LONGEST_HINT))),
                        EditsFormat.readItems(in),
                        EditsFormat.readItems(in),
                        new Field.Scripts(
                                in.text(Field.Scripts.LONGEST),
                                in.text(Field.Scripts.LONGEST),
                                in.text(Field.Scripts.LONGEST)),
                        in.list(Field.MOST, () -> in.text(EditsFormat.LONGEST_NAME)),
                        in.list(Field.MOST, () -> readWidget(in))));
    }

    private static void write(WireWriter out, Field.Widget widget) throws IOException {
        out.number(widget.page());
        out.number(widget.order());
        EditsFormat.write(out, widget.area());
        out.choice(widget.turn());
        out.text(widget.state(), EditsFormat.LONGEST_NAME);
        out.real(widget.fontSize());
        out.number(widget.alignment());
    }

    private static Field.Widget readWidget(WireReader in) throws IOException {
        return new Field.Widget(
                in.number(0, MOST_PAGES - 1),
                in.number(-1, Integer.MAX_VALUE),
                EditsFormat.readArea(in),
                in.choice(Rotation.values()),
                in.text(EditsFormat.LONGEST_NAME),
                in.real(),
                in.number(0, 2));
    }
}
