package dev.riffle.jobs;

import dev.riffle.engine.PrivateCopies;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** PDFs that have no file: one that came through a pipe, or out of another PDF. PDFium needs one, so each is kept in a private copy. */
public final class KeptFiles {
    public static final String STANDARD_INPUT = "standard input";

    private static final Map<Path, String> NAMES = new ConcurrentHashMap<>();

    private KeptFiles() {}

    /** Reads to the end, and returns the file that then holds it, until it is released or the program ends. */
    public static Path keep(InputStream in, String name) throws IOException {
        Path copy = PrivateCopies.of(in);
        NAMES.put(copy, name);
        return copy;
    }

    public static boolean has(Path file) {
        return NAMES.containsKey(file);
    }

    /** Empty for an ordinary file. */
    public static Optional<String> nameOf(Path file) {
        return Optional.ofNullable(NAMES.get(file));
    }

    /** Where the user would look for it: a kept file in the working folder under its name, any other where it is. */
    public static Path homeOf(Path file) {
        return nameOf(file)
                .map(name -> Path.of(name.toLowerCase(Locale.ROOT).endsWith(".pdf") ? name : name + ".pdf"))
                .orElse(file)
                .toAbsolutePath()
                .normalize();
    }

    /** Removes the copy, if the file is one. It does I/O. */
    public static void release(Path file) {
        if (NAMES.remove(file) != null) {
            PrivateCopies.remove(file);
        }
    }
}
