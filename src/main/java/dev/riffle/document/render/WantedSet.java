package dev.riffle.document.render;

import dev.riffle.async.Lane;
import dev.riffle.document.render.Viewport.Demand;
import dev.riffle.document.render.Viewport.Kind;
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
    private final Map<Object, Viewport> viewports = new LinkedHashMap<>();

    /** Worked out when first needed after a viewport has changed. */
    private final Map<Kind, Set<Tile>> tiles = new EnumMap<>(Kind.class);

    /** Returns the pages that have just come into this view. */
    List<PageId> update(Object view, Viewport viewport) {
        tiles.clear();
        Viewport before = viewports.getOrDefault(view, Viewport.empty(viewport.kind()));
        if (viewport.visible().isEmpty()) {
            viewports.remove(view);
        } else {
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

    Set<Tile> tiles(Kind kind) {
        return tiles.computeIfAbsent(
                kind,
                unknown -> of(kind).flatMap(
                                viewport -> Stream.concat(viewport.visible().stream(), viewport.nearby().stream()))
                        .flatMap(demand -> demand.tiles().stream())
                        .collect(Collectors.toSet()));
    }

    /** All that is missing, most urgent first. */
    List<Need> needs(TileCache cache) {
        List<Need> needs = new ArrayList<>();
        collect(Kind.PAGES, Viewport::visible, Lane.CRITICAL, cache, needs);
        collect(Kind.THUMBNAILS, Viewport::visible, Lane.HIGH, cache, needs);
        collect(Kind.PAGES, Viewport::nearby, Lane.NORMAL, cache, needs);
        collect(Kind.THUMBNAILS, Viewport::nearby, Lane.NORMAL, cache, needs);
        return needs;
    }

    private void collect(
            Kind kind, Function<Viewport, List<Demand>> part, Lane lane, TileCache cache, List<Need> needs) {
        of(kind).filter(viewport -> !viewport.settling())
                .flatMap(viewport -> part.apply(viewport).stream())
                .forEach(demand -> {
                    List<Tile> missing =
                            demand.tiles().stream().filter(cache::lacks).toList();
                    if (!missing.isEmpty()) {
                        needs.add(new Need(kind, lane, demand.raster(), missing));
                    }
                });
    }

    private Stream<Viewport> of(Kind kind) {
        return viewports.values().stream().filter(viewport -> viewport.kind() == kind);
    }
}
