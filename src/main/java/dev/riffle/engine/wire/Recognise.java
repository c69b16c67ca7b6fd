package dev.riffle.engine.wire;

import dev.riffle.model.Languages;
import dev.riffle.model.Words;
import java.io.IOException;

/** Asks for the words in a picture of a whole page. The engine yields to every other program from then on. */
public record Recognise(Render picture, Languages languages) implements Request<Words> {
    public static Recognise readFrom(WireReader in) throws IOException {
        return new Recognise(
                Render.readFrom(in), new Languages(in.list(Languages.MOST, () -> in.text(Languages.LONGEST_NAME))));
    }

    public static void writeAnswer(WireWriter out, Words words) throws IOException {
        EditsFormat.write(out, words);
    }

    @Override
    public Command command() {
        return Command.RECOGNISE;
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        picture.writeTo(out);
        out.list(languages.names(), name -> out.text(name, Languages.LONGEST_NAME));
    }

    @Override
    public Words readAnswer(WireReader in) throws IOException {
        return EditsFormat.readWords(in);
    }
}
