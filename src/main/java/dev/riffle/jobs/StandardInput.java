package dev.riffle.jobs;

import dev.riffle.engine.PrivateCopies;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** A PDF that comes through a pipe. PDFium needs to seek, so it is kept in a private copy until the program ends. */
public final class StandardInput {
    public static final String NAME = "standard input";

    private StandardInput() {}

    /** Reads to the end, and returns the file that then holds it. */
    public static Path keep(InputStream in) throws IOException {
        return PrivateCopies.of(in);
    }

    public static boolean isKeptIn(Path file) {
        return PrivateCopies.isOurs(file);
    }
}
