package dev.riffle.app.tab;

import dev.riffle.app.actions.Action;
import dev.riffle.app.tab.StatusArea.Subject;
import dev.riffle.document.Document;
import dev.riffle.document.form.DocumentForm;
import dev.riffle.document.state.DocumentEvent;

/** The status line that says that a file has a form. */
final class FormNotices {

    private final DocumentForm form;
    private final StatusArea area;
    private final Runnable fillIn;

    private boolean invites;

    FormNotices(Document document, StatusArea area, Runnable fillIn) {

        this.form = document.form();
        this.area = area;
        this.fillIn = fillIn;
        document.on(DocumentForm.Read.class, read -> read.trouble().ifPresentOrElse(this::showTrouble, this::showForm));
        // After the first edit the invitation to fill in is not needed, and it covers the last fields.
        document.on(DocumentEvent.Edited.class, edited -> {
            if (invites) {
                area.remove(Subject.FORM);
            }
        });
        form.trouble().ifPresentOrElse(this::showTrouble, this::showForm);
    }

    private void showForm() {
        area.remove(Subject.FORM);

        if (!form.hasFields() || area.has(Subject.SIGNATURES)) {
            return;
        }
        invites = true;
        area.notice(Subject.FORM, "This file has a form.")
                .offer("Fill in (" + Action.NEXT_FIELD.keyText() + ")", fillIn);
    }

    private void showTrouble(String reason) {
        invites = false;
        area.notice(Subject.FORM, "This file's form could not be read: " + reason + ".")
                .offer("Try again", () -> {
                    area.remove(Subject.FORM);
                    form.readAgain();
                });
    }
}
