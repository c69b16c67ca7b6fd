package dev.riffle.view;

import dev.riffle.model.Area;
import dev.riffle.model.PageDetails;
import dev.riffle.model.Rect;
import dev.riffle.model.text.Query;
import dev.riffle.model.text.Selection;
import dev.riffle.model.text.Span;
import dev.riffle.pipeline.OpenDocument;
import dev.riffle.pipeline.text.Hit;
import dev.riffle.pipeline.text.Search;
import java.util.ArrayList;
import java.util.List;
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

/** Search hits and selected text, as shapes over a sheet. The page itself is never drawn again for them. */
final class Highlights {
    private record Found(PageDetails details, Query query, List<List<Area>> hits) {}

    private record Shown(
            PageCell.Place place, @Nullable PageDetails details, Query query, int current, Span selected) {}

    private final OpenDocument document;
    private final Search search;
    private final Supplier<Selection> selection;
    private final Path hits = shape("hits");
    private final Path currentHit = shape("current-hit");
    private final Path selected = shape("selected-text");
    private @Nullable Found found;
    private @Nullable Shown shown;

    Highlights(OpenDocument document, Search search, Supplier<Selection> selection) {
        this.document = document;
        this.search = search;
        this.selection = selection;
    }

    List<Node> nodes() {
        return List.of(hits, currentHit, selected);
    }

    void show(PageCell.Place place) {
        int position = place.position();
        Span span = selection.get().on(position, Integer.MAX_VALUE);
        boolean anyHit = search.results().hitsOn(position) > 0;
        PageDetails details = anyHit || span.end() > span.start()
                ? document.facts().details(place.raster().page()).orElse(null)
                : null;
        int current = search.current()
                .filter(hit -> hit.position() == position)
                .map(Hit::ordinal)
                .orElse(-1);
        Shown next = new Shown(place, details, search.results().query(), current, span);
        if (next.equals(shown)) {
            return;
        }
        shown = next;
        List<List<Area>> all = details == null ? List.of() : hitsIn(details, next.query());
        draw(
                hits,
                IntStream.range(0, all.size())
                        .filter(at -> at != current)
                        .boxed()
                        .flatMap(at -> all.get(at).stream())
                        .toList(),
                place);
        draw(currentHit, current >= 0 && current < all.size() ? all.get(current) : List.of(), place);
        draw(selected, details == null ? List.of() : details.text().areas(span), place);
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
