package dev.riffle.document.redact;

import dev.riffle.async.Registration;
import dev.riffle.document.Document;
import dev.riffle.document.marks.TextMarking;
import dev.riffle.document.save.Redacting;
import dev.riffle.document.save.Saver;
import dev.riffle.document.text.Search;
import dev.riffle.document.text.SearchResults;
import dev.riffle.model.Comment;
import dev.riffle.model.Mark;
import dev.riffle.model.MarkKind;
import dev.riffle.model.PageEdits;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.PageKey;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.mark.Discussion;
import dev.riffle.model.text.Query;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Marks the hits of a search for redaction, which is an edit like any other, and saves the redacted copy. */
public final class Redactions {
    /** Exactly one of its methods is called, unless the query changes first. */
    public interface Listener {
        void marked(TextMarking.Result result);

        /** Nothing was marked, since the words might be on these pages too. */
        void unsearched(Positions pages);
    }

    private static final int RED = 0xD81E2B;

    private final Document document;

    public Redactions(Document document) {
        this.document = document;
    }

    /** Marks every hit of the document's search, once that has ended. */
    public void markHits(Listener listener) {
        Query query = document.search().results().query();
        CompletableFuture<Boolean> ended = new CompletableFuture<>();
        Runnable check = () -> {
            SearchResults now = document.search().results();
            if (!now.query().equals(query)) {
                ended.complete(false);
            } else if (now.pagesLeft() == 0 && ended.complete(true)) {
                mark(now, listener);
            }
        };
        Registration waiting = document.on(Search.Changed.class, changed -> check.run());
        var unused = ended.thenRun(waiting::close);
        check.run();
    }

    /**
     * Saves the redacted copy. The recognised words of marked scans go in first, so that the copy keeps the uncovered
     * ones as text and the covered ones count as secrets.
     */
    public void apply(Redacting redacting, Path target, Saver.Listener listener) {
        Map<PageKey, PageEdits> words = new HashMap<>();
        document.marks().all().stream()
                .filter(found -> found.mark().kind() == MarkKind.REDACTION)
                .map(Discussion::page)
                .distinct()
                .forEach(page -> document.text()
                        .wordsOn(page)
                        .ifPresent(known ->
                                words.put(document.workingCopy().keyOf(page).orElseThrow(), PageEdits.adding(known))));
        document.saver().redact(new Edit.Annotate(words), redacting, target, listener);
    }

    private void mark(SearchResults results, Listener listener) {
        if (results.unsearched().count() > 0) {
            listener.unsearched(results.unsearched());
        } else {
            document.markText(figure -> Mark.create(MarkKind.REDACTION, figure, RED, Comment.NONE), listener::marked)
                    .of(results);
        }
    }
}
