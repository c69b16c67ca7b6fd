package dev.riffle.document.recovery;

import dev.riffle.async.CancelToken;
import dev.riffle.async.Cancellation.Reason;
import dev.riffle.async.Registration;
import dev.riffle.async.UiLoop;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.engine.Engine;
import dev.riffle.engine.Source;
import dev.riffle.engine.Supervision;
import dev.riffle.jobs.BackgroundQueue;
import dev.riffle.jobs.OpenFile;
import dev.riffle.jobs.Reasons;
import dev.riffle.model.Fault;
import dev.riffle.model.PdfException;
import dev.riffle.system.Links;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * A document's recovery journal. It follows the working copy onto the disk, and brings back that of a run that ended
 * with unsaved edits. The log, the copies and the large copies have a thread each, so that none waits for a slower one.
 */
public final class Journal {
    /** Why the present edits would not survive a crash. Empty once they would again. */
    public record Trouble(Optional<String> reason) implements DocumentEvent {}

    /** What a file's opening found. */
    public sealed interface Found {}

    public record Nothing() implements Found {}

    /** Another window, or another run, may have left other edits to the same file. */
    public record Recovered(WorkingCopy copy, boolean othersWait) implements Found, DocumentEvent {}

    /** The journal stays on disk until it is discarded. */
    public record Unrecoverable(String reason) implements Found, DocumentEvent {}

    private enum Part {
        LOG,
        COPIES,
        LARGE_COPIES
    }

    /**
     * A working copy that has been logged, and the folder for copies of its files. There is none without unsaved edits.
     */
    private record Logged(WorkingCopy copy, Optional<JournalFolder> folder) {}

    private static final Duration LONGEST_COPYING = Duration.ofSeconds(10);
    private static final Duration RETRY_PAUSE = Duration.ofSeconds(5);

    /**
     * The faults that make a journal unrecoverable. Any other may be temporary, so the opening fails rather than go on
     * without the edits.
     */
    private static final Set<Fault> LASTING = Set.of(Fault.UNREADABLE, Fault.DAMAGED);

    private final Journals journals;
    private final DocumentContext context;
    private final JournalWriter writer;
    private final BackgroundQueue logQueue;
    private final BackgroundQueue copyQueue;
    private final BackgroundQueue largeCopyQueue;
    private final LatestWork<WorkingCopy> log;
    private final LatestWork<Logged> copies;
    private final LatestWork<Logged> largeCopies;
    private final CancelToken closed = new CancelToken();
    private final Map<Part, String> troubles = new EnumMap<>(Part.class);
    private volatile @Nullable Path unrecoverable;
    private Registration retry = Registration.NONE;

    public Journal(Journals journals, DocumentContext context, UiLoop ui) {
        this.journals = journals;
        this.context = context;
        writer = new JournalWriter(journals);
        logQueue = new BackgroundQueue("journal", ui);
        copyQueue = new BackgroundQueue("journal copies", ui);
        largeCopyQueue = new BackgroundQueue("large copies", ui);
        copies = new LatestWork<>(copyQueue, logged -> copy(logged, false), fault -> note(Part.COPIES, fault));
        largeCopies =
                new LatestWork<>(largeCopyQueue, logged -> copy(logged, true), fault -> note(Part.LARGE_COPIES, fault));
        log = new LatestWork<>(logQueue, this::write, fault -> note(Part.LOG, fault));
    }

    /** Runs on a worker, before the file is first opened. */
    public Found recover(Path file, List<String> passwords, Engine engine, Supervision terms)
            throws IOException, PdfException, PasswordNeeded {
        unrecoverable = null;
        Optional<JournalFolder> claimed = journals.claimFor(file);
        if (claimed.isEmpty()) {
            return new Nothing();
        }
        JournalFolder folder = claimed.get();
        try {
            Optional<WorkingCopy> copy =
                    new Replay(folder, passwords, context.jobs().files(), engine, terms).of(file);
            if (copy.isEmpty()) {
                folder.delete();
                return recover(file, passwords, engine, terms);
            }
            writer.adopt(folder, copy.get());
            return new Recovered(copy.get(), journals.waiting().contains(Links.resolved(file)));
        } catch (IOException | PdfException | PasswordNeeded | RuntimeException failure) {
            folder.close();
            unrecoverable = failure instanceof PasswordNeeded ? folder.path() : null;
            if (failure instanceof IOException
                    || (failure instanceof PdfException refused && LASTING.contains(refused.fault()))) {
                unrecoverable = folder.path();
                return new Unrecoverable(Reasons.of(failure));
            }
            throw failure;
        }
    }

    public boolean hasUnrecoverable() {
        return unrecoverable != null;
    }

    /** Removes the journal that was found {@link Unrecoverable}, or that needs a password. If that fails, the next opening finds it again. */
    public void discardUnrecoverable() {
        Path folder = unrecoverable;
        unrecoverable = null;
        if (folder != null) {
            logQueue.run(() -> journals.discard(folder), reason -> {});
        }
    }

    /** Call it with every new working copy. */
    public void follow(WorkingCopy copy) {
        // A document that is only read never costs a thread.
        if (copy.hasUnsavedEdits() && !journals.equals(Journals.NONE)) {
            journals.inUse.add(this);
        }
        if (journals.inUse.contains(this)) {
            log.offer(copy);
        }
    }

    /** Completes once the last working copy is on disk with its ordinary files, or its journal is gone. The files must stay until then. */
    public CompletableFuture<Boolean> close() {
        closed.cancel(Reason.SHUTDOWN, "the document was closed");
        largeCopyQueue.close();
        return logQueue.runLast(() -> {
            try {
                copyQueue.finish(LONGEST_COPYING);
                writer.close();
                return true;
            } finally {
                journals.inUse.remove(this);
            }
        });
    }

    /** Completes once all that it has been given so far is on disk, with its ordinary files. */
    CompletableFuture<Boolean> written() {
        return logQueue.runLast(() -> true).thenCompose(logged -> copyQueue.runLast(() -> true));
    }

    private void write(WorkingCopy copy) throws IOException {
        Logged logged = new Logged(copy, writer.write(copy));
        copies.offer(logged);
        largeCopies.offer(logged);
    }

    /**
     * Copies the files into the journal. Without its copy, a file that changes later would take the edits with it.
     */
    private void copy(Logged logged, boolean large) throws IOException {
        for (Map.Entry<Integer, OpenFile> file : logged.copy().files().entrySet()) {
            Source source = file.getValue().source();
            JournalFolder folder = logged.folder().orElse(null);
            if (folder != null
                    && (source.stamp().size() > Source.LARGEST_COPY_BYTES) == large
                    && !Files.exists(folder.copyOf(file.getKey()))) {
                try {
                    folder.keep(file.getKey(), source.secure(large ? closed : new CancelToken()));
                } catch (IOException | CancellationException failure) {
                    if (!(failure instanceof CancellationException) && !folder.isClosed()) {
                        throw new IOException(
                                "there is no copy of " + file.getValue().name() + ", since " + Reasons.of(failure),
                                failure);
                    }
                }
            }
        }
    }

    private void note(Part part, Optional<String> fault) {
        Optional<String> before = troubles.values().stream().findFirst();
        fault.ifPresentOrElse(reason -> troubles.put(part, reason), () -> troubles.remove(part));
        Optional<String> now = troubles.values().stream().findFirst();
        if (!now.equals(before)) {
            context.events().publish(new Trouble(now));
        }
        if (fault.isPresent()) {
            retry.close();
            retry = context.mailbox()
                    .postAfter(RETRY_PAUSE, () -> follow(context.copy().get()));
        }
    }
}
