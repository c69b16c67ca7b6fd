package dev.riffle.view.page;

import dev.riffle.document.Document;
import dev.riffle.document.compare.Changes;
import dev.riffle.document.render.DrawnTile;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.model.CompressedPixels;
import dev.riffle.model.Pixels;
import dev.riffle.model.Rect;
import dev.riffle.model.Tile;
import dev.riffle.model.compare.Overlay;
import dev.riffle.view.flow.Tiles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A page's tiles, which while it is on are laid over those of the page's earlier version. They are mixed in the background. */
public final class OverlayTiles implements Tiles {
    /** A tile has been mixed. */
    record Mixed() implements DocumentEvent {}

    /** The events after which it may have other tiles. */
    public static final List<Class<? extends DocumentEvent>> EVENTS = List.of(Mixed.class, Changes.Changed.class);

    /** More would only be mixed after they had scrolled away. */
    private static final int MOST_MIXING = 8;

    /** The tile is absent while it is being mixed. */
    private record Mix(Overlay overlay, Optional<DrawnTile> tile) {}

    private final Document document;

    /** By the later page's pixels. Each lasts as long as the renderer keeps those. */
    private final Map<CompressedPixels, Mix> mixes = new WeakHashMap<>();

    private int mixing;
    private boolean on;

    public OverlayTiles(Document document) {
        this.document = document;
    }

    public void setOn(boolean on) {
        this.on = on;
        mixes.clear();
    }

    @Override
    public List<Tile> partsOf(Tile part) {
        return Stream.concat(Stream.of(part), overlayOf(part).flatMap(overlay -> overlay.beneath(part)).stream())
                .toList();
    }

    @Override
    public Optional<DrawnTile> drawn(Tile tile) {
        Optional<DrawnTile> later = document.renderer().drawn(tile);
        if (!on
                || document.changes()
                        .comparison()
                        .after()
                        .withId(tile.raster().page())
                        .isEmpty()
                || later.filter(DrawnTile::finished).isEmpty()) {
            return later;
        }
        CompressedPixels pixels = later.get().pixels();
        return overlayOf(tile).flatMap(overlay -> {
            Mix mix = mixes.get(pixels);
            if (mix != null && mix.overlay().equals(overlay)) {
                return mix.tile();
            }
            mix(overlay, tile, pixels);
            return Optional.empty();
        });
    }

    private Optional<Overlay> overlayOf(Tile part) {
        return on ? document.changes().overlayOf(part.raster().page()) : Optional.empty();
    }

    /** It does nothing while some of the earlier version is missing. The view asks again when that has come. */
    private void mix(Overlay overlay, Tile tile, CompressedPixels pixels) {
        Optional<Tile> beneath = overlay.beneath(tile);
        List<Tile> wanted =
                beneath.map(part -> part.raster().tilesIn(part.area())).orElse(List.of());
        List<DrawnTile> earlier = wanted.stream()
                .flatMap(each -> document.renderer().drawn(each).stream())
                .filter(DrawnTile::finished)
                .toList();
        if (earlier.size() < wanted.size() || mixing == MOST_MIXING) {
            return;
        }
        mixing++;
        mixes.put(pixels, new Mix(overlay, Optional.empty()));
        Consumer<CompressedPixels> keep = mixed -> {
            mixing--;
            mixes.computeIfPresent(
                    pixels,
                    (key, mix) -> mix.overlay().equals(overlay)
                            ? new Mix(overlay, Optional.of(new DrawnTile(tile, mixed, true)))
                            : mix);
            document.context().events().publishSoon(new Mixed());
        };
        document.context()
                .computing()
                .run(
                        () -> CompressedPixels.of(
                                overlay.mix(tile, pixels.expand(), beneath.map(part -> joined(earlier, part.area())))),
                        keep,
                        reason -> {
                            mixing--;
                            mixes.remove(pixels);
                        });
    }

    private static Pixels joined(List<DrawnTile> tiles, Rect area) {
        int[] argb = new int[(int) area.area()];
        for (DrawnTile drawn : tiles) {
            Rect own = drawn.tile().area();
            Rect shared = own.intersection(area);
            int[] from = drawn.pixels().expand().argb();
            for (int y = shared.y(); y < shared.bottom(); y++) {
                System.arraycopy(
                        from,
                        (y - own.y()) * own.width() + shared.x() - own.x(),
                        argb,
                        (y - area.y()) * area.width() + shared.x() - area.x(),
                        shared.width());
            }
        }
        return new Pixels(area.width(), area.height(), argb);
    }
}
