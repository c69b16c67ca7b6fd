package dev.riffle.system;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the file that a PDF's link names. */
public final class LinkedFiles {
    /**
     * A network share, or a folder where Unix mounts one on first use. Merely looking there would contact its server.
     */
    private static final Pattern ELSEWHERE = Pattern.compile("(?is)//.*|/(net|smb|afs|network)/.*");

    private LinkedFiles() {}

    /**
     * Links are often made on Windows, and outlive the folders that they name. So a name in another case will do, as
     * will a file of the right name in the PDF's own folder. It does I/O.
     *
     * @throws IOException unless that is a PDF on this computer. Its message is a clause for people.
     */
    public static Path find(Path folder, String written) throws IOException {
        String path = written.strip().replace('\\', '/');
        String name = path.substring(path.lastIndexOf('/') + 1);
        try {
            Path named = folder.resolve(path).normalize();
            if (ELSEWHERE.matcher(path).matches()
                    || (ELSEWHERE.matcher(named.toString()).matches() && !named.startsWith(folder))) {
                throw new IOException("it leads to another computer");
            }
            Path found = existing(named)
                    .or(() -> existing(folder.resolve(name)))
                    .orElseThrow(() -> new IOException(
                            name.toLowerCase(Locale.ROOT).endsWith(".pdf") ? "there is no " + named : notPdf(name)));
            if (!Files.isRegularFile(found) || !PdfHeader.isIn(found)) {
                throw new IOException(notPdf(name));
            }
            return found;
        } catch (InvalidPathException nonsense) {
            throw new IOException("no file can have that name", nonsense);
        }
    }

    private static String notPdf(String name) {
        return name + " is not a PDF, and Riffle opens or runs nothing else";
    }

    private static Optional<Path> existing(Path path) {
        Path parent = path.getParent();
        if (Files.exists(path) || parent == null) {
            return Optional.of(path);
        }
        String wanted = folded(path);
        return existing(parent).flatMap(folder -> {
            try (Stream<Path> files = Files.list(folder)) {
                return files.filter(file -> folded(file).equals(wanted)).min(Comparator.naturalOrder());
            } catch (IOException | UncheckedIOException noFolder) {
                return Optional.empty();
            }
        });
    }

    private static String folded(Path file) {
        return Normalizer.normalize(String.valueOf(file.getFileName()), Normalizer.Form.NFC)
                .toLowerCase(Locale.ROOT);
    }
}
