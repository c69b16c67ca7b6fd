package dev.riffle.view.flow;

import dev.riffle.document.render.DrawnTile;
import dev.riffle.model.Tile;
import java.util.List;
import java.util.Optional;

/** Where a view's pixels come from. */
public interface Tiles {
    Optional<DrawnTile> drawn(Tile tile);

    /** What must be drawn for a part of a raster to be shown. */
    default List<Tile> partsOf(Tile part) {
        return List.of(part);
    }
}
