package dev.riffle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.riffle.pipeline.StandardInput;
import dev.riffle.system.FileErrors;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The ways to name a file on the command line: a path, a {@code file:} URI, or a dash for standard input. */
final class FileWords {
    private static final Path DASH = Path.of("-");
    private static final Pattern FILE_URI = Pattern.compile("(?is)file:(?://([^/]*))?(/.*?)(?:#(\\w+=[^/#]*))?");
    private static final Pattern PAGE = Pattern.compile("(?:^|&)page=(\\d{1,9})(?:&|$)");

    private @Nullable Path piped;

    /** Throws {@link IllegalArgumentException} if the word cannot name a file here. */
    static Path pathOf(String word) {
        Matcher uri = FILE_URI.matcher(word);
        if (!uri.matches()) {
            return Path.of(word);
        }
        String host = Objects.requireNonNullElse(uri.group(1), "");
        if (!host.isEmpty() && !host.equalsIgnoreCase("localhost")) {
            throw new IllegalArgumentException("'" + word + "' is a file on another computer");
        }
        // People paste addresses with spaces and stray percent signs in them, which java.net.URI refuses.
        String escaped = uri.group(2).replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25");
        return new File(URLDecoder.decode(escaped, UTF_8)).toPath();
    }

    /** The number in a URI whose fragment has {@code page=N}. */
    static Optional<Integer> pageIn(String word) {
        Matcher uri = FILE_URI.matcher(word);
        return Optional.ofNullable(uri.matches() ? uri.group(3) : null)
                .flatMap(fragment -> PAGE.matcher(fragment).results().findFirst())
                .map(page -> Integer.parseInt(page.group(1)));
    }

    /** As a message names it. */
    static String nameOf(Path file) {
        return file.equals(DASH) || StandardInput.isKeptIn(file) ? StandardInput.NAME : file.toString();
    }

    /** The file itself, or for a dash one that holds all of standard input. */
    Path readable(Path file) {
        if (!file.equals(DASH)) {
            return file;
        }
        try {
            piped = piped == null ? StandardInput.keep(System.in) : piped;
            return piped;
        } catch (IOException error) {
            throw new UncheckedIOException("could not keep standard input: " + FileErrors.describe(error), error);
        }
    }
}
