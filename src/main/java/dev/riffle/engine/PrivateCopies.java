package dev.riffle.engine;

import static java.util.Objects.requireNonNull;

import dev.riffle.system.PrivateFiles;
import dev.riffle.system.UserFolders;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Copies of open files, each in one of the {@link PrivateFolders}. */
public final class PrivateCopies {
    /** The copy, a saved file, and as much again for everything else. */
    private static final int ROOM_FACTOR = 3;

    private static final String NAME = "document.pdf";

    private PrivateCopies() {}

    /** Empty if there is no room for a copy, in which case the file can still be read in place. */
    static Optional<Path> make(Path file) {
        try {
            return Optional.of(filled(UserFolders.temporary(), copy -> {
                // A copy of a read-only file is read-only too, and Windows would refuse to delete it.
                var unused = Files.copy(file, copy).toFile().setWritable(true);
            }));
        } catch (IOException noRoom) {
            return Optional.empty();
        }
    }

    public static Path of(InputStream in) throws IOException {
        return filled(UserFolders.temporary(), copy -> Files.copy(in, copy));
    }

    /** An empty file for what an engine writes, unless there is no room for so many bytes. The caller removes it. */
    public static Optional<Path> scratch(long bytes) {
        try {
            Path place = bytes > Source.LARGEST_COPY_BYTES
                    ? PrivateFiles.createFolder(UserFolders.cache())
                    : UserFolders.temporary();
            return hasRoom(place, bytes) ? Optional.of(filled(place, Files::createFile)) : Optional.empty();
        } catch (IOException unusable) {
            return Optional.empty();
        }
    }

    /** Like {@link #scratch}, for work that cannot do without. */
    public static Path requireScratch(long bytes) throws IOException {
        return scratch(bytes).orElseThrow(() -> new IOException("there is no room for a temporary file"));
    }

    /** A temporary folder is often in memory, so a large copy goes into the user's cache. */
    static Path ofLarge(long bytes, Filling filling) throws IOException {
        Path cache = PrivateFiles.createFolder(UserFolders.cache());
        if (!hasRoom(cache, bytes)) {
            throw new IOException("the disk has no room for a copy");
        }
        return filled(cache, filling);
    }

    public static boolean isOurs(Path file) {
        return PrivateFolders.isOurs(file.getParent());
    }

    private static boolean hasRoom(Path place, long bytes) throws IOException {
        return Files.getFileStore(place).getUsableSpace() >= ROOM_FACTOR * bytes;
    }

    interface Filling {
        void into(Path copy) throws IOException;
    }

    private static Path filled(Path place, Filling filling) throws IOException {
        Path copy = PrivateFolders.forCopy(place).resolve(NAME);
        try {
            filling.into(copy);
            return copy;
        } catch (IOException | RuntimeException failed) {
            remove(copy);
            throw failed;
        }
    }

    public static void remove(Path copy) {
        if (isOurs(copy)) {
            PrivateFolders.remove(requireNonNull(copy.getParent()));
        }
    }
}
