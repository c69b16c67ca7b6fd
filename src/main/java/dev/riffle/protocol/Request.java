package dev.riffle.protocol;

import java.io.IOException;

/** Something that an engine can be asked, with an answer of type {@code T}. */
public interface Request<T> {
    /** The engine's own limit: PDFium opens no file with more pages. */
    int MOST_PAGES = 1 << 20;

    Command command();

    /** The most that its output can have beyond what its inputs account for. */
    default long newBytes() {
        return 0;
    }

    void writeTo(WireWriter out) throws IOException;

    T readAnswer(WireReader in) throws IOException;
}
