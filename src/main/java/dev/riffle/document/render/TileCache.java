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
        /** As if its tiles were not compressed, so that how many are kept does not depend on what they show. */
        long bytes;

        long compressedBytes;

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
        shelf.compressedBytes += drawn.pixels().bytes();
        if (kind == Kind.THUMBNAILS && drawn.finished()) {
            previews.put(tile.raster().page(), tile.raster());
        }
    }

    void trim(WantedSet wanted) {
        Set<Tile> wantedPages = wanted.tiles(Kind.PAGES);
        Set<Tile> wantedThumbnails = wanted.tiles(Kind.THUMBNAILS);
        Predicate<Tile> spare = tile -> !wantedPages.contains(tile) && !wantedThumbnails.contains(tile);
        trim(pages, wantedPages, spare, true);
        trim(thumbnails, wantedThumbnails, spare, wanted.hasAny(Kind.THUMBNAILS) || wanted.hasAny(Kind.PAGES));
    }

    long bytes() {
        return pages.compressedBytes + thumbnails.compressedBytes;
    }

    private void trim(Shelf shelf, Set<Tile> wanted, Predicate<Tile> spare, boolean keepsSpare) {
        long wantedBytes = wanted.stream().mapToLong(Tile::bytes).sum();
        long budget =
                wantedBytes + (keepsSpare ? Math.min(wantedBytes * shelf.sparePerWanted, shelf.mostSpareBytes) : 0);
        // Colour scans do not compress, and as many spare ones would cost several times the memory.
        long compressedBudget = wantedBytes + (budget - wantedBytes) / 4;
        Iterator<DrawnTile> eldest = shelf.drawnTiles.values().iterator();
        while ((shelf.bytes > budget || shelf.compressedBytes > compressedBudget) && eldest.hasNext()) {
            DrawnTile drawn = eldest.next();
            if (spare.test(drawn.tile())) {
                eldest.remove();
                forget(shelf, drawn);
            }
        }
    }

    private void remove(Shelf shelf, Tile tile) {
        Optional.ofNullable(shelf.drawnTiles.remove(tile)).ifPresent(drawn -> forget(shelf, drawn));
    }

    private void forget(Shelf shelf, DrawnTile drawn) {
        Tile tile = drawn.tile();
        shelf.compressedBytes -= drawn.pixels().bytes();
        shelf.bytes -= tile.bytes();
        previews.remove(tile.raster().page(), tile.raster());
    }

    private Shelf shelf(Kind kind) {
        return kind == Kind.PAGES ? pages : thumbnails;
    }
}
