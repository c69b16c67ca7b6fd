package dev.riffle.app.redact;

import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.Commands;
import dev.riffle.app.dialogs.Dialogs;
import dev.riffle.app.dialogs.Form;
import dev.riffle.app.save.SaveActions;
import dev.riffle.app.scan.ScanActions;
import dev.riffle.app.tab.DocumentTab;
import dev.riffle.app.tab.Tabs;
import dev.riffle.document.marks.TextMarking;
import dev.riffle.document.redact.Redactions;
import dev.riffle.document.save.Redacting;
import dev.riffle.model.Sentences;
import dev.riffle.model.edit.Positions;
import java.util.List;
import javafx.scene.control.CheckBox;

/** What the actions for redaction do, other than its tools. Each applies to the tab in front. */
public final class RedactActions {
    private final Tabs tabs;
    private final Dialogs dialogs;
    private final SaveActions saving;

    public RedactActions(Tabs tabs, Dialogs dialogs, SaveActions saving) {
        this.tabs = tabs;
        this.dialogs = dialogs;
        this.saving = saving;
    }

    public void defineAll(Commands commands) {
        tabs.on(commands, Action.REDACT_HITS, RedactActions::markHits);
        tabs.on(
                commands,
                Action.REDACTIONS,
                tab -> tab.showPanel(Action.REDACTIONS).requestFocus());
        tabs.on(commands, Action.APPLY_REDACTIONS, this::askToApply);
    }

    private static void markHits(DocumentTab tab) {
        if (tab.document().search().results().query().isEmpty()) {
            tab.findBar().open();
            tab.status().mention("First search for the words to redact.");
            return;
        }
        new Redactions(tab.document()).markHits(new Redactions.Listener() {
            @Override
            public void marked(TextMarking.Result result) {
                if (result instanceof TextMarking.Result.Refused refused) {
                    tab.status().say("Nothing was marked, since " + refused.reason() + ".");
                } else if (result instanceof TextMarking.Result.Marked marked && marked.unreadablePages() > 0) {
                    tab.status()
                            .say("The hits on " + Sentences.count(marked.unreadablePages(), "page")
                                    + " were not marked, since those could not be read.");
                } else if (result instanceof TextMarking.Result.Marked marked && marked.marks() == 0) {
                    tab.status()
                            .say(
                                    "Nothing was marked: there are no hits in the text of the pages. Mark a field or a note as an area.");
                } else {
                    tab.status()
                            .say(
                                    "The hits in the text are marked. Those in fields and notes will go too. Words in a picture among text were not searched.");
                }
            }

            @Override
            public void unsearched(Positions pages) {
                tab.status()
                        .offer(
                                "Nothing was marked, since there is no text to search on "
                                        + Sentences.start(pages.describe(), 200) + ".",
                                "Recognise them",
                                () -> ScanActions.recognise(tab));
            }
        });
    }

    private void askToApply(DocumentTab tab) {
        CheckBox keep = new CheckBox("Keep them, though Riffle does not look into them");
        Form form = new Form();
        form.addField("Attachments", keep);
        form.addHint(
                "In the new file, each marked page is a picture with its marks black, and its other words stay searchable. "
                        + "The marked words also go from fields, notes, links, bookmarks and metadata. This document stays as it is.");
        form.finishWith("Redact, and save as…", () -> {
            dialogs.close();
            saving.redact(tab, new Redacting(List.of(), keep.isSelected()));
        });
        dialogs.show("Redact", form);
    }
}
