package dev.riffle.app.tab;

import dev.riffle.app.actions.Action;
import dev.riffle.document.Document;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.model.MarkKind;
import dev.riffle.model.Sentences;
import dev.riffle.model.edit.Draft;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The status line that says that marks for redaction hide nothing yet. It stays for as long as there are any. */
final class RedactionNotice {
    private final Document document;
    private final StatusArea area;
    private final Consumer<Action> run;
    private @Nullable StatusLine line;

    RedactionNotice(Document document, StatusArea area, Consumer<Action> run) {
        this.document = document;
        this.area = area;
        this.run = run;
        document.on(DocumentEvent.Edited.class, edited -> follow());
        document.on(DocumentEvent.PagesChanged.class, changed -> follow());
        follow();
    }

    private void follow() {
        Draft draft = document.workingCopy().draft();
        long count = draft.edits().entrySet().stream()
                .mapToLong(page -> page.getValue().marks().stream()
                        .filter(mark -> mark.kind() == MarkKind.REDACTION
                                && draft.plan().has(page.getKey()))
                        .count())
                .sum();
        if (count == 0) {
            area.getChildren().remove(line);
            line = null;
            return;
        }
        if (line == null) {
            line = new StatusLine();
            line.warn();
            line.offer("Review", () -> run.accept(Action.REDACTIONS));
            area.getChildren().add(line);
        }
        line.show(
                Sentences.count(count, "mark") + " to redact. This document still has what is marked.",
                "Redact, in a new file…",
                () -> run.accept(Action.APPLY_REDACTIONS));
    }
}
