package dev.riffle.protocol;

import dev.riffle.model.form.Entry;
import dev.riffle.model.form.Field;
import dev.riffle.model.form.Filled;
import dev.riffle.model.form.FormFields;
import java.io.IOException;

/**
 * Runs the scripts that follow from an entry. The engine needs no file for that.
 *
 * @param version that of the form's file. The engine keeps the variables of its scripts from one entry to the next.
 * @param form as it was before the entry
 */
public record RunScripts(long version, FormFields form, Entry entry) implements Request<Filled> {
    private static final Codec<Entry> ENTRY = Codec.record(f -> new Entry(
            f.get(Codec.choice(Entry.Stage.values()), Entry::stage),
            f.get(FormCodecs.NAME, Entry::name),
            f.get(Codec.COUNT, Entry::widget),
            f.get(FormCodecs.TEXT.optional(), Entry::typed),
            f.get(FormCodecs.VALUES, Entry::values)));

    public static final Codec<RunScripts> CODEC = Codec.record(f -> new RunScripts(
            f.get(Codec.BITS, RunScripts::version),
            f.get(FormCodecs.FORM, RunScripts::form),
            f.get(ENTRY, RunScripts::entry)));

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<Filled> answer() {
        Codec<String> message = Codec.line(Filled.LONGEST_MESSAGE);
        return Codec.record(f -> new Filled(
                f.get(FormCodecs.VALUES, Filled::values),
                f.get(message.optional(), Filled::refusal),
                f.get(message.first(Filled.MOST_MESSAGES), Filled::messages),
                f.get(Codec.FLAG, Filled::asks),
                f.get(Codec.map(FormCodecs.NAME, message, Field.MOST), Filled::failures)));
    }
}
