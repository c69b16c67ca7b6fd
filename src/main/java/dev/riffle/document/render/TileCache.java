package dev.riffle.document.render;

import dev.riffle.document.render.Viewport.Kind;
import dev.riffle.model.PageId;
import dev.riffle.model.Raster;
import dev.riffle.model.Tile;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Drawn tiles. It keeps what views want, and a multiple of that in tiles that they used last, so its size follows the
 * window and not the zoom or the document. Pages and thumbnails have a shelf each: leafing through large pages would
 * otherwise sweep out thumbnails that took as long to draw.
 */
final class TileCache {
    private static final class Shelf {
        /** The least recently used first. */
        final Map<Tile, DrawnTile> drawnTiles = new LinkedHashMap<>(64, 0.75f, true);

        final int sparePerWanted;
        final long mostSpareBytes;
        /** As if its tiles were not packed, so that how many are kept does not depend on what they show. */
        long bytes;

        Shelf(int sparePerWanted, long mostSpareBytes) {
            this.sparePerWanted = sparePerWanted;
            this.mostSpareBytes = mostSpareBytes;
        }
    }

    private final Shelf pages = new Shelf(1, 128L << 20);
    private final Shelf thumbnails = new Shelf(12, 32L << 20);

    /** The latest whole thumbnail of each page that has one on the shelf. */
    private final Map<PageId, Raster> previews = new HashMap<>();

    Optional<DrawnTile> find(Tile tile) {
        DrawnTile drawn = pages.drawnTiles.get(tile);
        return Optional.ofNullable(drawn != null ? drawn : thumbnails.drawnTiles.get(tile));
    }

    boolean lacks(Tile tile) {
        return find(tile).filter(DrawnTile::finished).isEmpty();
    }

    /** A small picture of the page, to stretch until the sharp one comes. */
    List<DrawnTile> preview(PageId page) {
        Raster raster = previews.get(page);
        return raster == null
                ? List.of()
                : raster.tilesIn(raster.bounds()).stream()
                        .flatMap(tile -> find(tile).stream())
                        .toList();
    }

    void put(Kind kind, DrawnTile drawn) {
        Tile tile = drawn.tile();
        if (!lacks(tile)) {
            return;
        }
        remove(pages, tile);
        remove(thumbnails, tile);
        Shelf shelf = shelf(kind);
        shelf.drawnTiles.put(tile, drawn);
        shelf.bytes += tile.bytes();
        if (kind == Kind.THUMBNAILS && drawn.finished()) {
            previews.put(tile.raster().page(), tile.raster());
        }
    }

    void trim(WantedSet wanted) {
        Set<Tile> wantedPages = wanted.tiles(Kind.PAGES);
        Set<Tile> wantedThumbnails = wanted.tiles(Kind.THUMBNAILS);
        Predicate<Tile> spare = tile -> !wantedPages.contains(tile) && !wantedThumbnails.contains(tile);
        trim(pages, wantedPages, spare);
        trim(thumbnails, wantedThumbnails, spare);
    }

    long bytes() {
        return Stream.of(pages, thumbnails)
                .flatMap(shelf -> shelf.drawnTiles.values().stream())
                .mapToLong(drawn -> drawn.pixels().bytes())
                .sum();
    }

    private void trim(Shelf shelf, Set<Tile> wanted, Predicate<Tile> spare) {
        long wantedBytes = wanted.stream().mapToLong(Tile::bytes).sum();
        long budget = wantedBytes + Math.min(wantedBytes * shelf.sparePerWanted, shelf.mostSpareBytes);
        Iterator<Tile> eldest = shelf.drawnTiles.keySet().iterator();
        while (shelf.bytes > budget && eldest.hasNext()) {
            Tile tile = eldest.next();
            if (spare.test(tile)) {
                eldest.remove();
                forget(shelf, tile);
            }
        }
    }

    private void remove(Shelf shelf, Tile tile) {
        if (shelf.drawnTiles.remove(tile) != null) {
            forget(shelf, tile);
        }
    }

    private void forget(Shelf shelf, Tile tile) {
        shelf.bytes -= tile.bytes();
        previews.remove(tile.raster().page(), tile.raster());
    }

    private Shelf shelf(Kind kind) {
        return kind == Kind.PAGES ? pages : thumbnails;
    }
}
