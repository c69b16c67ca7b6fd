package dev.riffle.view.flow;

import dev.riffle.document.Document;
import dev.riffle.document.compare.Changes;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.model.Page;
import dev.riffle.model.PageId;
import dev.riffle.model.Raster;
import dev.riffle.model.compare.Comparison;
import dev.riffle.model.compare.PageChanges;
import dev.riffle.model.geometry.Area;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.shape.ArcTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import org.jspecify.annotations.Nullable;

/** Marks on a page of either version what a comparison found there. A change that is too small to see gets a ring. */
public final class ChangeLayer implements PageLayer {
    public enum Show {
        NOTHING,
        /** For an overlay, whose own colours say what has changed. */
        RINGS,
        ALL
    }

    /** The events after which it must be shown again. */
    public static final List<Class<? extends DocumentEvent>> EVENTS =
            List.of(Changes.Compared.class, Changes.Changed.class);

    /** A ring's radius, as a fraction of the page's width. */
    private static final double RING_SHARE = 0.08;

    /** The largest radius, in layout pixels. */
    private static final double LARGEST_RING = 20;

    /** Between a change and its outline, in layout pixels. */
    private static final double CLEARANCE = 7;

    private record Shown(
            PageCell.Place place, Optional<PageChanges> changes, Show show, Optional<PageChanges.Change> current) {}

    private final Changes changes;
    private final Supplier<Show> show;
    private final Supplier<Optional<PageChanges.Change>> current;
    private final Path drawing = Shapes.empty("differences");
    private final Path removed = Shapes.empty("words-removed");
    private final Path added = Shapes.empty("words-added");
    private final Path rings = Shapes.empty("change-rings");
    private final Path currentRing = Shapes.empty("current-change");
    private @Nullable Shown shown;

    public ChangeLayer(Document document, Supplier<Show> show, Supplier<Optional<PageChanges.Change>> current) {
        this.changes = document.changes();
        this.show = show;
        this.current = current;
    }

    @Override
    public List<Node> nodes() {
        return List.of(drawing, removed, added, rings, currentRing);
    }

    @Override
    public void show(PageCell.Place place) {
        Comparison comparison = changes.comparison();
        PageId page = place.raster().page();
        if (shown == null && (show.get() == Show.NOTHING || comparison.isEmpty())) {
            return;
        }
        boolean isEarlier = comparison.before().positionOf(page).isPresent();
        Optional<PageChanges> found = show.get() == Show.NOTHING
                ? Optional.empty()
                : (isEarlier ? comparison.counterpartOf(page).map(Page::id) : Optional.of(page)).flatMap(changes::of);
        Shown next = new Shown(place, found, show.get(), current.get());
        if (next.equals(shown)) {
            return;
        }
        shown = next;
        Optional<PageChanges.Side> side =
                found.filter(any -> next.show() == Show.ALL).map(isEarlier ? PageChanges::before : PageChanges::after);
        Shapes.cover(drawing, side.map(PageChanges.Side::drawing).orElse(List.of()), place);
        Shapes.cover(
                isEarlier ? removed : added, side.map(PageChanges.Side::words).orElse(List.of()), place);
        Shapes.cover(isEarlier ? added : removed, List.of(), place);
        Function<PageChanges.Change, Area> areaOf = isEarlier ? PageChanges.Change::before : PageChanges.Change::after;
        List<PageChanges.Change> all = found.map(PageChanges::changes).orElse(List.of());
        Optional<Area> chosen = next.current().filter(all::contains).map(areaOf);
        rings.getElements()
                .setAll(all.stream()
                        .map(areaOf)
                        .flatMap(area -> ringAround(area, place).stream())
                        .toList());
        currentRing
                .getElements()
                .setAll(chosen.map(area -> ringAround(area, place)).orElse(List.of()));
        if (currentRing.getElements().isEmpty()) {
            Shapes.cover(
                    currentRing,
                    chosen.map(area -> withClearance(area, place)).stream().toList(),
                    place);
        }
    }

    private static Area withClearance(Area area, PageCell.Place place) {
        Raster raster = place.raster();
        Area seen = raster.toShown(area);
        double across = CLEARANCE * place.scale() / raster.width();
        double down = CLEARANCE * place.scale() / raster.height();
        return raster.toPage(seen.grown(across, down));
    }

    /** Empty for an area that is large enough as it is, or out of sight. */
    private static List<PathElement> ringAround(Area area, PageCell.Place place) {
        Raster raster = place.raster();
        Area seen = raster.toShown(area);
        double radius = Math.min(LARGEST_RING, RING_SHARE * raster.width() / place.scale());
        double x = (seen.middleX() * raster.width() - place.shown().x()) / place.scale();
        double y = (seen.middleY() * raster.height() - place.shown().y()) / place.scale();
        boolean isSmall = Math.hypot(seen.width() * raster.width(), seen.height() * raster.height()) / place.scale()
                < 1.4 * radius;
        boolean inSight = x >= 0
                && y >= 0
                && x <= place.shown().width() / place.scale()
                && y <= place.shown().height() / place.scale();
        return isSmall && inSight
                ? List.of(
                        new MoveTo(x - radius, y),
                        new ArcTo(radius, radius, 0, x + radius, y, false, true),
                        new ArcTo(radius, radius, 0, x - radius, y, false, true))
                : List.of();
    }
}
