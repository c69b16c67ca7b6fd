package dev.riffle.view.page;

import dev.riffle.document.Document;
import dev.riffle.document.compare.Changes;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.text.DocumentText;
import dev.riffle.document.text.Hit;
import dev.riffle.document.text.Search;
import dev.riffle.model.Area;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PageId;
import dev.riffle.model.Rect;
import dev.riffle.model.Words;
import dev.riffle.model.text.PageDetails;
import dev.riffle.model.text.Query;
import dev.riffle.model.text.Selection;
import dev.riffle.model.text.Span;
import dev.riffle.view.flow.PageCell;
import dev.riffle.view.flow.PageLayer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.HLineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.shape.VLineTo;
import org.jspecify.annotations.Nullable;

/** Search hits, selected text and differences, as shapes over a sheet.  */
public final class Highlights implements PageLayer {
    /** What can change them, besides the pages and the selection. */
    public static final List<Class<? extends DocumentEvent>> EVENTS = List.of(
            Search.Changed.class, DocumentText.DetailsChanged.class, Changes.Compared.class, Changes.Changed.class);

    private record Found(PageDetails details, Query query, List<List<Area>> hits) {}

    private record Shown(
            PageCell.Place place,
            @Nullable PageDetails details,
            Query query,
            int current,
            Span selected,
            List<Area> differences) {}

    private final Document document;
    private final IntFunction<OptionalInt> positionOfCell;
    private final Supplier<Selection> selection;
    private final BooleanSupplier withDifferences;
    private final Path differences = shape("differences");
    private final Path hits = shape("hits");
    private final Path currentHit = shape("current-hit");
    private final Path selected = shape("selected-text");
    private @Nullable Found found;
    private @Nullable Shown shown;
    private PageEdits shownEdits = PageEdits.NONE;
    private Optional<Words> shownWords = Optional.empty();

    public Highlights(
            Document document,
            IntFunction<OptionalInt> positionOfCell,
            Supplier<Selection> selection,
            BooleanSupplier withDifferences) {
        this.document = document;
        this.positionOfCell = positionOfCell;
        this.selection = selection;
        this.withDifferences = withDifferences;
    }

    @Override
    public List<Node> nodes() {
        return List.of(differences, hits, currentHit, selected);
    }

    @Override
    public void show(PageCell.Place place) {
        PageId page = place.raster().page();
        Search search = document.search();
        int position = positionOfCell.apply(place.position()).orElse(-1);
        Span span = selection.get().on(position, Integer.MAX_VALUE);
        boolean anyHit = position >= 0 && search.results().hitsOn(position) > 0;
        Shown next = new Shown(
                place,
                anyHit || span.end() > span.start() ? detailsOf(page) : null,
                search.results().query(),
                search.current()
                        .filter(hit -> hit.position() == position)
                        .map(Hit::ordinal)
                        .orElse(-1),
                span,
                withDifferences.getAsBoolean() ? document.changes().differences(page) : List.of());
        PageDetails details = next.details();
        int current = next.current();
        if (next.equals(shown)) {
            return;
        }
        shown = next;
        draw(differences, next.differences(), place);
        List<List<Area>> all = details == null || !anyHit ? List.of() : hitsIn(details, next.query());
        draw(
                hits,
                IntStream.range(0, all.size())
                        .filter(at -> at != current)
                        .boxed()
                        .flatMap(at -> all.get(at).stream())
                        .toList(),
                place);
        draw(currentHit, current >= 0 && current < all.size() ? all.get(current) : List.of(), place);
        draw(
                selected,
                details == null
                        ? List.of()
                        : details.text()
                                .areas(selection
                                        .get()
                                        .on(position, details.text().bodyLength())),
                place);
    }

    /** They are kept while the page is on show, since an overview can show more pages than the document remembers. */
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
            found = new Found(
                    details,
                    query,
                    query.findIn(details.text().chars()).stream()
                            .map(details.text()::areas)
                            .toList());
        }
        return found.hits();
    }

    private static void draw(Path shape, List<Area> areas, PageCell.Place place) {
        List<PathElement> outline = new ArrayList<>();
        for (Area area : areas) {
            Rect pixels = area.on(place.raster()).intersection(place.shown());
            if (!pixels.isEmpty()) {
                Rect at = pixels.relativeTo(place.shown());
                double scale = place.scale();
                outline.addAll(List.of(
                        new MoveTo(at.x() / scale, at.y() / scale),
                        new HLineTo(at.right() / scale),
                        new VLineTo(at.bottom() / scale),
                        new HLineTo(at.x() / scale),
                        new ClosePath()));
            }
        }
        if (!outline.isEmpty() || !shape.getElements().isEmpty()) {
            shape.getElements().setAll(outline);
        }
    }

    private static Path shape(String styleClass) {
        Path shape = new Path();
        shape.getStyleClass().add(styleClass);
        shape.setManaged(false);
        shape.setMouseTransparent(true);
        return shape;
    }
}
