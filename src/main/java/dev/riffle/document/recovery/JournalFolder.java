package dev.riffle.document.recovery;

import com.google.errorprone.annotations.concurrent.GuardedBy;
import dev.riffle.system.PrivateFiles;
import dev.riffle.system.WholeFiles;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One journal on disk: its log, and a copy of each file that it draws on. Whoever has one holds its lock, which the
 * system frees however the process ends. So a journal that can be locked is one that no window is using.
 */
final class JournalFolder implements AutoCloseable {
    /** Closing any channel to a file drops this process's lock on it, so those that are ours are never opened twice. */
    private static final Set<Path> OURS = ConcurrentHashMap.newKeySet();

    /** How long a claim waits while another process is in {@link #isUnused}. */
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(2);

    private static final Duration RETRY_PAUSE = Duration.ofMillis(2);

    private final Path folder;
    private final FileChannel lock;

    @GuardedBy("this")
    private boolean closed;

    private JournalFolder(Path folder, FileChannel lock) {
        this.folder = folder;
        this.lock = lock;
    }

    static JournalFolder createIn(Path place) throws IOException {
        Path folder = PrivateFiles.createFolder(place.resolve(UUID.randomUUID().toString()));
        OURS.add(folder);
        try {
            JournalFolder made = new JournalFolder(
                    folder,
                    FileChannel.open(PrivateFiles.createFile(folder.resolve("lock")), StandardOpenOption.WRITE));
            made.lock.lock();
            WholeFiles.syncFolder(place);
            return made;
        } catch (IOException failure) {
            OURS.remove(folder);
            throw failure;
        }
    }

    /** Whether no window is using it. It takes only a shared lock, so that asking never looks like use. */
    static synchronized boolean isUnused(Path folder) throws IOException {
        if (OURS.contains(folder)) {
            return false;
        }
        try (FileChannel channel = FileChannel.open(folder.resolve("lock"))) {
            return canShare(channel);
        }
    }

    /** Empty if it is in use. */
    static synchronized Optional<JournalFolder> claim(Path folder) throws IOException {
        if (OURS.contains(folder)) {
            return Optional.empty();
        }
        FileChannel channel =
                FileChannel.open(folder.resolve("lock"), StandardOpenOption.READ, StandardOpenOption.WRITE);
        boolean locked = false;
        try {
            Instant end = Instant.now().plus(LONGEST_WAIT);
            while (channel.tryLock() == null) {
                if (!canShare(channel) || Instant.now().isAfter(end)) {
                    return Optional.empty();
                }
                LockSupport.parkNanos(RETRY_PAUSE.toNanos());
            }
            locked = true;
            OURS.add(folder);
            return Optional.of(new JournalFolder(folder, channel));
        } finally {
            if (!locked) {
                channel.close();
            }
        }
    }

    private static boolean canShare(FileChannel channel) throws IOException {
        try (FileLock shared = channel.tryLock(0, Long.MAX_VALUE, true)) {
            return shared != null;
        }
    }

    static LogFile logIn(Path folder) {
        return new LogFile(folder.resolve("edits.log"));
    }

    LogFile log() {
        return logIn(folder);
    }

    Path copyOf(int source) {
        return folder.resolve("source-" + source + ".pdf");
    }

    /** Links or copies a source's private copy into the journal. It appears under its name only when it is whole. */
    void keep(int source, Path privateCopy) throws IOException {
        Path part = folder.resolve("copying-" + source + ".part");
        try {
            Files.deleteIfExists(part);
            if (!link(part, privateCopy)) {
                Files.copy(privateCopy, part);
            }
            PrivateFiles.restrict(part);
            try (FileChannel written = FileChannel.open(part, StandardOpenOption.WRITE)) {
                written.force(true);
            }
            synchronized (this) {
                if (!closed) {
                    Files.move(part, copyOf(source), StandardCopyOption.ATOMIC_MOVE);
                }
            }
        } finally {
            Files.deleteIfExists(part);
        }
    }

    /** Call it only once the log no longer needs the other copies. */
    void dropCopiesBut(Set<Integer> sources) throws IOException {
        Set<Path> needed = sources.stream().map(this::copyOf).collect(Collectors.toSet());
        try (DirectoryStream<Path> copies = Files.newDirectoryStream(folder, "source-*.pdf")) {
            for (Path copy : copies) {
                if (!needed.contains(copy)) {
                    Files.deleteIfExists(copy);
                }
            }
        }
    }

    synchronized boolean isClosed() {
        return closed;
    }

    Path path() {
        return folder;
    }

    /** The log goes first: a folder without one is no journal, so a crash halfway leaves nothing to recover. */
    void delete() throws IOException {
        log().delete();
        close();
        // A copy that is being made may slip one more file in.
        while (Files.exists(folder)) {
            try (Stream<Path> files = Files.list(folder)) {
                for (Path file : files.toList()) {
                    Files.deleteIfExists(file);
                }
                Files.deleteIfExists(folder);
            } catch (NoSuchFileException | DirectoryNotEmptyException meanwhile) {
                // The next round sees what is left.
            }
        }
    }

    /** Frees the lock, and leaves the journal to whoever opens its file next. */
    @Override
    public synchronized void close() throws IOException {
        if (!closed) {
            closed = true;
            lock.close();
            OURS.remove(folder);
        }
    }

    /** Never on Windows, which can neither rename nor delete a link to a file that an engine has open. */
    private static boolean link(Path link, Path file) {
        try {
            if (link.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.createLink(link, file);
                return true;
            }
            return false;
        } catch (IOException | UnsupportedOperationException otherDisk) {
            return false;
        }
    }
}
