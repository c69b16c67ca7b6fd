package dev.riffle.system;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ThreadLocalRandom;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/** Writes files that are whole or absent, never half written under their name. It does I/O, so workers call it. */
public final class WholeFiles {
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private static final int BUFFER_BYTES = 1 << 15;

    private WholeFiles() {}

    /** Replaces a file of the same name, but only once the new one is complete. */
    public static void write(Path file, Content content) throws IOException {
        write(file, content, false);
    }

    /** Also waits until the new file is on the disk, so that not even a power cut can lose both. */
    public static void writeDurably(Path file, Content content) throws IOException {
        write(file, content, true);
    }

    /** Waits until a folder's new names are on the disk. Some systems cannot open a folder, and have no need to. */
    public static void syncFolder(Path folder) {
        try (FileChannel channel = FileChannel.open(folder)) {
            channel.force(true);
        } catch (IOException unsupported) {
            // The system will write the name in its own time.
        }
    }

    /** A CRC-32 of all of a file's bytes. */
    public static long checksum(Path file) throws IOException {
        try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(file), new CRC32())) {
            in.transferTo(OutputStream.nullOutputStream());
            return in.getChecksum().getValue();
        }
    }

    /** A hidden name to write under first. Not Files.createTempFile, whose result only its owner could read. */
    public static Path partBeside(Path file) {
        return file.resolveSibling(
                ".riffle-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".part");
    }

    public static boolean isPart(Path file) {
        return String.valueOf(file.getFileName()).matches("\\.riffle-\\p{XDigit}+\\.part");
    }

    private static void write(Path file, Content content, boolean durably) throws IOException {
        Path part = partBeside(file);
        boolean moved = false;
        try {
            try (FileChannel channel =
                    FileChannel.open(part, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), BUFFER_BYTES);
                content.writeTo(out);
                out.flush();
                if (durably) {
                    channel.force(true);
                }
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
