package dev.riffle.model;

/** One cell of a raster's grid: the unit that is cached and shown. */
public record Tile(Raster raster, Rect area) {
    public long bytes() {
        return area.area() * Integer.BYTES;
    }
}
