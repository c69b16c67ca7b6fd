package dev.riffle.engine.wire;

import java.io.IOException;

/** Something that an engine can be asked, with an answer of type {@code T}. */
public interface Request<T> {
    /** The engine's own limit: PDFium opens no file with more pages. */
    int MOST_PAGES = 1 << 20;

    Command command();

    void writeTo(WireWriter out) throws IOException;

    T readAnswer(WireReader in) throws IOException;
}
