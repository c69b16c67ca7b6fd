package dev.riffle.engine;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.riffle.async.Registration;
import dev.riffle.system.PrivateFiles;
import dev.riffle.system.UserFolders;
import dev.riffle.system.WholeFiles;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.UserPrincipal;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Temporary folders that only the user can enter, and that name this process. They go when it ends, or if it is killed,
 * at the next start. Safe on any thread that may do I/O.
 */
public final class PrivateFolders {
    private static final long PID = ProcessHandle.current().pid();
    private static final Pattern NAME = Pattern.compile("riffle-(?:copy|work)-(\\d{1,18})-(?:(\\d+)-)?\\d+");
    private static final String STARTED = startOf(PID).map(ticks -> ticks + "-").orElse("");
    private static final AtomicBoolean SWEPT = new AtomicBoolean();
    private static final Set<Path> LIVE = ConcurrentHashMap.newKeySet();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> LIVE.forEach(PrivateFolders::remove)));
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
        return folder != null && LIVE.contains(folder);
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
        Path folder = PrivateFiles.createNewFolder(place.resolve("riffle-" + kind + "-" + PID + "-" + STARTED + number)
                .toAbsolutePath());
        LIVE.add(folder);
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
                    && hasEnded(Long.parseLong(name.group(1)), name.group(2))
                    && Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)
                    && Files.getOwner(folder, LinkOption.NOFOLLOW_LINKS).equals(user);
        } catch (IOException alreadyGone) {
            return false;
        }
    }

    /** In a container, and after a reboot, another process may well have the number. */
    private static boolean hasEnded(long pid, @Nullable String started) {
        return ProcessHandle.of(pid).isEmpty()
                || (started != null && !startOf(pid).orElse(started).equals(started));
    }

    /** In Linux's ticks since it booted, which unlike Java's times do not move with the clock. */
    private static Optional<String> startOf(long pid) {
        try {
            String facts = Files.readString(Path.of("/proc/" + pid + "/stat"), ISO_8859_1);
            return Optional.of(facts.substring(facts.lastIndexOf(')')).split(" ", -1)[20]);
        } catch (IOException notLinux) {
            return Optional.empty();
        }
    }
}
