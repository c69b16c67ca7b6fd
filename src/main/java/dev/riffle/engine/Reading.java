package dev.riffle.engine;

import dev.riffle.model.PdfException;
import dev.riffle.protocol.Open;
import java.util.List;

/** A source as an engine reads it: in place, or through its private copy once it has one. */
record Reading(Source source, Open request) {
    Reading(Source source) {
        this(source, source.openRequest());
    }

    static void requireUnchanged(List<Reading> readings) throws PdfException {
        for (Reading reading : readings) {
            reading.source.requireUnchanged(reading.request);
        }
    }

    /** Not {@code equals}, whose first use on a record takes 20 ms, just when the first page is due. */
    boolean isSameAs(Reading other) {
        return source.equals(other.source) && request.path().equals(other.request.path());
    }
}
