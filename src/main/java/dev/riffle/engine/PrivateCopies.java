package dev.riffle.engine;

import dev.riffle.system.PrivateFiles;
import dev.riffle.system.UserFolders;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.UserPrincipal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Copies of open files, each in a temporary folder that only its owner can enter and that names the process. */
public final class PrivateCopies {
    private static final String PREFIX = "riffle-copy-";
    private static final String OURS = PREFIX + ProcessHandle.current().pid() + "-";

    /** The copy, a saved file, and as much again for everything else. */
    private static final int ROOM_FACTOR = 3;

    private static final String NAME = "document.pdf";
    private static final Pattern FOLDER = Pattern.compile(PREFIX + "(\\d{1,18})-\\d+");
    private static final Set<Path> SWEPT = ConcurrentHashMap.newKeySet();

    /** Those that are left when the program ends, as it may without closing its documents, go with it. */
    private static final Set<Path> LIVE = ConcurrentHashMap.newKeySet();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> LIVE.forEach(PrivateCopies::remove)));
    }

    private PrivateCopies() {}

    /** Empty if there is no room for a copy, in which case the file can still be read in place. */
    static Optional<Path> make(Path file) {
        try {
            return Optional.of(filled(UserFolders.temporary(), copy -> Files.copy(file, copy)));
        } catch (IOException noRoom) {
            return Optional.empty();
        }
    }

    public static Path of(InputStream in) throws IOException {
        return filled(UserFolders.temporary(), copy -> Files.copy(in, copy));
    }

    /** An empty file for an engine to write, unless there is no room for so many bytes. The caller removes it. */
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

    /** A temporary folder is often in memory, so a large copy goes into the user's cache. */
    static Path ofLarge(long bytes, Filling filling) throws IOException {
        Path cache = PrivateFiles.createFolder(UserFolders.cache());
        if (!hasRoom(cache, bytes)) {
            throw new IOException("the disk has no room for a copy");
        }
        return filled(cache, filling);
    }

    public static boolean isOurs(Path file) {
        return LIVE.contains(file);
    }

    /** The first copy in each place does this too. */
    public static void sweepOrphans() {
        for (Path place : List.of(UserFolders.temporary(), UserFolders.cache())) {
            try {
                if (!SWEPT.contains(place) && Files.isDirectory(place)) {
                    remove(filled(place, copy -> {}));
                }
            } catch (IOException noRoom) {
                // The next start tries again.
            }
        }
    }

    private static boolean hasRoom(Path place, long bytes) throws IOException {
        return Files.getFileStore(place).getUsableSpace() >= ROOM_FACTOR * bytes;
    }

    interface Filling {
        void into(Path copy) throws IOException;
    }

    private static Path filled(Path place, Filling filling) throws IOException {
        Path folder = Files.createTempDirectory(place, OURS).toAbsolutePath();
        Path copy = folder.resolve(NAME);
        LIVE.add(copy);
        try {
            if (SWEPT.add(place)) {
                sweepBeside(folder);
            }
            filling.into(copy);
            return copy;
        } catch (IOException | RuntimeException failed) {
            remove(copy);
            throw failed;
        }
    }

    public static void remove(Path copy) {
        try {
            Files.deleteIfExists(copy);
            Files.deleteIfExists(copy.getParent());
            LIVE.remove(copy);
        } catch (IOException stillInUse) {
            // The next start sweeps it up.
        }
    }

    /** Removes what this user's earlier processes left, if they died together with all their engines. */
    static void sweepBeside(Path ours) throws IOException {
        UserPrincipal user = Files.getOwner(ours);
        try (DirectoryStream<Path> folders = Files.newDirectoryStream(ours.getParent(), PREFIX + "*")) {
            for (Path folder : folders) {
                if (isOrphan(folder, user)) {
                    remove(folder.resolve(NAME));
                }
            }
        }
    }

    private static boolean isOrphan(Path folder, UserPrincipal user) {
        Matcher name = FOLDER.matcher(folder.getFileName().toString());
        try {
            return name.matches()
                    && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()
                    && Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)
                    && Files.getOwner(folder, LinkOption.NOFOLLOW_LINKS).equals(user);
        } catch (IOException alreadyGone) {
            return false;
        }
    }
}
