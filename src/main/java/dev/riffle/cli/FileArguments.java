package dev.riffle.cli;

import dev.riffle.jobs.KeptFiles;
import dev.riffle.model.Target;
import dev.riffle.system.FileErrors;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The ways to name a file on the command line: a path, a {@code file:} URI, or a dash for standard input. */
final class FileArguments {
    static final Path DASH = Path.of("-");
    private static final Pattern FILE_URI = Pattern.compile("(?is)file:(?://([^/]*))?(/.*?)(?:#(\\w+=[^/#]*))?");
    private static final Pattern PAGE = Pattern.compile("(?:^|&)page=(\\d{1,9})(?:&|$)");

    /**
     * Names of this process's own descriptors, as a shell's {@code <(command)} gives. An engine could not open them.
     */
    private static final Pattern DESCRIPTOR = Pattern.compile("-|/dev/stdin|/(dev|proc/self)/fd/\\d+");

    private final Map<Path, Path> kept = new HashMap<>();

    static boolean isPipe(String word) {
        return DESCRIPTOR.matcher(word).matches();
    }

    /** Throws {@link IllegalArgumentException} if the word cannot name a file here. */
    static Path pathOf(String word) {
        Matcher uri = FILE_URI.matcher(word);
        if (!uri.matches()) {
            try {
                return Path.of(word);
            } catch (InvalidPathException invalid) {
                // On Windows, Java expands wildcards, and leaves one that matches nothing.
                throw new IllegalArgumentException(
                        word.matches(".*[*?].*")
                                ? "no file matches '" + word + "'"
                                : "'" + word + "' cannot be a file's name",
                        invalid);
            }
        }
        String host = Objects.requireNonNullElse(uri.group(1), "");
        if (!host.isEmpty() && !host.equalsIgnoreCase("localhost")) {
            throw new IllegalArgumentException("'" + word + "' is a file on another computer");
        }
        return new File(Target.unescaped(uri.group(2))).toPath();
    }

    /** The number in a URI whose fragment has {@code page=N}. */
    static Optional<Integer> pageIn(String word) {
        Matcher uri = FILE_URI.matcher(word);
        return Optional.ofNullable(uri.matches() ? uri.group(3) : null)
                .flatMap(fragment -> PAGE.matcher(fragment).results().findFirst())
                .map(page -> Integer.parseInt(page.group(1)));
    }

    /** What messages call the file. */
    static String nameOf(Path file) {
        return file.equals(DASH)
                ? KeptFiles.STANDARD_INPUT
                : KeptFiles.nameOf(file).orElse(file.toString());
    }

    /** The file itself, or for a pipe a file that holds everything read from it. */
    Path readable(Path file) {
        return isPipe(file.toString()) ? kept.computeIfAbsent(file, FileArguments::keep) : file;
    }

    private static Path keep(Path pipe) {
        try (InputStream in = pipe.equals(DASH) ? System.in : new FileInputStream(pipe.toFile())) {
            return KeptFiles.keep(in, KeptFiles.STANDARD_INPUT);
        } catch (IOException error) {
            throw new UncheckedIOException("could not keep " + nameOf(pipe) + ": " + FileErrors.describe(error), error);
        }
    }
}
