package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.FLAG;

/** Has PDFium open the file afresh, and so forget all that it has parsed. What PDFBox has read stays, since that is slow to read again. */
public record Reopen() implements Request<Boolean> {
    @Override
    public Codec<Boolean> answer() {
        return FLAG;
    }
}
