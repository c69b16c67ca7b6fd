package dev.riffle.document.render;

import dev.riffle.document.render.Viewport.Demand;
import dev.riffle.document.render.Viewport.Kind;
import dev.riffle.jobs.Rank;
import dev.riffle.model.PageId;
import dev.riffle.model.Tile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The latest viewport of every view, and the work that they add up to. */
final class WantedSet {
    /** A strip and an overview, in each of two panes. */
    private static final int MOST_PUT_AWAY = 4;

    private final Map<Object, Viewport> viewports = new LinkedHashMap<>();

    /** The thumbnails that views showed when they were put away, the oldest first, so that they come back at once. */
    private final Map<Object, List<Demand>> putAway = new LinkedHashMap<>();

    /** Worked out when first needed after a viewport has changed. */
    private final Map<Kind, Set<Tile>> tiles = new EnumMap<>(Kind.class);

    /** Returns the pages that have just come into this view. */
    List<PageId> update(Object view, Viewport viewport) {
        tiles.clear();
        Viewport before = viewports.getOrDefault(view, Viewport.empty(viewport.kind()));
        if (viewport.visible().isEmpty()) {
            viewports.remove(view);
            if (before.kind() == Kind.THUMBNAILS && !before.visible().isEmpty()) {
                putAway.put(view, before.visible());
                if (putAway.size() > MOST_PUT_AWAY) {
                    putAway.remove(putAway.keySet().iterator().next());
                }
            }
        } else {
            putAway.remove(view);
            viewports.put(view, viewport);
        }
        Set<PageId> shown = before.visible().stream().map(Demand::page).collect(Collectors.toSet());
        return viewport.visible().stream()
                .map(Demand::page)
                .filter(page -> !shown.contains(page))
                .toList();
    }

    /** The pages that views of these kinds show. */
    Set<PageId> visiblePages(Kind... kinds) {
        return Arrays.stream(kinds)
                .flatMap(this::of)
                .flatMap(viewport -> viewport.visible().stream())
                .map(Demand::page)
                .collect(Collectors.toSet());
    }

    /** Those that the cache must keep. */
    Set<Tile> tiles(Kind kind) {
        return tiles.computeIfAbsent(
                kind,
                unknown -> Stream.concat(
                                of(kind).flatMap(viewport -> Stream.of(viewport.visible(), viewport.nearby())),
                                putAway.values().stream().filter(any -> kind == Kind.THUMBNAILS))
                        .flatMap(List::stream)
                        .flatMap(demand -> demand.tiles().stream())
                        .collect(Collectors.toSet()));
    }

    /** Without what is only kept for a view that was put away. */
    boolean hasAny(Kind kind) {
        return of(kind).findAny().isPresent();
    }

    /** All that is missing, most urgent first. */
    List<Need> needs(TileCache cache) {
        List<Need> needs = new ArrayList<>();
        collect(Kind.PAGES, Viewport::visible, Rank.VISIBLE_PAGE, cache, needs);
        collect(Kind.THUMBNAILS, Viewport::visible, Rank.VISIBLE_THUMBNAIL, cache, needs);
        collect(Kind.PAGES, Viewport::nearby, Rank.PAGE_AHEAD, cache, needs);
        collect(Kind.THUMBNAILS, Viewport::nearby, Rank.THUMBNAIL_AHEAD, cache, needs);
        return needs;
    }

    private void collect(
            Kind kind, Function<Viewport, List<Demand>> part, Rank rank, TileCache cache, List<Need> needs) {
        of(kind).filter(viewport -> !viewport.resizing())
                .flatMap(viewport -> part.apply(viewport).stream())
                .forEach(demand -> {
                    List<Tile> missing =
                            demand.tiles().stream().filter(cache::lacks).toList();
                    if (!missing.isEmpty()) {
                        needs.add(new Need(kind, rank, demand.raster(), missing));
                    }
                });
    }

    private Stream<Viewport> of(Kind kind) {
        return viewports.values().stream().filter(viewport -> viewport.kind() == kind);
    }
}
