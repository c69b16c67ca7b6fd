package dev.riffle.document.text;

import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.model.Page;
import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import dev.riffle.model.text.PlainText;
import dev.riffle.model.text.Query;
import dev.riffle.model.text.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A document's search: the query, its results as they stream in, and the hit that the reader is on. When the pages
 * change, it runs again by itself.
 */
public final class Search {

    /** The query, its results or the current hit. */
    public record Changed() implements DocumentEvent {}

    /** The reader should be taken to this hit. */
    public record HitChosen(Hit hit) implements DocumentEvent {}

    private static final int MOST_REMEMBERED = 64;

    private final DocumentContext context;
    private final DocumentText text;
    private SearchResults results = new SearchResults(Query.NONE, 0, 0);

    private @Nullable SearchRun run;
    private @Nullable Hit current;

    private boolean awaitingFirst;

    /**
     * The hits in recent pages, by their text. Views ask again at each event, and a regular expression may take long.
     */
    private final Map<String, List<Span>> lastFound = new HashMap<>();

    public Search(DocumentContext context, DocumentText text) {
        this.context = context;
        this.text = text;
        context.events().on(DocumentEvent.PagesChanged.class, changed -> followThePages());
        context.events()
                .on(
                        DocumentText.WordsChanged.class,
                        changed -> changed.page().ifPresentOrElse(this::searchAgain, this::followThePages));
        context.events().on(DocumentEvent.Edited.class, edited -> {
            // A comment may have been written, though the pages are as they were.
            if (!results.query().isEmpty() && edited.before().contents().equals(context.contents())) {
                followThePages();
            }
        });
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
        context.events().publish(new HitChosen(hit));
        context.events().publish(new Changed());
    }

    /** Empty while the page's text is being fetched, which happens only if it did not fit into the store. */
    public Optional<PlainText.Context> context(Hit hit) {
        Page page = context.contents().pages().get(hit.position());
        return text.stored(page)
                .or(() -> text.details(page.id()).map(details -> details.text().chars()))
                .flatMap(chars -> hitsIn(chars).stream()
                        .skip(hit.ordinal())
                        .findFirst()
                        .map(span -> PlainText.context(chars, span)));
    }

    /** The hits of the present query in a page's raw text. */
    public List<Span> hitsIn(String chars) {
        if (lastFound.size() > MOST_REMEMBERED) {
            lastFound.clear();
        }
        return lastFound.computeIfAbsent(chars, results.query()::findIn);
    }

    private void searchAgain(PageId recognised) {
        Pages pages = context.contents().pages();
        pages.positionOf(recognised).stream()
                .filter(position -> !results.query().isEmpty() && results.isWithoutText(position))
                .forEach(position -> text.stored(pages.get(position))
                        .ifPresentOrElse(
                                chars -> {
                                    results.searched(position, hitsIn(chars).size(), true);
                                    announce();
                                },
                                this::followThePages));
    }

    private void followThePages() {
        // The reader did not ask for this search, and so stays where they are.
        awaitingFirst = false;
        restart(results.query(), current == null ? 0 : current.position());
    }

    private void restart(Query query, int start) {
        if (run != null) {
            run.close();
        }
        Pages pages = context.contents().pages();
        lastFound.clear();
        results = new SearchResults(query, pages.count(), pages.clamp(start));
        run = results.pagesLeft() == 0 ? null : new SearchRun(context, text, results, this::announce);
        if (run != null) {
            run.start();
        }
        context.events().publish(new Changed());
    }

    private void announce() {
        if (awaitingFirst) {
            results.first().ifPresent(this::select);
        }
        context.events().publishSoon(new Changed());
    }
}
