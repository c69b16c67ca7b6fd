package dev.riffle.document.recovery;

import dev.riffle.system.Links;
import dev.riffle.system.Trace;
import dev.riffle.system.UserFolders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The folder of a user's recovery journals. */
public final class Journals {

    private record Found(Path folder, Header header, Instant edited) {}

    /** For a program whose edits need not outlast it. */
    public static final Journals NONE = new Journals(Optional.empty());

    /** A folder without a log is being made, unless it is this old. */
    private static final Duration ABANDONED = Duration.ofMinutes(10);

    private static final Duration LONGEST_WRITING = Duration.ofSeconds(20);

    private final Optional<Path> place;

    /** Those of this program that may have something left to write. */
    final Set<Journal> inUse = ConcurrentHashMap.newKeySet();

    private Journals(Optional<Path> place) {
        this.place = place;
    }

    public static Journals in(Path place) {
        return new Journals(Optional.of(place.toAbsolutePath()));
    }

    public static Journals ofUser() {
        return in(UserFolders.data().resolve("recovery"));
    }

    /** The documents that have unsaved edits from a run that has ended, the latest first. It does I/O. */
    public List<Path> waiting() {
        Set<Path> files = new LinkedHashSet<>();
        for (Found found : all()) {
            try {
                if (JournalFolder.isUnused(found.folder())) {
                    files.add(found.header().file());
                }
            } catch (IOException goneMeanwhile) {
                // Then nothing is waiting there.
            }
        }
        return List.copyOf(files);
    }

    /** Waits until all edits so far are on disk, for a program that is ending. It needs no UI thread. */
    public void awaitWritten() {
        CompletableFuture.allOf(inUse.stream().map(Journal::written).toArray(CompletableFuture<?>[]::new))
                .exceptionally(failed -> null)
                .completeOnTimeout(null, LONGEST_WRITING.toSeconds(), TimeUnit.SECONDS)
                .join();
    }

    JournalFolder create() throws IOException {
        return JournalFolder.createIn(place.orElseThrow(() -> new IOException("this program keeps no journal")));
    }

    /** The latest journal of a file that no window is using. */
    Optional<JournalFolder> claimFor(Path file) {
        for (Found found : all()) {
            try {
                Optional<JournalFolder> unused = found.header().file().equals(Links.resolved(file))
                        ? JournalFolder.claim(found.folder())
                        : Optional.empty();
                if (unused.isPresent()) {
                    return unused;
                }
            } catch (IOException goneMeanwhile) {
                // An older one may still be there.
            }
        }
        return Optional.empty();
    }

    /** Deletes a journal, unless a window has claimed it. */
    void discard(Path folder) throws IOException {
        Optional<JournalFolder> unused = JournalFolder.claim(folder);
        if (unused.isPresent()) {
            unused.get().delete();
        }
    }

    private List<Found> all() {
        if (place.filter(Files::isDirectory).isEmpty()) {
            return List.of();
        }
        try (Stream<Path> folders = Files.list(place.get())) {
            return folders.flatMap(folder -> read(folder).stream())
                    .sorted(Comparator.comparing(Found::edited).reversed())
                    .toList();
        } catch (IOException | UncheckedIOException unreadable) {
            Trace.say("cannot look for recovery journals: " + unreadable);
            return List.of();
        }
    }

    private Optional<Found> read(Path folder) {
        LogFile log = JournalFolder.logIn(folder);
        try {
            Instant edited = log.modified();
            return log.read(1).stream().findFirst().map(line -> new Found(folder, Header.parse(line), edited));
        } catch (NoSuchFileException neverWritten) {
            tidyAway(folder);
            return Optional.empty();
        } catch (IOException | RuntimeException unreadable) {
            Trace.say("cannot read the recovery journal in " + folder + ": " + unreadable);
            return Optional.empty();
        }
    }

    /** A run that was killed while it made or removed a journal may have left copies of documents. */
    private void tidyAway(Path folder) {
        try {
            if (Files.getLastModifiedTime(folder)
                    .toInstant()
                    .isBefore(Instant.now().minus(ABANDONED))) {
                discard(folder);
            }
        } catch (IOException noJournal) {
            // It is not ours to remove.
        }
    }
}
