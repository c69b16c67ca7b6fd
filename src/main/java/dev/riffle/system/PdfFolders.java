package dev.riffle.system;

import dev.riffle.model.Sentences;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;

/** Finds the PDFs in a folder and in those beneath it. */
public final class PdfFolders {
    public static final int MOST_FILES = 100_000;

    private PdfFolders() {}

    /**
     * In the order of their names. Hidden folders, and links to folders, are not entered. The callback hears of each
     * folder that cannot be read.
     *
     * @throws IOException if there are too many
     */
    public static List<Path> list(Path folder, BiConsumer<Path, String> onUnreadable) throws IOException {
        List<Path> found = new ArrayList<>();
        // The added dot makes the walk enter a folder that is itself a link.
        Path start = folder.resolve(".");
        Files.walkFileTree(start, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                return isHidden(inner) && !inner.equals(start)
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                if (!isHidden(file) && file.toString().toLowerCase(Locale.ROOT).endsWith(".pdf")) {
                    found.add(named(file));
                }
                if (found.size() > MOST_FILES) {
                    throw new IOException("it has more than " + Sentences.count(MOST_FILES, "PDF"));
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException error) {
                onUnreadable.accept(named(file), FileErrors.describe(error));
                return FileVisitResult.CONTINUE;
            }

            private Path named(Path file) {
                return folder.resolve(start.relativize(file));
            }
        });
        Collections.sort(found);
        return found;
    }

    private static boolean isHidden(Path file) {
        return String.valueOf(file.getFileName()).startsWith(".");
    }
}
