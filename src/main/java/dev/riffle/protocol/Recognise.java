package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.choice;
import static dev.riffle.protocol.Codec.record;
import static dev.riffle.protocol.Codec.text;
import static dev.riffle.protocol.EditCodecs.WORDS;
import static dev.riffle.protocol.PageCodecs.PAGE;
import static dev.riffle.protocol.PageCodecs.SIZE;

import dev.riffle.model.Languages;
import dev.riffle.model.Page;
import dev.riffle.model.PageId;
import dev.riffle.model.Recognised;
import dev.riffle.model.geometry.PageSize;
import java.io.IOException;

/**
 * Asks for the words in the ink of a page that its text does not account for. The engine yields to every other program from
 * then on.
 *
 * @param size that of the page as its file shows it
 */
public record Recognise(PageId page, PageSize size, Languages languages, Recognised.Purpose purpose)
        implements Request<Recognised> {

    static final Codec<Languages> LANGUAGES =
            text(Languages.LONGEST_NAME).list(Languages.MOST).as(Languages::new, Languages::names);

    public static final Codec<Recognise> CODEC = record(f -> new Recognise(
            f.get(PAGE, Recognise::page),
            f.get(SIZE, Recognise::size),
            f.get(LANGUAGES, Recognise::languages),
            f.get(choice(Recognised.Purpose.values()), Recognise::purpose)));

    public Recognise(Page page, Languages languages, Recognised.Purpose purpose) {
        this(page.id(), page.sizeInFile(), languages, purpose);
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<Recognised> answer() {
        return record(f -> new Recognised(
                f.get(choice(Recognised.Finding.values()), Recognised::finding),
                f.get(WORDS, Recognised::words),
                f.get(WORDS, Recognised::seen),
                f.get(WORDS, Recognised::elsewhere)));
    }
}
