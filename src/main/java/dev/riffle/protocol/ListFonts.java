package dev.riffle.protocol;

import java.util.List;

/** Asks for a line about each font of the file's pages, in the order of their names. */
public record ListFonts() implements Request<List<String>> {
    private static final int LONGEST_LINE = 200;
    private static final int MOST_FONTS = 1000;

    @Override
    public Codec<List<String>> answer() {
        return Codec.line(LONGEST_LINE).first(MOST_FONTS);
    }
}
