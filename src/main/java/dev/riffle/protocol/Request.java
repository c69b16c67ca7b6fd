package dev.riffle.protocol;

import java.io.IOException;

/**
 * Something that an engine can be asked, with an answer of type {@code T}. It travels as its name and then its
 * arguments. The worker's {@code Services} has one case for each name.
 */
public interface Request<T> {
    /** The engine's own limit: PDFium opens no file with more pages. */
    int MOST_PAGES = 1 << 20;

    int LONGEST_REQUEST_NAME = 40;

    /** Stands in the place of a name, to cancel the call whose serial number follows. */
    String CANCEL = "";

    default String name() {
        return getClass().getSimpleName();
    }

    /** Writes its arguments, if it has any. */
    default void writeTo(WireWriter out) throws IOException {}

    Codec<T> answer();

    /** The most that its output can have beyond what its inputs account for. */
    default long newBytes() {
        return 0;
    }
}
