package dev.riffle.model;

import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.geometry.Rotation;
import java.util.ArrayList;
import java.util.List;

/** A page, with its edits and its crop, at one size in pixels. It may be far too large to draw at once, so it is cut into tiles. */
public record Raster(
        PageId page,
        PageEdits edits,
        LayerChoice layers,
        int width,
        int height,
        Area crop,
        Rotation rotation,
        Look look) {
    /** PDFium computes in floats, which hold whole numbers exactly up to here. */
    public static final int LARGEST_SIDE = 1 << 24;

    public static final int FINE_DOTS_PER_INCH = 300;

    /** About an A2 sheet at that resolution. */
    private static final double MOST_FINE_PIXELS = 36e6;

    // Wide and low, because people mostly scroll up and down.
    private static final int TILE_WIDTH = 512;
    private static final int TILE_HEIGHT = 256;

    /** Of a page as its file has it. */
    public Raster(PageId page, int width, int height, Rotation rotation, Look look) {
        this(page, PageEdits.NONE, LayerChoice.AS_IN_FILE, width, height, Area.WHOLE, rotation, look);
    }

    public static Raster of(Page page, double pixelsPerPoint) {
        return of(page, pixelsPerPoint, Look.NORMAL);
    }

    public static Raster of(Page page, double pixelsPerPoint, Look look) {
        PageSize size = page.size();
        double scale = Math.min(pixelsPerPoint, page.sizeInFile().scaleToFit(LARGEST_SIDE, LARGEST_SIDE));
        return new Raster(
                page.id(),
                page.edits(),
                page.layers(),
                pixels(size.widthPoints() * scale),
                pixels(size.heightPoints() * scale),
                page.crop(),
                page.rotation(),
                look);
    }

    /** A page without edits, marks or rotation, at a scanner's resolution. A very large sheet gets a lower one. */
    public static Raster fine(PageId page, PageSize size) {
        double scale = Math.min(
                Math.min(
                        FINE_DOTS_PER_INCH / PageSize.POINTS_PER_INCH,
                        size.scaleToFit(Short.MAX_VALUE, Short.MAX_VALUE)),
                Math.sqrt(MOST_FINE_PIXELS / size.widthPoints() / size.heightPoints()));
        return of(new Page(page, size, ""), scale, Look.CONTENT_ONLY);
    }

    public Raster resized(double newWidth, double newHeight) {
        return new Raster(page, edits, layers, pixels(newWidth), pixels(newHeight), crop, rotation, look);
    }

    public Raster with(PageEdits other) {
        return new Raster(page, other, layers, width, height, crop, rotation, look);
    }

    public Rect bounds() {
        return new Rect(0, 0, width, height);
    }

    /** The tiles that an area touches, row by row. */
    public List<Tile> tilesIn(Rect area) {
        Rect inside = area.intersection(bounds());
        List<Tile> tiles = new ArrayList<>();
        for (int y = inside.y() / TILE_HEIGHT * TILE_HEIGHT; y < inside.bottom(); y += TILE_HEIGHT) {
            for (int x = inside.x() / TILE_WIDTH * TILE_WIDTH; x < inside.right(); x += TILE_WIDTH) {
                tiles.add(new Tile(this, new Rect(x, y, TILE_WIDTH, TILE_HEIGHT).intersection(bounds())));
            }
        }
        return tiles;
    }

    private static int pixels(double length) {
        return (int) Math.max(1, Math.round(length));
    }

    /** From fractions of the page as its file shows it to fractions of this raster. */
    public Area toShown(Area area) {
        return area.relativeTo(crop).turned(rotation);
    }

    public Quad toShown(Quad quad) {
        return Quad.of(Area.WHOLE.relativeTo(crop)).carry(quad).turned(rotation);
    }

    /** The reverse of {@link #toShown(Area)}. */
    public Area toPage(Area shown) {
        return crop.part(shown.turned(rotation.inverse()));
    }

    /** All of the page, at the same scale. */
    public Raster uncropped() {
        Area whole = toShown(Area.WHOLE);
        return new Raster(
                page,
                edits,
                layers,
                pixels(whole.width() * width),
                pixels(whole.height() * height),
                Area.WHOLE,
                rotation,
                look);
    }

    /** The pixels that show an area of the unturned page. */
    public Rect pixelsOf(Area area) {
        Area shown = toShown(area);
        return Rect.between(
                        (int) Math.round(shown.left() * width),
                        (int) Math.round(shown.top() * height),
                        (int) Math.round(shown.right() * width),
                        (int) Math.round(shown.bottom() * height))
                .intersection(bounds());
    }
}
