package dev.riffle.document.recovery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.riffle.system.PrivateFiles;
import dev.riffle.system.WholeFiles;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.zip.CRC32;

/** A file of lines that each carry their checksum, so that one cut short or never written is told from a whole one. */
final class LogFile {
    private static final int CHECKSUM_DIGITS = 8;

    private final Path file;

    LogFile(Path file) {
        this.file = file;
    }

    /** The lines before the first that is not whole, and at most so many. */
    List<String> read(int most) throws IOException {
        try (BufferedReader in = new BufferedReader(new InputStreamReader(Files.newInputStream(file), UTF_8))) {
            return in.lines()
                    .limit(most)
                    .takeWhile(line -> line.length() > CHECKSUM_DIGITS && line.equals(withChecksum(textOf(line))))
                    .map(LogFile::textOf)
                    .toList();
        } catch (UncheckedIOException failure) {
            throw requireNonNull(failure.getCause());
        }
    }

    /** The old lines stay until all of the new ones are on the disk. */
    void replace(List<String> lines) throws IOException {
        Path part = file.resolveSibling(file.getFileName() + ".part");
        Files.deleteIfExists(part);
        append(PrivateFiles.createFile(part), lines);
        Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
        WholeFiles.syncFolder(requireNonNull(file.getParent()));
    }

    /** Returns once they are on the disk. */
    void append(List<String> lines) throws IOException {
        append(file, lines);
    }

    Instant modified() throws IOException {
        return Files.getLastModifiedTime(file).toInstant();
    }

    void delete() throws IOException {
        Files.deleteIfExists(file);
    }

    private static void append(Path to, List<String> lines) throws IOException {
        String text = lines.stream().map(line -> withChecksum(line) + "\n").collect(Collectors.joining());
        Files.write(to, text.getBytes(UTF_8), StandardOpenOption.APPEND, StandardOpenOption.DSYNC);
    }

    private static String textOf(String line) {
        return line.substring(CHECKSUM_DIGITS + 1);
    }

    private static String withChecksum(String text) {
        CRC32 checksum = new CRC32();
        checksum.update(text.getBytes(UTF_8));
        return HexFormat.of().toHexDigits((int) checksum.getValue()) + " " + text;
    }
}
