package dev.riffle.document;

import dev.riffle.async.Outcome;
import dev.riffle.document.state.DocumentEvent.Cause;
import dev.riffle.document.state.DocumentState.Failed;
import dev.riffle.document.state.DocumentState.Ready;
import dev.riffle.document.state.DocumentState.Reloading;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.system.FileStamp;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Decides when a document reads its file again. A reload that is wanted waits for as long as it would lose work: while
 * there are unsaved edits, or a save is under way.
 */
final class Reloader {
    private final Document document;
    private final Loader loader;
    private boolean wanted;

    Reloader(Document document, Loader loader) {
        this.document = document;
        this.loader = loader;
    }

    void requestByUser() {
        request(true);
    }

    /** The file on disk has another size or time. */
    void fileChanged() {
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
        document.context().mailbox().post(() -> startIfFree(byUser));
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
        document.context().computing().run(compared::stampIfUnchanged, accept, reason -> {});
    }

    private void startIfFree(boolean byUser) {
        if (wanted && document.state() instanceof Failed && !document.hasUnsavedEdits()) {
            wanted = false;
            document.load(Optional.empty());
        } else if (wanted && document.state() instanceof Ready && losesNoWork(byUser)) {
            wanted = false;
            WorkingCopy from = document.workingCopy();
            document.enter(new Reloading());
            loader.reload(outcome -> finish(from, outcome));
        }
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
                document.context()
                        .jobs()
                        .files()
                        .hold(succeeded.value().contents())
                        .close();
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
