package dev.riffle.model;

/** A part of a raster. The cells of its grid are the units that are cached and shown. */
public record Tile(Raster raster, Rect area) {
    public long bytes() {
        return area.area() * Integer.BYTES;
    }
}
