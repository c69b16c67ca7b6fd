package dev.riffle.view.page;

import dev.riffle.document.Document;
import dev.riffle.document.render.DrawnTile;
import dev.riffle.model.CompressedPixels;
import dev.riffle.model.Look;
import dev.riffle.model.Page;
import dev.riffle.model.Pixels;
import dev.riffle.model.Raster;
import dev.riffle.model.Tile;
import dev.riffle.model.compare.Comparison;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.view.flow.Appearance;
import dev.riffle.view.flow.Tiles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.stream.Stream;

/**
 * While it is on, a page's tiles are laid over those of its earlier version: ink that only the earlier has is red, ink that
 * only the later has is blue, and the rest is grey.
 */
final class Overlay implements Tiles {
    private static final int REMOVED = 0xE01E1E;
    private static final int ADDED = 0x1464F0;
    private static final int KEPT = 0x8C8C8C;
    private static final int DARK_PAPER = 0x22;

    private final Appearance appearance;
    private final Document document;

    /** The mixed tiles, by the later page's pixels. Each lasts as long as the renderer keeps those. */
    private final Map<CompressedPixels, DrawnTile> made = new WeakHashMap<>();

    private Comparison madeFor = Comparison.NONE;
    private boolean on;

    Overlay(Appearance appearance) {
        this.appearance = appearance;
        this.document = appearance.document();
    }

    void setOn(boolean on) {
        this.on = on;
        made.clear();
    }

    @Override
    public List<Raster> partsOf(Raster raster) {
        return Stream.concat(Stream.of(raster), earlierOf(raster).stream()).toList();
    }

    @Override
    public Optional<DrawnTile> drawn(Tile tile) {
        Optional<DrawnTile> later = document.renderer().drawn(tile);
        Comparison comparison = document.changes().comparison();
        if (!on
                || comparison.equals(Comparison.NONE)
                || later.filter(DrawnTile::finished).isEmpty()) {
            return later;
        }
        if (!comparison.equals(madeFor)) {
            madeFor = comparison;
            made.clear();
        }
        CompressedPixels pixels = later.get().pixels();
        Optional<Tile> beneath = earlierOf(tile.raster())
                .flatMap(raster -> raster.tilesIn(tile.area()).stream().findFirst());
        Optional<CompressedPixels> earlier = beneath.flatMap(document.renderer()::drawn)
                .filter(DrawnTile::finished)
                .map(DrawnTile::pixels);
        if (beneath.isPresent() && earlier.isEmpty() && !made.containsKey(pixels)) {
            return Optional.empty();
        }
        boolean isSame = comparison.markOf(tile.raster().page()).isEmpty();
        return Optional.of(made.computeIfAbsent(
                pixels,
                unknown -> new DrawnTile(
                        tile,
                        CompressedPixels.of(mixed(
                                isSame
                                        ? pixels.expand()
                                        : earlier.map(CompressedPixels::expand).orElse(new Pixels(0, 0, new int[0])),
                                pixels.expand(),
                                tile.raster().look() == Look.DARK)),
                        true)));
    }

    /** The earlier version of a changed page, at the same scale and from the same corner. */
    private Optional<Raster> earlierOf(Raster raster) {
        Comparison comparison = document.changes().comparison();
        if (!on || !comparison.markOf(raster.page()).equals(Optional.of(Comparison.Mark.CHANGED))) {
            return Optional.empty();
        }
        // However the later page has been turned since they were compared, the earlier turns with it.
        Rotation since = raster.rotation()
                .plus(comparison
                        .after()
                        .withId(raster.page())
                        .orElseThrow()
                        .rotation()
                        .inverse());
        Page turned = comparison.counterpartOf(raster.page()).orElseThrow().turned(since);
        Page earlier = turned.cropped(
                raster.crop().turned(raster.rotation().plus(turned.rotation().inverse())));
        return appearance
                .pages()
                .withId(raster.page())
                .map(page -> page.size().equals(earlier.size())
                        ? new Raster(
                                earlier.id(),
                                earlier.edits(),
                                earlier.layers(),
                                raster.width(),
                                raster.height(),
                                earlier.crop(),
                                earlier.rotation(),
                                raster.look())
                        : Raster.of(earlier, raster.width() / page.size().widthPoints(), raster.look()));
    }

    private static Pixels mixed(Pixels earlier, Pixels later, boolean dark) {
        int paper = dark ? DARK_PAPER : 255;
        int[] argb = new int[later.argb().length];
        for (int y = 0; y < later.height(); y++) {
            for (int x = 0; x < later.width(); x++) {
                int old = x < earlier.width() && y < earlier.height() ? inkOf(earlier.at(x, y), dark) : 0;
                int now = inkOf(later.at(x, y), dark);
                argb[y * later.width() + x] =
                        0xFF000000 | (old == 0 && now == 0 ? paper * 0x010101 : colourOf(old, now, paper));
            }
        }
        return new Pixels(later.width(), later.height(), argb);
    }

    private static int colourOf(int old, int now, int paper) {
        int kept = Math.min(old, now);
        int rgb = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            int ink = kept * ((KEPT >> shift & 255) - paper)
                    + (old - kept) * ((REMOVED >> shift & 255) - paper)
                    + (now - kept) * ((ADDED >> shift & 255) - paper);
            rgb |= (paper + ink / 255) << shift;
        }
        return rgb;
    }

    /** How dark a pixel is, by the channel that differs most from the paper, so that a yellow line counts as much as a black one. */
    private static int inkOf(int argb, boolean dark) {
        int red = argb >> 16 & 255;
        int green = argb >> 8 & 255;
        int blue = argb & 255;
        return dark
                ? Math.max(0, Math.max(red, Math.max(green, blue)) - DARK_PAPER)
                : 255 - Math.min(red, Math.min(green, blue));
    }
}
