package dev.riffle.document.render;

import dev.riffle.model.CompressedPixels;
import dev.riffle.model.Tile;

/** A tile's pixels. An unfinished one is a slow render as far as it has got. */
public record DrawnTile(Tile tile, CompressedPixels pixels, boolean finished) {}
