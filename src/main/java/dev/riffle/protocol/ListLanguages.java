package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.line;

import dev.riffle.model.Languages;
import java.util.List;

/** Asks which languages Tesseract has. */
public record ListLanguages() implements Request<List<String>> {
    private static final int MOST = 1000;

    @Override
    public Codec<List<String>> answer() {
        return line(Languages.LONGEST_NAME).list(MOST);
    }
}
