package dev.riffle.model.reading;

import dev.riffle.model.geometry.Quad;

/** A word, or a part of one, as the characters from one offset up to another. Its quad is in points, with y downwards. */
public record Piece(int start, int end, Quad quad) {
    /** A piece in its place in the reading order, with the {@link Gap} that follows it, which may be empty. */
    record Placed(Piece piece, String gap) {}
}
