package dev.riffle.app.tab;

import dev.riffle.app.actions.Action;
import dev.riffle.app.tab.StatusArea.Subject;
import dev.riffle.document.Document;
import dev.riffle.document.form.DocumentForm;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.model.Sentences;
import dev.riffle.model.form.Field;
import java.util.List;

/** The status line that says that a file has a form, and what Riffle cannot do with it. */
final class FormNotices {
    private static final int MOST_NAMES = 3;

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
    }

    private void showForm() {
        area.remove(Subject.FORM);
        List<Field> scripted = form.needingScripts();
        if (!form.hasFields()) {
            return;
        }
        invites = true;
        String names = Sentences.some(scripted.stream().map(Field::title).toList(), MOST_NAMES, "field");
        StatusLine shown = area.notice(
                Subject.FORM,
                "This file has a form."
                        + (scripted.isEmpty()
                                ? ""
                                : " Riffle runs no scripts, so you must work out " + names + " yourself, in the amber "
                                        + (scripted.size() == 1 ? "field." : "fields.")));

        shown.offer("Fill it in (" + Action.NEXT_FIELD.keyText() + ")", fillIn);
        if (!scripted.isEmpty()) {
            shown.warn();
        }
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
