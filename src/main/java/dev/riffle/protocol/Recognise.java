package dev.riffle.protocol;

import dev.riffle.model.Languages;
import dev.riffle.model.Page;
import dev.riffle.model.PageId;
import dev.riffle.model.PageSize;
import dev.riffle.model.Recognised;
import dev.riffle.model.Words;
import java.io.IOException;
import java.util.List;

/**
 * Asks for the words in the ink of a page that its text does not account for. The engine yields to every other program from
 * then on.
 *
 * @param size that of the page as its file shows it
 */
public record Recognise(PageId page, PageSize size, Languages languages, Recognised.Purpose purpose)
        implements Request<Recognised> {
    public Recognise(Page page, Languages languages, Recognised.Purpose purpose) {
        this(page.id(), page.sizeInFile(), languages, purpose);
    }

    public static Recognise readFrom(WireReader in) throws IOException {
        return new Recognise(
                in.page(0),
                in.size(),
                new Languages(in.list(Languages.MOST, () -> in.text(Languages.LONGEST_NAME))),
                in.choice(Recognised.Purpose.values()));
    }

    public static void writeAnswer(WireWriter out, Recognised answer) throws IOException {
        out.choice(answer.finding());
        for (Words words : List.of(answer.words(), answer.seen(), answer.elsewhere())) {
            EditsFormat.write(out, words);
        }
    }

    @Override
    public Command command() {
        return Command.RECOGNISE;
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        out.number(page.index());
        out.size(size);
        out.list(languages.names(), name -> out.text(name, Languages.LONGEST_NAME));
        out.choice(purpose);
    }

    @Override
    public Recognised readAnswer(WireReader in) throws IOException {
        return new Recognised(
                in.choice(Recognised.Finding.values()),
                EditsFormat.readWords(in),
                EditsFormat.readWords(in),
                EditsFormat.readWords(in));
    }
}
