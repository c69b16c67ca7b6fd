package dev.riffle.app.tab;

import dev.riffle.app.actions.Action;
import dev.riffle.app.tab.StatusArea.Subject;
import dev.riffle.document.Document;
import dev.riffle.document.signature.DocumentSignatures;
import dev.riffle.document.signature.DocumentSignatures.State;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.model.signature.SignatureCheck;

/** The status line that says who has signed a file, and whether that holds. */
final class SignatureNotice {
    private final DocumentTab tab;
    private final Document document;
    private final StatusArea area;
    private boolean wasEdited;

    SignatureNotice(DocumentTab tab) {
        this.tab = tab;
        document = tab.document();
        area = tab.firstPane().status();
        document.on(DocumentSignatures.Changed.class, changed -> show());
        document.on(DocumentEvent.Edited.class, edited -> {
            if (area.has(Subject.SIGNATURES) && wasEdited != document.hasUnsavedEdits()) {
                show();
            }
        });
        show();
    }

    private void show() {
        area.remove(Subject.SIGNATURES);
        wasEdited = document.hasUnsavedEdits();
        State state = document.signatures().state();
        if (state instanceof State.Failed failed) {
            area.notice(Subject.SIGNATURES, "This file's signatures could not be checked: " + failed.reason() + ".")
                    .warn()
                    .offer("Try again", document.signatures()::checkAgain);
        } else if (state instanceof State.Checked checked && !checked.all().isEmpty()) {
            StatusLine line = area.notice(
                    Subject.SIGNATURES,
                    SignatureCheck.summaryOf(checked.all()) + (wasEdited ? " Your changes are not signed." : ""));
            // Two lines would cover too much of the page.
            area.remove(Subject.FORM);
            SignatureCheck worst = SignatureCheck.worstOf(checked.all()).orElseThrow();
            line.getStyleClass().add(SignaturesPane.styleOf(worst.verdict()));
            if (worst.hasEarlierRevision()) {
                line.offer(SignaturesPane.SHOW_SIGNED, () -> tab.showWhatWasSigned(worst));
            }
            line.offer("Details", () -> tab.firstPane().showPanel(Action.SIGNATURES));
        }
    }
}
