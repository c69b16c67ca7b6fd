package dev.riffle.document.recovery;

import static java.util.Objects.requireNonNull;

import dev.riffle.async.UiLoop;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.engine.Engine;
import dev.riffle.engine.Source;
import dev.riffle.engine.Supervision;
import dev.riffle.jobs.BackgroundQueue;
import dev.riffle.jobs.Reasons;
import dev.riffle.model.PdfException;
import dev.riffle.system.Trace;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * A document's recovery journal. It follows the working copy onto the disk, and brings back that of a run that ended
 * with unsaved edits. The log has a thread of its own, so that no edit waits for the copy of a large file.
 */
public final class Journal {
    /** Edits cannot be written down at present, or can again. The reason completes "…: ". */
    public record Trouble(Optional<String> reason) implements DocumentEvent {}

    /** What a file's opening found. */
    public sealed interface Found extends DocumentEvent {}

    public record Nothing() implements Found {}

    public record Recovered(WorkingCopy copy) implements Found {}

    /** The journal stays on disk until it is discarded. */
    public record Unrecoverable(String reason) implements Found {}

    private static final Duration LONGEST_COPYING = Duration.ofSeconds(10);

    private final Journals journals;
    private final DocumentContext context;
    private final JournalWriter writer;
    private final BackgroundQueue logging;
    private final BackgroundQueue copying;
    private final BackgroundQueue copyingLarge;

    /** Only the latest matters, since each has the whole history. */
    private final AtomicReference<@Nullable WorkingCopy> unwritten = new AtomicReference<>();

    private final AtomicReference<@Nullable JournalFolder> unrecoverable = new AtomicReference<>();

    /** Only the log's thread uses these two. */
    private @Nullable JournalFolder filled;

    private int filesCopied;

    private boolean inUse;
    private boolean troubled;

    public Journal(Journals journals, DocumentContext context, UiLoop ui) {
        this.journals = journals;
        this.context = context;
        this.writer = new JournalWriter(journals);
        this.logging = new BackgroundQueue("journal", ui);
        this.copying = new BackgroundQueue("journal copies", ui);
        this.copyingLarge = new BackgroundQueue("large copies", ui);
    }

    /** Runs on a worker, before the file is first opened. */
    public Found recover(Path file, List<String> passwords, Engine engine, Supervision terms)
            throws IOException, PasswordNeeded {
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
            return new Recovered(copy.get());
        } catch (IOException | PdfException failure) {
            folder.close();
            unrecoverable.set(folder);
            return new Unrecoverable(Reasons.of(failure));
        } catch (PasswordNeeded | RuntimeException notNow) {
            folder.close();
            throw notNow;
        }
    }

    public boolean hasUnrecoverable() {
        return unrecoverable.get() != null;
    }

    /** Removes the journal that was found {@link Unrecoverable}. */
    public void discardUnrecoverable() {
        JournalFolder folder = unrecoverable.getAndSet(null);
        if (folder != null) {
            logging.run(
                    () -> {
                        folder.delete();
                        return true;
                    },
                    done -> {},
                    this::report);
        }
    }

    /** Call it with every new working copy. */
    public void follow(WorkingCopy copy) {
        // A document that is only read never costs a thread.
        inUse |= copy.hasUnsavedEdits();
        if (inUse && unwritten.getAndSet(copy) == null) {
            logging.run(this::writeLatest, written -> reportSuccess(), this::report);
        }
    }

    /** Completes once the last working copy is on disk with its ordinary files, or its journal is gone. The files must stay until then. */
    public CompletableFuture<Boolean> close() {
        copyingLarge.close();
        return logging.runLast(() -> {
            copying.finish(LONGEST_COPYING);
            writer.close();
            return true;
        });
    }

    /** Runs on the log's thread. */
    private boolean writeLatest() throws IOException {
        WorkingCopy latest = requireNonNull(unwritten.getAndSet(null));
        writer.write(latest).ifPresent(folder -> {
            filesCopied = folder.equals(filled) ? filesCopied : 0;
            filled = folder;
            for (; filesCopied < latest.files().size(); filesCopied++) {
                copy(folder, filesCopied, latest.files().get(filesCopied).source());
            }
        });
        return true;
    }

    private void reportSuccess() {
        if (troubled) {
            troubled = false;
            context.events().publish(new Trouble(Optional.empty()));
        }
    }

    /** Without its copy, a journal is still good for as long as the file itself stays as it is. */
    private void copy(JournalFolder folder, int number, Source source) {
        (source.isCopy() ? copying : copyingLarge).run(() -> {
            try {
                folder.keep(number, source.secure());
            } catch (IOException | CancellationException failure) {
                Trace.say("no copy of " + source.file() + " in the recovery journal: " + failure.getMessage());
            }
        });
    }

    private void report(String reason) {
        troubled = true;
        context.events().publish(new Trouble(Optional.of(reason)));
    }
}
