package dev.riffle.engine;

import dev.riffle.async.Registration;
import dev.riffle.system.AtExit;
import dev.riffle.system.PrivateFiles;
import dev.riffle.system.UserFolders;
import dev.riffle.system.WholeFiles;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.UserPrincipal;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Temporary folders that only the user can enter, and that this process holds a lock in. They go when it ends, or if it is killed,
 * at the next start. Safe on any thread that may do I/O.
 */
public final class PrivateFolders {
    private static final long PID = ProcessHandle.current().pid();
    private static final Pattern NAME = Pattern.compile("riffle-(?:copy|work)-(\\d{1,18})-\\d+");
    private static final String LOCK = "lock";
    private static final AtomicBoolean SWEPT = new AtomicBoolean();
    private static final Map<Path, Registration> LIVE = new ConcurrentHashMap<>();

    static {
        AtExit.last(() -> LIVE.keySet().forEach(PrivateFolders::remove));
    }

    private PrivateFolders() {}

    static Path forCopy(Path place) throws IOException {
        return create(place, "copy");
    }

    /** For links to files that are elsewhere. */
    static Path forLinks() throws IOException {
        return create(UserFolders.temporary(), "work");
    }

    /** Has a file that is being written removed when the registration is closed, or else with these folders. */
    public static Registration removeIfAbandoned(Path part) {
        try {
            Path folder = forLinks();
            Registration removal = () -> remove(folder);
            try {
                Files.createSymbolicLink(folder.resolve("part"), part.toAbsolutePath());
            } catch (IOException unsupported) {
                removal.close();
            }
            return removal;
        } catch (IOException noRoom) {
            return Registration.NONE;
        }
    }

    static boolean isOurs(@Nullable Path folder) {
        return folder != null && LIVE.containsKey(folder);
    }

    /** Removes what this user's earlier processes left. The first new folder does this too. */
    public static void sweepOrphans() {
        try {
            remove(forLinks());
        } catch (IOException noRoom) {
            // The next start tries again.
        }
    }

    static void remove(Path folder) {
        LIVE.getOrDefault(folder, Registration.NONE).close();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                if (Files.isSymbolicLink(file) && WholeFiles.isPart(Files.readSymbolicLink(file))) {
                    Files.deleteIfExists(Files.readSymbolicLink(file));
                }
                Files.deleteIfExists(file);
            }
            Files.deleteIfExists(folder);
        } catch (IOException | DirectoryIteratorException goneOrStillInUse) {
            // If it is still there, the next start sweeps it up.
        }
        if (Files.notExists(folder)) {
            LIVE.remove(folder);
        }
    }

    static void sweep(Path place, UserPrincipal user) {
        try (DirectoryStream<Path> folders = Files.newDirectoryStream(place, "riffle-*")) {
            for (Path folder : folders) {
                if (isOrphan(folder, user)) {
                    remove(folder);
                }
            }
        } catch (IOException | DirectoryIteratorException absent) {
            // Then nothing was left there.
        }
    }

    private static Path create(Path place, String kind) throws IOException {
        // Not Files.createTempDirectory, whose secure random numbers take 10 ms to start. A taken name only fails.
        long number = ThreadLocalRandom.current().nextLong(Long.MAX_VALUE);
        Path folder = PrivateFiles.createNewFolder(
                place.resolve("riffle-" + kind + "-" + PID + "-" + number).toAbsolutePath());
        LIVE.put(folder, lock(folder));
        if (!SWEPT.getAndSet(true)) {
            UserPrincipal user = Files.getOwner(folder);
            sweep(UserFolders.temporary(), user);
            sweep(UserFolders.cache(), user);
        }
        return folder;
    }

    private static boolean isOrphan(Path folder, UserPrincipal user) {
        Matcher name = NAME.matcher(folder.getFileName().toString());
        try {
            return name.matches()
                    && !isOurs(folder.toAbsolutePath())
                    && Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)
                    && Files.getOwner(folder, LinkOption.NOFOLLOW_LINKS).equals(user)
                    && isAbandoned(folder, Long.parseLong(name.group(1)));
        } catch (IOException | OverlappingFileLockException goneOrInUse) {
            return false;
        }
    }

    /**
     * Goes by the lock, and by the process id only if there is none. An id says little: a container has ids of its own,
     * and after a reboot another process may have it.
     */
    private static boolean isAbandoned(Path folder, long pid) throws IOException {
        try (FileChannel lock = FileChannel.open(folder.resolve(LOCK), StandardOpenOption.WRITE)) {
            return lock.tryLock() != null;
        } catch (NoSuchFileException unlocked) {
            return ProcessHandle.of(pid).isEmpty();
        }
    }

    /** The lock file gets its name only once it is locked, so that no sweep finds it free. */
    private static Registration lock(Path folder) {
        Path unnamed = folder.resolve(LOCK + "ing");
        try {
            FileChannel lock = FileChannel.open(unnamed, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
            try {
                lock.lock();
                Files.move(unnamed, folder.resolve(LOCK));
            } catch (IOException unsupported) {
                lock.close();
            }
            return () -> unlock(lock);
        } catch (IOException noRoom) {
            return Registration.NONE;
        }
    }

    private static void unlock(FileChannel lock) {
        try {
            lock.close();
        } catch (IOException nothingToLose) {
            // Nothing was written to it.
        }
    }
}
