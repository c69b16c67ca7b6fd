package dev.riffle.document.text;

import dev.riffle.document.state.Answers;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.jobs.Rank;
import dev.riffle.model.Page;
import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import dev.riffle.model.text.PageBreaks;
import dev.riffle.model.text.PlainText;
import dev.riffle.model.text.Query;
import dev.riffle.model.text.Span;
import dev.riffle.protocol.IsHiddenByLayer;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A document's search: the query, its results as they stream in, and the hit that the reader is on. When the pages
 * change, it runs again by itself.
 */
public final class Search {
    /** The query, its results, the current hit, or what {@link #hitsIn} knows. */
    public record Changed() implements DocumentEvent {}

    /** The reader should be taken to this hit. */
    public record HitChosen(Hit hit) implements DocumentEvent {}

    /** A query, and the raw text of a page to find it in. */
    private record Matching(Query query, PageId page, String chars) {}

    /** More than a list of hits has rows on screen, or its rows would push each other out for ever. */
    private static final int MOST_MATCHED = 128;

    private static final int MOST_MATCHING = 4;

    private final DocumentContext context;
    private final DocumentText text;
    private final Answers<IsHiddenByLayer, Boolean> hidden;

    /** Where the hits lie in the pages that were shown last. Views ask for them again at each event. */
    private final Answers<Matching, List<Span>> pageHits;

    private SearchResults results = new SearchResults(Query.NONE, 0, 0);

    private @Nullable SearchRun run;
    private @Nullable Hit current;

    private boolean awaitingFirst;

    public Search(DocumentContext context, DocumentText text) {
        this.context = context;
        this.text = text;
        this.hidden = new Answers<>(
                context,
                IsHiddenByLayer::page,
                context.asking("layer", Rank.COSTLY_ANSWER, IsHiddenByLayer::page, asked -> asked),
                Answers.Limits.of(1, 1),
                asked -> announce());
        this.pageHits = new Answers<>(
                context, Matching::page, this::match, Answers.Limits.of(MOST_MATCHING, MOST_MATCHED), matched -> {
                    if (matched.query().isExpression()) {
                        announce();
                    }
                });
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

    /** Whether the current hit is in a layer that is off. If that is not known yet, a {@link Changed} will follow. */
    public boolean isCurrentHidden() {
        return current()
                .filter(hit -> mayHaveLayers(context.copy().get()))
                .flatMap(hit -> {
                    Page page = context.contents().pages().get(hit.position());
                    return text.details(page.id())
                            .flatMap(details ->
                                    hitsIn(hit.position(), details.text().chars()))
                            .flatMap(spans -> spans.stream().skip(hit.ordinal()).findFirst())
                            .flatMap(span -> hidden.get(new IsHiddenByLayer(page.id(), page.layers(), span.start())));
                })
                .orElse(false);
    }

    /** Nothing is known of those of an inserted file. */
    private static boolean mayHaveLayers(WorkingCopy copy) {
        return copy.original().hints().hasLayers() || copy.files().size() > 1;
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

    /** Empty until the page's hits are known. Its text must be fetched for that if it did not fit into the store. */
    public Optional<PlainText.Context> context(Hit hit) {
        Optional<PageBreaks.Crossing<?>> crossing = results.crossingFrom(hit.position());
        if (crossing.isPresent() && hit.ordinal() == results.hitsOn(hit.position()) - 1) {
            return crossing.map(PageBreaks.Crossing::context);
        }
        Page page = context.contents().pages().get(hit.position());
        return text.stored(page)
                .or(() -> text.details(page.id()).map(details -> details.text().chars()))
                .flatMap(chars -> hitsIn(hit.position(), chars)
                        .flatMap(spans -> spans.stream().skip(hit.ordinal()).findFirst())
                        .map(span -> PlainText.context(chars, span)));
    }

    /** The hits of the present query in a page's raw text. If they are not known yet, a {@link Changed} will follow. */
    public Optional<List<Span>> hitsIn(int position, String chars) {
        Pages pages = context.contents().pages();
        // A view that was waiting for a page's text may ask after the last pages have been deleted.
        Matching wanted =
                new Matching(results.query(), pages.get(pages.clamp(position)).id(), chars);
        return pageHits.get(wanted)
                .map(own -> Stream.concat(
                                own.stream(), results.crossingFrom(position).map(PageBreaks.Crossing::end).stream())
                        .toList());
    }

    /**
     * Plain words are found at once. A regular expression can take a third of a second on a page, so it is matched in
     * the background.
     */
    private void match(Matching wanted, Consumer<List<Span>> onFound, Consumer<String> onFault) {
        Query query = wanted.query();
        if (query.isExpression()) {
            context.computing().run(() -> query.findIn(wanted.chars()), onFound, reason -> onFound.accept(List.of()));
        } else {
            onFound.accept(query.findIn(wanted.chars()));
        }
    }

    private void searchAgain(PageId recognised) {
        Pages pages = context.contents().pages();
        pages.positionOf(recognised).stream()
                .filter(position -> !results.query().isEmpty())
                .forEach(position -> text.stored(pages.get(position))
                        .ifPresentOrElse(chars -> count(results, position, chars), this::followThePages));
    }

    /** The results may have been replaced by the time that the count comes. Then nobody reads them. */
    private void count(SearchResults into, int position, String chars) {
        Query query = into.query();
        Pages pages = context.contents().pages();
        PageBreaks<Boolean> breaks = PageBreaks.of(query, pages.count());
        IntStream.rangeClosed(pages.clamp(position - 1), pages.clamp(position + 1))
                .forEach(near -> text.stored(pages.get(near))
                        .ifPresent(raw -> breaks.add(near, raw, true).forEach(into::crosses)));
        context.computing()
                .run(
                        () -> query.tryToFindIn(chars),
                        found -> {
                            found.ifPresentOrElse(
                                    hits -> into.searched(position, hits.size(), true),
                                    () -> into.unreadable(position));
                            announce();
                        },
                        reason -> followThePages());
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
        pageHits.clear();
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
