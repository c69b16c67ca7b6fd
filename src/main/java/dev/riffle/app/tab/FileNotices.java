package dev.riffle.app.tab;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.app.actions.Action;
import dev.riffle.document.Document;
import dev.riffle.document.save.SaveCheck;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.model.DocumentInfo;
import java.util.EnumMap;
import java.util.Map;

/** The status lines that say how a tab's file stands. Each stays for as long as it is true, or until it is dismissed. */
final class FileNotices {
    private enum Subject {
        STALE,
        UNSAVABLE
    }

    private final Document document;
    private final StatusArea area;
    private final Map<Subject, StatusLine> lines = new EnumMap<>(Subject.class);

    FileNotices(Document document, StatusArea area) {
        this.document = document;
        this.area = area;
        document.on(DocumentEvent.FileChanged.class, changed -> showStaleness());
        document.on(SaveCheck.Verdict.class, verdict -> {
            remove(Subject.UNSAVABLE);
            verdict.obstacle()
                    .ifPresent(reason -> add(
                                    Subject.UNSAVABLE,
                                    "Edits to " + document.name() + " cannot be saved: " + reason + ".")
                            .warn());
        });
        document.on(DocumentEvent.PagesChanged.class, changed -> {
            if (changed.cause() == DocumentEvent.Cause.OPENED
                    && document.workingCopy().original().info().form() == DocumentInfo.Form.PURE_XFA) {
                add(
                        Subject.UNSAVABLE,
                        "This is an XFA form, which Riffle does not support. These pages are only the notice that comes with it, and edits to them cannot be saved.");
            }
        });
    }

    private void showStaleness() {
        remove(Subject.STALE);
        if (document.isStale() && document.hasUnsavedEdits()) {
            add(Subject.STALE, "The file has changed on disk. Your edits are to the version before.");
        } else if (document.isStale()) {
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
