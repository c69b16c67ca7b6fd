package dev.riffle.document.text;

import dev.riffle.document.Document;
import dev.riffle.jobs.Contents;
import dev.riffle.jobs.Workbench;
import dev.riffle.model.PageId;
import dev.riffle.model.text.PlainText;
import dev.riffle.model.text.Query;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A document's search: the query, its results as they stream in, and the hit that the reader is on. When the pages
 * change, it runs again by itself. The document's listeners are told of every change.
 */
public final class Search {

    private final Document document;
    private final Workbench bench;
    private final TextStore store = new TextStore();
    private SearchResults results = new SearchResults(Query.NONE, 0, 0);
    private Contents searched = Contents.NONE;
    private @Nullable SearchRun run;
    private @Nullable Hit current;
    private Consumer<Hit> onCurrent = hit -> {};
    private boolean awaitingFirst;

    public Search(Document document) {
        this.document = document;
        this.bench = document.workbench();
        document.addListener(this::followThePages);
    }

    /** Hears of each hit that the reader should be taken to. */
    public void setOnCurrent(Consumer<Hit> onCurrent) {
        this.onCurrent = onCurrent;
    }

    public SearchResults results() {
        return results;
    }

    public Optional<Hit> current() {
        return Optional.ofNullable(current).filter(hit -> hit.ordinal() < results.hitsOn(hit.position()));
    }

    /** Searches from a position on, and goes to the first hit. {@link Query#NONE} ends the search. */
    public void find(Query query, int start) {
        current = null;
        awaitingFirst = true;
        restart(query, start);
    }

    /** Goes to the next or previous hit: from the current one if that is on a page in view, and otherwise from the given page. */
    public void step(int direction, int position, IntPredicate inView) {
        if (results.total() > 0) {
            int index = current()
                    .filter(hit -> inView.test(hit.position()))
                    .map(hit -> results.indexOf(hit) + direction)
                    .orElseGet(
                            () -> results.indexOf(new Hit(position, direction > 0 ? 0 : results.hitsOn(position) - 1)));
            select(results.get(Math.floorMod(index, results.total())));
        }
    }

    public void select(Hit hit) {
        current = hit;
        awaitingFirst = false;
        onCurrent.accept(hit);
        bench.post(() -> {});
    }

    /** Empty while the page's text is being fetched, which is needed only beyond what the store holds. */
    public Optional<PlainText.Context> context(Hit hit) {
        PageId page = searched.pages().get(hit.position()).id();
        return store.get(page)
                .or(() -> document.facts()
                        .details(page)
                        .map(details -> details.text().chars()))
                .flatMap(text -> results.query().findIn(text).stream()
                        .skip(hit.ordinal())
                        .findFirst()
                        .map(span -> PlainText.context(text, span)));
    }

    private void followThePages() {
        if (!bench.contents().equals(searched)) {
            store.keepOnly(bench.contents());
            // The reader did not ask for this search, and so stays where they are.
            awaitingFirst = false;
            restart(results.query(), current == null ? 0 : current.position());
        }
    }

    private void restart(Query query, int start) {
        if (run != null) {
            run.close();
        }
        searched = bench.contents();
        results = new SearchResults(
                query, searched.pages().count(), searched.pages().clamp(start));
        run = results.pagesLeft() == 0 ? null : new SearchRun(bench, store, results, this::announce);
        if (run != null) {
            run.start();
        }
        bench.post(() -> {});
    }

    private void announce() {
        if (awaitingFirst) {
            results.first().ifPresent(this::select);
        }
        bench.announce();
    }
}
