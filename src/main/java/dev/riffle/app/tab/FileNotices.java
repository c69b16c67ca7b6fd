package dev.riffle.app.tab;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.app.actions.Action;
import dev.riffle.app.dialogs.Dialogs;
import dev.riffle.document.Document;
import dev.riffle.document.recovery.Journal;
import dev.riffle.document.save.SaveCheck;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.SavedFile;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.model.Sentences;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The status lines that say how a tab's file stands. Each stays for as long as it is true, or until it is dismissed. */
final class FileNotices {
    private enum Subject {
        STALE,
        REMARKS,
        UNSAVABLE,
        RECOVERED,
        UNRECOVERED,
        JOURNAL
    }

    private final Document document;
    private final StatusArea area;
    private final Dialogs dialogs;
    private final Map<Subject, StatusLine> lines = new EnumMap<>(Subject.class);

    FileNotices(Document document, StatusArea area, Dialogs dialogs, Runnable saveAs) {
        this.document = document;
        this.area = area;
        this.dialogs = dialogs;
        document.on(Journal.Recovered.class, recovered -> showRecovered(recovered, saveAs));
        document.on(Journal.Unrecoverable.class, lost -> showUnrecoverable(lost.reason()));
        document.on(Journal.Trouble.class, trouble -> {
            remove(Subject.JOURNAL);
            trouble.reason()
                    .ifPresent(reason -> add(
                                    Subject.JOURNAL,
                                    "Your edits would not survive a crash, so save them soon. They could not be written down: "
                                            + reason + ".")
                            .warn());
        });
        document.on(DocumentEvent.FileChanged.class, changed -> {
            dropWhatIsOver();
            showStaleness();
        });
        document.on(SaveCheck.Verdict.class, verdict -> {
            remove(Subject.UNSAVABLE);
            verdict.obstacle()
                    .ifPresent(reason -> add(
                                    Subject.UNSAVABLE,
                                    "Edits to " + document.name() + " cannot be saved: " + reason + ".")
                            .warn());
        });

        document.on(DocumentEvent.Edited.class, edited -> followEdits(edited.before()));
        document.on(DocumentEvent.PagesChanged.class, changed -> {
            if (changed.cause().isNewVersion()) {
                followEdits(changed.before());
                showRemarks();
            }
        });
    }

    private void followEdits(WorkingCopy before) {
        dropWhatIsOver();
        if (document.hasUnsavedEdits() != before.hasUnsavedEdits()) {
            showStaleness();
        }
    }

    private void showRemarks() {
        remove(Subject.REMARKS);
        List<String> remarks = document.workingCopy().original().remarks();
        if (!remarks.isEmpty()) {
            add(
                    Subject.REMARKS,
                    remarks.stream()
                            .map(remark -> Sentences.of(remark.replaceFirst("^it ", "this file ")))
                            .collect(Collectors.joining(" ")));
        }
    }

    private void showRecovered(Journal.Recovered recovered, Runnable saveAs) {
        SavedFile saved = recovered.copy().saved();
        boolean changed = saved.stamp().isEmpty();
        StatusLine line = add(
                Subject.RECOVERED,
                "Your unsaved edits are back."
                        + (saved.isGone()
                                ? " The file is gone, so this may be its only copy."
                                : changed
                                        ? " The file has changed since, and this is the version that you edited."
                                        : "")
                        + (recovered.othersWait()
                                ? " Earlier edits to it are waiting too, and come back when you next open it."
                                : ""));
        if (changed) {
            line.offer("Save as…", saveAs);
        }
        line.offer("Discard them", () -> confirmDiscarding(document, dialogs, document::discardEdits));
    }

    private void showUnrecoverable(String reason) {
        StatusLine line =
                add(Subject.UNRECOVERED, "Unsaved edits to this file could not be brought back: " + reason + ".");
        line.warn();
        line.offer(
                "Discard them",
                () -> confirmDiscarding(document, dialogs, () -> {
                    document.journal().discardUnrecoverable();
                    remove(Subject.UNRECOVERED);
                }));
    }

    static void confirmDiscarding(Document document, Dialogs dialogs, Runnable discard) {
        dialogs.confirm(
                "Discard the unsaved edits to " + document.name() + "?", "This cannot be undone.", "Discard", discard);
    }

    private void dropWhatIsOver() {
        if (!document.hasUnsavedEdits()) {
            remove(Subject.RECOVERED);
        }
    }

    private void showStaleness() {
        remove(Subject.STALE);
        if (lines.containsKey(Subject.RECOVERED)
                && document.workingCopy().saved().stamp().isEmpty()) {
            // That notice says so already.
            return;
        }
        if (document.reloader().isStale() && document.hasUnsavedEdits()) {
            add(
                    Subject.STALE,
                    document.reloader().isGone()
                            ? "The file is gone from its folder. Saving puts it back, with your edits."
                            : "The file has changed on disk. Your edits are to the version before.");
        } else if (document.reloader().isStale()
                && !document.reloader().isGone()
                && document.workingCopy().history().canRedo()) {
            String text = "The file has changed on disk. Reading it again ends what you can redo.";
            add(Subject.STALE, text).show(text, "Reload", Action.RESUME, document::resumeAll);
        } else if (document.reloader().isStale()) {
            String text = "The file is gone, or its new version cannot be read. This is the last good one.";
            add(Subject.STALE, text).show(text, "Try again", Action.RESUME, document::resumeAll);
        }
    }

    @CanIgnoreReturnValue
    private StatusLine add(Subject subject, String text) {
        StatusLine line = new StatusLine();
        line.show(text, "Dismiss", () -> remove(subject));
        remove(subject);
        lines.put(subject, line);
        area.getChildren().add(line);
        return line;
    }

    private void remove(Subject subject) {
        area.getChildren().remove(lines.remove(subject));
    }
}
