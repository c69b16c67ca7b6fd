package dev.riffle.document;

import dev.riffle.async.Outcome;
import dev.riffle.async.UiLoop;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.DocumentEvent.Cause;
import dev.riffle.document.state.DocumentState.Failed;
import dev.riffle.document.state.DocumentState.Ready;
import dev.riffle.document.state.DocumentState.Reloading;
import dev.riffle.document.state.Milestone;
import dev.riffle.document.state.Operation;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.engine.Source;
import dev.riffle.jobs.EngineWork;
import dev.riffle.jobs.Job;
import dev.riffle.jobs.OpenFile;
import dev.riffle.jobs.Rank;
import dev.riffle.model.Fault;
import dev.riffle.model.PdfException;
import dev.riffle.system.FileStamp;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Watches a document's file, and reads it again. A reload that is wanted waits for as long as it would lose work: while
 * there are unsaved edits, or a save is under way.
 */
public final class Reloader {
    /** Nobody may be watching a reload, and so nobody would stop one that hangs. */
    private static final Duration LONGEST_RELOAD = Duration.ofMinutes(1);

    private final Document document;
    private final DocumentContext context;
    private final FileWatch watch;
    private boolean wanted;

    /** Whether the next version is accepted even if it is damaged, or looks half written. */
    private boolean trusting;

    Reloader(Document document, UiLoop ui) {
        this.document = document;
        this.context = document.context();
        this.watch = new FileWatch(
                document.workingCopy().saved(),
                ui,
                this::fileChanged,
                () -> context.events().publish(new DocumentEvent.FileChanged()));
        document.when(Milestone.SIZED, this::tryAgainSoon);
    }

    /** Whether, for a few seconds, the file on disk has been gone or has differed from the version on show. */
    public boolean isStale() {
        return watch.isStale();
    }

    public boolean isGone() {
        return watch.isGone();
    }

    /** Reads the file again, also after it failed to open. That waits while there are unsaved edits, or a save. */
    public void reload() {
        request(true);
    }

    /** Tries again to open a file that failed to. A file that has changed is read as it is. */
    void resume() {
        trusting |= isStale();
        if (isStale() || document.state() instanceof Failed) {
            reload();
        }
    }

    FileWatch watch() {
        return watch;
    }

    /** The file on disk has another size or time. */
    private void fileChanged() {
        if (document.hasUnsavedEdits()) {
            document.saveCheck().lookForLostBytes();
            acceptStampIfUnchanged();
        }
        request(false);
    }

    /** Call it when the working copy has changed, since a waiting reload may now be free to start. */
    void tryAgainSoon() {
        if (wanted) {
            request(false);
        }
    }

    void startIfFree() {
        startIfFree(false);
    }

    void cancel() {
        wanted = false;
    }

    private void request(boolean byUser) {
        wanted = true;
        context.mailbox().post(() -> startIfFree(byUser));
    }

    /** Unsaved edits hold the reload back, so the bytes are compared instead. A new time alone is no change. */
    private void acceptStampIfUnchanged() {
        WorkingCopy compared = document.workingCopy();
        Consumer<Optional<FileStamp>> accept = stamp -> {
            WorkingCopy now = document.workingCopy();
            if (stamp.isPresent() && now.saved().equals(compared.saved()) && !isSaving()) {
                document.moveTo(now.with(now.saved().stamped(stamp)), Cause.EDITED);
            }
        };
        context.computing().run(compared::stampIfUnchanged, accept, reason -> {});
    }

    private void startIfFree(boolean byUser) {
        if (wanted && document.state() instanceof Failed) {
            wanted = false;
            document.opener().tryAgain();
        } else if (wanted
                && document.state() instanceof Ready
                && document.hasReached(Milestone.SIZED)
                && losesNoWork(byUser)) {
            wanted = false;
            WorkingCopy from = document.workingCopy();
            document.enter(new Reloading());
            // In whichever engine is free soonest: the viewer's may be stuck on a page of the old version.
            Job.Plan plan = Job.Plan.onFile("reload", Rank.OPENING).within(LONGEST_RELOAD);
            context.operations().run(Operation.Kind.RELOAD, plan, reading(from), outcome -> finish(from, outcome));
            trusting = false;
        }
    }

    private EngineWork<WorkingCopy> reading(WorkingCopy from) {
        Source last = from.original().source();
        Path file = from.saved().path();
        OpenFile.Condition shown = from.original().condition();
        boolean mustBeSound = last.isWhole() && shown == OpenFile.Condition.SOUND && !trusting;
        boolean mustBeComplete = shown != OpenFile.Condition.INCOMPLETE && !trusting;
        return (engine, terms) -> {
            OpenFile next = context.jobs().files().open(engine, file, from.savedPassword(), mustBeSound, terms);
            if (mustBeComplete && next.condition() == OpenFile.Condition.INCOMPLETE) {
                context.jobs().files().abandon(next);
                throw new PdfException(Fault.DAMAGED, "it is incomplete");
            }
            return WorkingCopy.of(file, next.withHints(engine, terms));
        };
    }

    /** A reload drops what could be redone. One undo too many must not cost those edits, so only the user may. */
    private boolean losesNoWork(boolean byUser) {
        return !document.hasUnsavedEdits()
                && !isSaving()
                && (byUser || !document.workingCopy().history().canRedo());
    }

    /** The last good version stays if the reload failed, or if the document was edited or saved meanwhile. */
    private void finish(WorkingCopy from, Outcome<WorkingCopy> outcome) {
        if (outcome instanceof Outcome.Succeeded<WorkingCopy> succeeded) {
            WorkingCopy now = document.workingCopy();
            if (now.equals(from) && !isSaving()) {
                document.moveTo(succeeded.value(), Cause.RELOADED);
            } else {
                // A file is closed when its last hold ends, so this discards the version that was just read.
                context.jobs().files().hold(succeeded.value().contents()).close();
                wanted |= now.saved().equals(from.saved());
            }
        }
        document.enter(new Ready());
        startIfFree();
    }

    private boolean isSaving() {
        return document.saver().isBusy();
    }
}
