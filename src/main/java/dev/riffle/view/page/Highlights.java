package dev.riffle.view.page;

import dev.riffle.document.Document;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.text.DocumentText;
import dev.riffle.document.text.Hit;
import dev.riffle.document.text.Search;
import dev.riffle.document.text.SearchResults;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PageId;
import dev.riffle.model.Words;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.text.PageDetails;
import dev.riffle.model.text.PageText;
import dev.riffle.model.text.Query;
import dev.riffle.model.text.Selection;
import dev.riffle.model.text.Span;
import dev.riffle.view.flow.PageCell;
import dev.riffle.view.flow.PageLayer;
import dev.riffle.view.flow.Shapes;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.shape.Path;
import org.jspecify.annotations.Nullable;

/** Search hits and selected text, as shapes over a page. */
public final class Highlights implements PageLayer {
    /** The events after which they must be shown again. A change of the pages or the selection needs that too. */
    public static final List<Class<? extends DocumentEvent>> EVENTS =
            List.of(Search.Changed.class, DocumentText.DetailsChanged.class);

    private record Found(PageDetails details, Query query, int count, List<List<Quad>> hits) {}

    private record Shown(
            PageCell.Place place,
            @Nullable PageDetails details,
            List<List<Quad>> hits,
            int current,
            Optional<Span> continued,
            Selection selected) {}

    private final Document document;
    private final IntFunction<OptionalInt> positionOfCell;
    private final Supplier<Selection> selection;

    private final Path hits = Shapes.empty("hits");
    private final Path currentHit = Shapes.empty("current-hit");
    private final Path selected = Shapes.empty("selected-text");
    private @Nullable Found found;
    private @Nullable Shown shown;
    private PageEdits shownEdits = PageEdits.NONE;
    private Optional<Words> shownWords = Optional.empty();

    public Highlights(Document document, IntFunction<OptionalInt> positionOfCell, Supplier<Selection> selection) {
        this.document = document;
        this.positionOfCell = positionOfCell;
        this.selection = selection;
    }

    @Override
    public List<Node> nodes() {
        return List.of(hits, currentHit, selected);
    }

    @Override
    public void show(PageCell.Place place) {
        PageId page = place.raster().page();
        Search search = document.search();
        int position = positionOfCell.apply(place.position()).orElse(-1);
        boolean anyHit = position >= 0 && search.results().hitsOn(position) > 0;
        Optional<Span> continued = search.results().continuedOn(position);
        boolean anySelected = selection.get().isOn(position);
        PageDetails details = anyHit || anySelected || continued.isPresent() ? detailsOf(page) : null;
        PageText text = details == null ? PageText.NONE : details.text();
        List<List<Quad>> all = details == null || !anyHit ? List.of() : hitsIn(position, details, search.results());
        int current = search.current()
                .filter(hit -> hit.position() == position)
                .map(Hit::ordinal)
                .orElse(-1);
        Shown next = new Shown(place, details, all, current, continued, anySelected ? selection.get() : Selection.NONE);
        if (next.equals(shown)) {
            return;
        }
        shown = next;

        Shapes.coverText(
                hits,
                Stream.concat(
                                IntStream.range(0, all.size())
                                        .filter(at -> at != current)
                                        .mapToObj(all::get),
                                continued.map(text::quads).stream())
                        .flatMap(List::stream)
                        .toList(),
                place);
        Shapes.coverText(currentHit, current >= 0 && current < all.size() ? all.get(current) : List.of(), place);
        Shapes.coverText(selected, selection.get().quadsOn(position, text), place);
    }

    /** The details are kept while the page is on show, since an overview can show more pages than the document remembers. */
    private @Nullable PageDetails detailsOf(PageId page) {
        PageEdits edits = document.workingCopy().editsOf(page);
        Optional<Words> words = document.text().wordsOn(page);
        if (shown != null
                && shown.details() != null
                && !shown.details().equals(PageDetails.NONE)
                && shown.place().raster().page().equals(page)
                && edits.equals(shownEdits)
                && words.equals(shownWords)) {
            return shown.details();
        }
        shownEdits = edits;
        shownWords = words;
        return document.text().details(page).orElse(null);
    }

    private List<List<Quad>> hitsIn(int position, PageDetails details, SearchResults results) {
        Query query = results.query();
        int count = results.hitsOn(position);
        if (found == null
                || !found.details().equals(details)
                || !found.query().equals(query)
                || found.count() != count) {
            found = document.search()
                    .hitsIn(position, details.text().chars())
                    .map(spans -> new Found(
                            details,
                            query,
                            count,
                            spans.stream().map(details.text()::quads).toList()))
                    .orElse(null);
        }
        return found == null ? List.of() : found.hits();
    }
}
