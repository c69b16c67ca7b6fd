package dev.riffle.view.page;

import dev.riffle.document.Document;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.text.DocumentText;
import dev.riffle.document.text.Hit;
import dev.riffle.document.text.Search;
import dev.riffle.model.Area;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PageId;
import dev.riffle.model.Words;
import dev.riffle.model.text.PageDetails;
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
import javafx.scene.Node;
import javafx.scene.shape.Path;
import org.jspecify.annotations.Nullable;

/** Search hits and selected text, as shapes over a sheet. */
public final class Highlights implements PageLayer {
    /** The events after which they must be shown again. A change of the pages or the selection needs that too. */
    public static final List<Class<? extends DocumentEvent>> EVENTS =
            List.of(Search.Changed.class, DocumentText.DetailsChanged.class);

    private record Found(PageDetails details, Query query, List<List<Area>> hits) {}

    private record Shown(
            PageCell.Place place, @Nullable PageDetails details, List<List<Area>> hits, int current, Span selected) {}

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
        Span span = selection.get().on(position, Integer.MAX_VALUE);
        boolean anyHit = position >= 0 && search.results().hitsOn(position) > 0;
        PageDetails details = anyHit || span.end() > span.start() ? detailsOf(page) : null;
        List<List<Area>> all = details == null || !anyHit
                ? List.of()
                : hitsIn(details, search.results().query());
        int current = search.current()
                .filter(hit -> hit.position() == position)
                .map(Hit::ordinal)
                .orElse(-1);
        Shown next = new Shown(place, details, all, current, span);
        if (next.equals(shown)) {
            return;
        }
        shown = next;

        Shapes.cover(
                hits,
                IntStream.range(0, all.size())
                        .filter(at -> at != current)
                        .boxed()
                        .flatMap(at -> all.get(at).stream())
                        .toList(),
                place);
        Shapes.cover(currentHit, current >= 0 && current < all.size() ? all.get(current) : List.of(), place);
        Shapes.cover(
                selected,
                details == null
                        ? List.of()
                        : details.text()
                                .areas(selection
                                        .get()
                                        .on(position, details.text().bodyLength())),
                place);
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

    private List<List<Area>> hitsIn(PageDetails details, Query query) {
        if (found == null || !found.details().equals(details) || !found.query().equals(query)) {
            found = document.search()
                    .hitsIn(details.text().chars())
                    .map(spans -> new Found(
                            details,
                            query,
                            spans.stream().map(details.text()::areas).toList()))
                    .orElse(null);
        }
        return found == null ? List.of() : found.hits();
    }
}
