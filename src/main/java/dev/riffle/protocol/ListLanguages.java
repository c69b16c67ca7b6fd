package dev.riffle.protocol;

import dev.riffle.model.Languages;
import java.io.IOException;
import java.util.List;

/** Asks which languages Tesseract has. */
public record ListLanguages() implements Request<List<String>> {
    private static final int MOST = 1000;

    public static void writeAnswer(WireWriter out, List<String> names) throws IOException {
        out.list(names, name -> out.text(name, Languages.LONGEST_NAME));
    }

    @Override
    public Command command() {
        return Command.LIST_LANGUAGES;
    }

    @Override
    public void writeTo(WireWriter out) {}

    @Override
    public List<String> readAnswer(WireReader in) throws IOException {
        return in.list(MOST, () -> in.line(Languages.LONGEST_NAME));
    }
}
