package dev.riffle.app.tab;

import dev.riffle.app.actions.Action;
import dev.riffle.app.tab.StatusArea.Subject;
import dev.riffle.document.Document;
import dev.riffle.document.marks.DocumentMarks;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.model.Sentences;
import dev.riffle.model.mark.MarkKinds;
import java.util.function.Consumer;

/** The status line that says that marks for redaction hide nothing yet. It stays for as long as any are known. */
final class RedactionNotice {
    private final Document document;
    private final StatusArea area;
    private final Consumer<Action> run;
    private long shown;

    RedactionNotice(Document document, StatusArea area, Consumer<Action> run) {
        this.document = document;
        this.area = area;
        this.run = run;
        document.on(DocumentEvent.Edited.class, edited -> follow());
        document.on(DocumentEvent.PagesChanged.class, changed -> follow());
        document.on(DocumentMarks.Read.class, read -> follow());
        follow();
    }

    private void follow() {
        long count = document.marks().count(MarkKinds.REDACTION);
        if (count == 0) {
            area.remove(Subject.REDACTIONS);
            return;
        }
        if (count == shown && area.has(Subject.REDACTIONS)) {
            return;
        }
        shown = count;
        if (!area.has(Subject.REDACTIONS)) {
            area.line(Subject.REDACTIONS).warn().offer("Review", () -> run.accept(Action.REDACTIONS));
        }
        area.line(Subject.REDACTIONS)
                .show(
                        Sentences.count(count, "item")
                                + " marked for redaction. Nothing is removed until you apply them.",
                        "Apply redactions…",
                        () -> run.accept(Action.APPLY_REDACTIONS));
    }
}
