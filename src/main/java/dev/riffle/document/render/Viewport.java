package dev.riffle.document.render;

import dev.riffle.model.PageId;
import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import dev.riffle.model.Tile;
import java.util.List;

/**
 * What one view wants: the areas on screen, most important first, and those likely to come next. A view that is
 * {@code resizing} is in the middle of a zoom or a resize, so nothing is drawn for it yet.
 */
public record Viewport(Kind kind, List<Demand> visible, List<Demand> nearby, boolean resizing) {
    public enum Kind {
        PAGES,
        THUMBNAILS
    }

    public record Demand(Raster raster, Rect area) {
        public PageId page() {
            return raster.page();
        }

        /** All that its tiles cover. */
        public Rect drawnArea() {
            return tiles().isEmpty()
                    ? area
                    : Rect.around(tiles().stream().map(Tile::area).toList());
        }

        public List<Tile> tiles() {
            return raster.tilesIn(area);
        }
    }

    public Viewport {
        visible = List.copyOf(visible);
        nearby = List.copyOf(nearby);
    }

    public static Viewport empty(Kind kind) {
        return new Viewport(kind, List.of(), List.of(), false);
    }
}
