package dev.riffle.app.tab;

import dev.riffle.app.actions.Action;
import dev.riffle.app.dialogs.Dialogs;
import dev.riffle.app.tab.StatusArea.Subject;
import dev.riffle.document.Document;
import dev.riffle.document.recovery.Journal;
import dev.riffle.document.save.SaveCheck;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.Milestone;
import dev.riffle.document.state.SavedFile;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.model.Sentences;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;

/** The status lines that say how a tab's file stands. Each stays for as long as it is true, or until it is dismissed. */
final class FileNotices {

    private static final Duration QUIET_SIZING = Duration.ofSeconds(1);

    private final Document document;
    private final StatusArea area;
    private final Dialogs dialogs;

    FileNotices(Document document, StatusArea area, Dialogs dialogs, Runnable saveAs) {
        this.document = document;
        this.area = area;
        this.dialogs = dialogs;
        document.on(Journal.Recovered.class, recovered -> showRecovered(recovered, saveAs));
        document.on(Journal.Unrecoverable.class, lost -> showUnrecoverable(lost.reason()));
        document.on(Journal.Trouble.class, trouble -> {
            area.remove(Subject.JOURNAL);
            trouble.reason()
                    .ifPresent(reason -> area.notice(
                                    Subject.JOURNAL,
                                    "Crash recovery may not work, so save your changes soon: " + reason + ".")
                            .warn());
        });
        document.on(DocumentEvent.FileChanged.class, changed -> {
            dropWhatIsOver();
            showStaleness();
        });
        document.on(SaveCheck.Verdict.class, verdict -> {
            area.remove(Subject.UNSAVABLE);
            verdict.obstacle()
                    .ifPresent(reason -> area.notice(
                                    Subject.UNSAVABLE,
                                    "Changes to " + document.name() + " cannot be saved: " + reason + ".")
                            .warn());
        });

        document.when(Milestone.OPENED, () -> document.context().mailbox().postAfter(QUIET_SIZING, this::showSizing));
        document.on(DocumentEvent.Edited.class, edited -> followEdits(edited.before()));
        document.on(DocumentEvent.PagesChanged.class, changed -> {
            if (changed.cause().isNewVersion()) {
                followEdits(changed.before());
                showRemarks();
            }
        });
    }

    private void showSizing() {
        if (!document.hasReached(Milestone.SIZED)) {
            area.notice(Subject.SIZES, "Loading pages…");
            document.when(Milestone.SIZED, () -> area.remove(Subject.SIZES));
        }
    }

    private void followEdits(WorkingCopy before) {
        dropWhatIsOver();
        if (document.hasUnsavedEdits() != before.hasUnsavedEdits()) {
            showStaleness();
        }
    }

    private void showRemarks() {
        area.remove(Subject.REMARKS);
        List<String> remarks = document.workingCopy().original().remarks();
        if (!remarks.isEmpty()) {
            area.notice(
                    Subject.REMARKS,
                    remarks.stream()
                            .map(remark -> Sentences.of(remark.replaceFirst("^it ", "this file ")))
                            .collect(Collectors.joining(" ")));
        }
    }

    private void showRecovered(Journal.Recovered recovered, Runnable saveAs) {
        SavedFile saved = recovered.copy().saved();
        boolean changed = saved.stamp().isEmpty();
        StatusLine line = area.notice(
                Subject.RECOVERED,
                "Your unsaved changes have been recovered."
                        + (document.hasNoFile()
                                ? ""
                                : saved.isGone()
                                        ? " The file is gone, so this may be its only copy."
                                        : changed
                                                ? " The file has changed since, and this is the version that you edited."
                                                : "")
                        + (recovered.othersWait()
                                ? " Older unsaved changes will be recovered when you next open it."
                                : ""));
        if (changed) {
            line.offer("Save as…", saveAs);
        }
        line.offer("Discard changes", () -> confirmDiscarding(document, dialogs, document::discardEdits));
    }

    private void showUnrecoverable(String reason) {
        StatusLine line =
                area.notice(Subject.UNRECOVERED, "Could not recover the unsaved changes to this file: " + reason + ".");
        line.warn();
        line.offer(
                "Discard changes",
                () -> confirmDiscarding(document, dialogs, () -> {
                    document.journal().discardUnrecoverable();
                    area.remove(Subject.UNRECOVERED);
                }));
    }

    static void confirmDiscarding(Document document, Dialogs dialogs, Runnable discard) {
        dialogs.confirm(
                "Discard unsaved changes to " + document.name() + "?", "This cannot be undone.", "Discard", discard);
    }

    private void dropWhatIsOver() {
        if (!document.hasUnsavedEdits()) {
            area.remove(Subject.RECOVERED);
        }
    }

    private void showStaleness() {
        area.remove(Subject.STALE);
        if (document.hasNoFile()) {
            return;
        }
        if (area.has(Subject.RECOVERED)
                && document.workingCopy().saved().stamp().isEmpty()) {
            // That notice says so already.
            return;
        }
        if (document.reloader().isStale() && document.hasUnsavedEdits()) {
            area.notice(
                    Subject.STALE,
                    document.reloader().isGone()
                            ? "The file has been moved or deleted. Save to restore it, with your changes."
                            : "The file has changed on disk. You are editing the previous version.");
        } else if (document.reloader().isStale()
                && !document.reloader().isGone()
                && document.workingCopy().history().canRedo()) {
            String text = "The file has changed on disk. Reloading clears the redo history.";
            area.notice(Subject.STALE, text).show(text, "Reload", Action.RESUME, document::resumeAll);
        } else if (document.reloader().isStale()) {
            String text = "The file is missing or cannot be read. Showing the last version that opened.";
            area.notice(Subject.STALE, text).show(text, "Try again", Action.RESUME, document::resumeAll);
        }
    }
}
