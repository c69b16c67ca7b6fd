package dev.riffle.app.redact;

import static java.util.Objects.requireNonNull;

import dev.riffle.app.actions.Action;
import dev.riffle.app.dialogs.Form;
import dev.riffle.app.save.SaveActions;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.WindowContext;
import dev.riffle.document.redact.Redactions;
import dev.riffle.model.Sentences;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.redact.ReadyMade;
import dev.riffle.model.redact.SecretHit;
import dev.riffle.model.text.Query;
import dev.riffle.model.text.Secrets;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;

/** What the actions for redaction do, other than its tools. Each applies to the tab in front. */
public record RedactActions(WindowContext window, SaveActions saving) {

    public void defineAll() {
        window.on(Action.REDACT_FIND, this::askWhatToFind);
        window.on(
                Action.REDACT_HITS,
                pane -> mark(pane, List.of(pane.document().search().results().query())));
        window.on(Action.REDACTIONS, pane -> pane.showPanel(Action.REDACTIONS).requestFocus());
        window.on(Action.APPLY_REDACTIONS, this::askToApply);
    }

    private void askWhatToFind(DocumentPane pane) {
        TextField words = new TextField();
        words.setPromptText("Jane Doe; 12 Quay Street");
        Map<ReadyMade, CheckBox> kinds = new EnumMap<>(ReadyMade.class);
        Arrays.stream(ReadyMade.values())
                .forEach(kind ->
                        kinds.put(kind, new CheckBox(Sentences.of(kind.title()).replace(".", ""))));
        Form form = new Form();
        form.addField("Words", words);
        form.addHint("Separate phrases with semicolons. Scans and images are searched too.");
        form.addField(
                "Also find", requireNonNull(kinds.get(ReadyMade.EMAIL)), requireNonNull(kinds.get(ReadyMade.PHONE)));
        form.finishWith("Mark all", () -> {
            List<Query> queries = Stream.concat(
                            Pattern.compile(";")
                                    .splitAsStream(words.getText())
                                    .map(String::strip)
                                    .filter(phrase -> Secrets.lettersIn(phrase) > 0)
                                    .map(Secrets::queryFor),
                            kinds.entrySet().stream()
                                    .filter(kind -> kind.getValue().isSelected())
                                    .map(kind -> kind.getKey().query()))
                    .toList();
            if (queries.isEmpty()) {
                throw new IllegalArgumentException("enter some words, or tick a box");
            }
            window.dialogs().close();
            mark(pane, queries);
        });
        window.dialogs().show("Find and redact", form);
    }

    private void mark(DocumentPane pane, List<Query> queries) {
        if (queries.stream().anyMatch(Query::isEmpty)) {
            askWhatToFind(pane);
            return;
        }
        pane.document().redactions().mark(queries, new Redactions.Listener() {
            @Override
            public void marked(SortedMap<Integer, List<SecretHit>> byPage) {
                List<SecretHit> hits =
                        byPage.values().stream().flatMap(List::stream).toList();
                pane.status()
                        .say(
                                hits.isEmpty()
                                        ? "No matches in the text or the images. Nothing was marked."
                                        : "Marked " + SecretHit.describe(hits) + ".");
            }

            @Override
            public void unread(Positions pages, String reason, Runnable goOn) {
                pane.status()
                        .offer(
                                "Nothing was marked, since " + Sentences.start(pages.describe(), 200)
                                        + " could not be searched: " + reason + ".",
                                "Continue with text only",
                                goOn);
            }

            @Override
            public void refused(String reason) {
                pane.status().say("Nothing was marked, since " + reason + ".");
            }
        });
    }

    private void askToApply(DocumentPane pane) {
        CheckBox keep = new CheckBox("Keep attachments (they are not redacted)");
        Form form = new Form();
        form.addField("Attachments", keep);
        form.addHint(
                "In the new file, each marked page is a picture with its marks black, and its other words stay searchable. "
                        + "The marked words also go from fields, notes, links, bookmarks and metadata. This document stays as it is.");
        form.finishWith("Apply and save as…", () -> {
            window.dialogs().close();
            saving.redact(pane, keep.isSelected());
        });
        window.dialogs().show("Redact", form);
    }
}
