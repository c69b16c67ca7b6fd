package dev.riffle.pipeline.work;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ThreadLocalRandom;

/** Writes files that are whole or absent, never half written under their name. It does I/O, so workers call it. */
public final class WholeFiles {
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private static final int BUFFER_BYTES = 1 << 15;

    private WholeFiles() {}

    /** Replaces a file of the same name, but only once the new one is complete. */
    public static void write(Path file, Content content) throws IOException {
        // Not Files.createTempFile, whose result only its owner could read.
        Path part = file.resolveSibling(
                ".riffle-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".part");
        boolean moved = false;
        try {
            try (OutputStream out = new BufferedOutputStream(
                    Files.newOutputStream(part, StandardOpenOption.CREATE_NEW), BUFFER_BYTES)) {
                content.writeTo(out);
            }
            Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
            moved = true;
        } finally {
            if (!moved) {
                Files.deleteIfExists(part);
            }
        }
    }
}
