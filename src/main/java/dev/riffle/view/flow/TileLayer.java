package dev.riffle.view.flow;

import dev.riffle.document.render.DrawnTile;
import dev.riffle.model.CompressedPixels;
import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import dev.riffle.model.Tile;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.transform.Scale;
import org.jspecify.annotations.Nullable;

/** Shows pieces of a page on a raster, pixel for pixel where they were drawn for it, and stretched where not. */
final class TileLayer {
    /** The part of a piece that one image holds. */
    private record Cut(DrawnTile drawn, Rect area) {
        boolean isWhole() {
            return area.equals(drawn.tile().area());
        }
    }

    /** JavaFX's software renderer overflows on an image stretched past 32,767 pixels, however little of it is seen. */
    private static final int LARGEST_WHOLE_STRETCH = 8;

    private final Group node = new Group();
    private final Scale toLayoutPixels = new Scale();
    private Map<Cut, TileImage> views = Map.of();

    /** Those of its last scene. JavaFX holds on to the images of a tab that has left that, unless another tab takes them over. */
    private @Nullable SpareImages spares;

    TileLayer() {
        node.setManaged(false);
        node.setMouseTransparent(true);
        node.getTransforms().add(toLayoutPixels);
    }

    Node node() {
        return node;
    }

    /** Later pieces cover earlier ones. Stretching costs ten times as much as copying, so it is done only in the gap that sharp tiles leave. */
    void show(Collection<DrawnTile> drawnTiles, PageCell.Place place, Rect gap) {
        spares = node.getScene() == null ? spares : SpareImages.of(node.getScene());
        toLayoutPixels.setX(1 / place.scale());
        toLayoutPixels.setY(1 / place.scale());
        Map<Cut, TileImage> next = new LinkedHashMap<>();
        for (DrawnTile drawn : drawnTiles) {
            Cut cut = new Cut(drawn, partToShow(drawn.tile(), place, gap));
            if (!cut.area().isEmpty()) {
                TileImage view = views.containsKey(cut) ? views.get(cut) : viewOf(cut);
                position(view, cut, place);
                next.put(cut, view);
            }
        }
        replaceViews(next);
    }

    void clear() {
        replaceViews(Map.of());
    }

    private void replaceViews(Map<Cut, TileImage> next) {
        views.forEach((cut, view) -> {
            if (cut.isWhole() && !next.containsKey(cut) && spares != null) {
                spares.giveBack(view);
            }
        });
        views = next;
        List<Node> children = List.copyOf(next.values());
        if (!node.getChildren().equals(children)) {
            node.getChildren().setAll(children);
        }
    }

    private TileImage viewOf(Cut cut) {
        CompressedPixels pixels = cut.drawn().pixels();
        return cut.isWhole() && spares != null
                ? spares.showing(pixels)
                : new TileImage(pixels.expand()
                        .crop(cut.area().relativeTo(cut.drawn().tile().area())));
    }

    /** In the tile's own raster, and empty if none of it is visible. */
    private static Rect partToShow(Tile tile, PageCell.Place place, Rect gap) {
        Rect seen = partUnder(place.visible(), tile, place.raster());
        boolean huge = place.raster().width()
                        > (long) LARGEST_WHOLE_STRETCH * tile.raster().width()
                || place.raster().height()
                        > (long) LARGEST_WHOLE_STRETCH * tile.raster().height();
        if (seen.isEmpty()) {
            return seen;
        }
        if (tile.raster().equals(place.raster())) {
            return tile.area();
        }
        return partUnder(huge ? gap.intersection(place.visible()) : gap, tile, place.raster());
    }

    /** The part of a tile that covers an area of another raster, and a pixel more. */
    private static Rect partUnder(Rect area, Tile tile, Raster of) {
        double across = (double) tile.raster().width() / of.width();
        double down = (double) tile.raster().height() / of.height();
        return tile.area()
                .intersection(Rect.between(
                        (int) (area.x() * across) - 1,
                        (int) (area.y() * down) - 1,
                        (int) Math.ceil(area.right() * across) + 1,
                        (int) Math.ceil(area.bottom() * down) + 1));
    }

    /** Every edge lands on a whole device pixel, so that neighbours meet without a seam. */
    private static void position(ImageView view, Cut cut, PageCell.Place place) {
        Rect crop = cut.area();
        double across =
                (double) place.raster().width() / cut.drawn().tile().raster().width();
        double down =
                (double) place.raster().height() / cut.drawn().tile().raster().height();
        double left = Math.rint(crop.x() * across);
        double top = Math.rint(crop.y() * down);
        view.setX(left - place.shown().x());
        view.setY(top - place.shown().y());
        // A size of zero would mean the image's own.
        view.setFitWidth(Math.max(1, Math.rint(crop.right() * across) - left));
        view.setFitHeight(Math.max(1, Math.rint(crop.bottom() * down) - top));
    }
}
