package dev.riffle.model.compare;

import dev.riffle.model.Look;
import dev.riffle.model.Page;
import dev.riffle.model.Pixels;
import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import dev.riffle.model.Tile;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.geometry.Rotation;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Lays a page over its earlier version: ink that only the earlier has is red, ink that only the later has is blue, and the rest is grey.
 *
 * @param page as it was compared. It is one of the earlier version only if it was removed.
 * @param mark empty for a page that has not changed
 * @param earlier present for a changed page
 * @param changed where the two are mixed exactly, although they were aligned. The areas are of the page as its file shows it.
 */
public record Overlay(
        Page page, Optional<Comparison.Mark> mark, Optional<Page> earlier, Optional<Shift> shift, List<Area> changed) {
    private static final int REMOVED = 0xE01E1E;
    private static final int ADDED = 0x1464F0;
    private static final int KEPT = 0x8C8C8C;

    /** In pixels. It is more than the same ink may lie apart. */
    private static final int MARGIN = 6;

    /** Where the earlier page lies on the later one, each as its file shows it. Unless they were aligned, they share a corner. */
    public Optional<Quad> placeOfEarlier() {
        return shift.map(Shift::earlier)
                .or(() -> earlier.map(before -> new Quad(
                                0,
                                0,
                                before.size().widthPoints() / page.size().widthPoints(),
                                0,
                                0,
                                before.size().heightPoints() / page.size().heightPoints())
                        .carry(Quad.of(Area.WHOLE).turned(before.rotation()))
                        .turned(page.rotation().inverse())));
    }

    /** The part of the earlier version that lies beneath a part of the page, at the same scale. Empty if none does. */
    public Optional<Tile> beneath(Tile part) {
        return earlierRaster(part.raster())
                .map(raster -> new Tile(
                        raster,
                        raster.bounds()
                                .touchedBy(toEarlier(part.raster(), raster)
                                        .carry(part.area()
                                                .grown(shift.isPresent() ? MARGIN : 0)
                                                .asQuad()
                                                .inset(1e-6))
                                        .bounds())))
                .filter(tile -> !tile.area().isEmpty());
    }

    /** The second picture is of what is {@link #beneath}. */
    public Pixels mix(Tile part, Pixels pixels, Optional<Pixels> earlierPixels) {
        Look look = part.raster().look();
        InkPicture later = InkPicture.of(pixels, look);
        // Only all of a page says what its paper is.
        later.less(shift.map(Shift::tintAfter)
                .orElseGet(() ->
                        earlier.isEmpty() && part.area().equals(part.raster().bounds()) ? later.tintOfPaper() : 0));
        int[] argb = new int[pixels.argb().length];
        int paper = InkPicture.paperOf(look);
        Optional<Tile> beneath = beneath(part);
        if (beneath.isEmpty()) {
            int colour = mark.map(kind -> kind == Comparison.Mark.REMOVED ? REMOVED : ADDED)
                    .orElse(KEPT);
            int[] shades = IntStream.range(0, 256)
                    .map(ink -> inked(0xFF000000 | paper * 0x010101, ink, colour, paper))
                    .toArray();
            Arrays.setAll(argb, at -> shades[later.at(at % later.width, at / later.width)]);
            return new Pixels(later.width, later.height, argb);
        }
        InkPicture before = InkPicture.of(earlierPixels.orElseThrow(), look)
                .less(shift.map(Shift::tintBefore).orElse(0));
        Quad way = beneath.get()
                .area()
                .asOrigin()
                .inverse()
                .carry(toEarlier(part.raster(), beneath.get().raster()))
                .carry(part.area().asOrigin());
        int reach = shift.map(how -> how.reach(part.raster().uncropped().width()
                        / part.raster().rotation().turn(page.sizeInFile()).widthPoints()))
                .orElse(0);
        BitSet exact = changedIn(part);
        Arrays.fill(argb, 0xFF000000 | paper * 0x010101);
        for (int y = 0, at = 0; y < later.height; y++) {
            double across = way.xOf(0.5, y + 0.5) + MARGIN;
            double down = way.yOf(0.5, y + 0.5) + MARGIN;
            for (int x = 0; x < later.width; x++, at++, across += way.alongX(), down += way.alongY()) {
                int oldX = (int) across - MARGIN;
                int oldY = (int) down - MARGIN;
                int old = before.at(oldX, oldY);
                int now = later.at(x, y);
                if (old == 0 && now == 0) {
                    continue;
                }
                boolean isExact = reach == 0 || exact.get(at);
                int added =
                        isExact ? Math.max(0, now - old) : later.isAlsoIn(before, x, y, oldX, oldY, reach) ? 0 : now;
                // At the edge of a tile, the later version's ink may be just out of sight.
                int removed =
                        isExact || (later.hasAllAround(x, y, reach) && !before.isAlsoIn(later, oldX, oldY, x, y, reach))
                                ? Math.max(0, old - now)
                                : 0;
                argb[at] = inked(
                        inked(inked(argb[at], now - added, KEPT, paper), added, ADDED, paper), removed, REMOVED, paper);
            }
        }
        return new Pixels(later.width, later.height, argb);
    }

    /** However the later page has been turned since they were compared, the earlier turns with it. */
    private Optional<Raster> earlierRaster(Raster later) {
        return earlier.map(before -> {
            Raster whole = later.uncropped();
            Rotation turn = before.rotation()
                    .plus(later.rotation())
                    .plus(page.rotation().inverse());
            Quad seen = seenPlace(later.rotation(), turn).scaled(whole.width(), whole.height());
            return new Raster(before.id(), before.edits(), before.layers(), 1, 1, Area.WHOLE, turn, later.look())
                    .resized(Math.min(seen.width(), Raster.LARGEST_SIDE), Math.min(seen.height(), Raster.LARGEST_SIDE));
        });
    }

    private Quad seenPlace(Rotation later, Rotation before) {
        return placeOfEarlier()
                .orElseThrow()
                .turned(later)
                .carry(Quad.of(Area.WHOLE).turned(before.inverse()));
    }

    /** From the pixels of one raster to those of the other. */
    private Quad toEarlier(Raster later, Raster before) {
        Raster whole = later.uncropped();
        return before.bounds()
                .asQuad()
                .carry(seenPlace(later.rotation(), before.rotation())
                        .scaled(whole.width(), whole.height())
                        .inverse())
                .carry(whole.pixelsOf(later.crop()).asOrigin());
    }

    /** A pixel with some more ink of a colour. */
    private static int inked(int argb, int ink, int colour, int paper) {
        return argb
                + ((ink * ((colour >> 16) - paper) / 255) << 16)
                + ((ink * ((colour >> 8 & 255) - paper) / 255) << 8)
                + ink * ((colour & 255) - paper) / 255;
    }

    /** By the index of each of the part's pixels. */
    private BitSet changedIn(Tile part) {
        Raster raster = part.raster();
        Rect tile = part.area();
        BitSet pixels = new BitSet();
        for (Area area : changed) {
            Rect box = raster.bounds()
                    .touchedBy(Quad.of(raster.toShown(area))
                            .scaled(raster.width(), raster.height())
                            .bounds())
                    .grown(MARGIN)
                    .intersection(tile);
            for (int y = box.y(); y < box.bottom() && !box.isEmpty(); y++) {
                int from = (y - tile.y()) * tile.width() + box.x() - tile.x();
                pixels.set(from, from + box.width());
            }
        }
        return pixels;
    }
}
