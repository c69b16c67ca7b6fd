package dev.riffle.document.render;

import dev.riffle.jobs.Rank;
import dev.riffle.model.PageId;
import dev.riffle.model.Raster;
import dev.riffle.model.Tile;
import java.util.Collections;
import java.util.List;

/** Tiles of one raster that a view wants and the cache lacks: what one job would draw. */
record Need(Viewport.Kind kind, Rank rank, Raster raster, List<Tile> tiles) {
    PageId page() {
        return raster.page();
    }

    boolean isVisible() {
        return !rank.isAhead();
    }

    boolean overlaps(Need other) {
        return raster.equals(other.raster) && !Collections.disjoint(tiles, other.tiles);
    }
}
