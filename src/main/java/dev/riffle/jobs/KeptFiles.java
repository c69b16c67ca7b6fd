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

    /** The folder is where the user would look for it. */
    private record Kept(String name, Path folder) {}

    private static final Map<Path, Kept> NAMES = new ConcurrentHashMap<>();

    private KeptFiles() {}

    /** Reads to the end, and returns the file that then holds it, until it is released or the program ends. */
    public static Path keep(InputStream in, String name) throws IOException {
        return keep(in, new Kept(name, Path.of("")));
    }

    /** The same for one that is to be saved as a given file, unless the user chooses another. */
    public static Path keep(InputStream in, Path home) throws IOException {
        return keep(in, new Kept(String.valueOf(home.getFileName()), home.resolveSibling("")));
    }

    private static Path keep(InputStream in, Kept kept) throws IOException {
        Path copy = PrivateCopies.of(in);
        NAMES.put(copy, kept);
        return copy;
    }

    public static boolean has(Path file) {
        return NAMES.containsKey(file);
    }

    /** Empty for an ordinary file. */
    public static Optional<String> nameOf(Path file) {
        return Optional.ofNullable(NAMES.get(file)).map(Kept::name);
    }

    /** Where the user would look for it: a kept file in its folder under its name, any other where it is. */
    public static Path homeOf(Path file) {
        return Optional.ofNullable(NAMES.get(file))
                .map(kept -> kept.folder()
                        .resolve(kept.name()
                                + (kept.name().toLowerCase(Locale.ROOT).endsWith(".pdf") ? "" : ".pdf")))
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
