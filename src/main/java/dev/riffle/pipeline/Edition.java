package dev.riffle.pipeline;

import dev.riffle.async.CancelToken;
import dev.riffle.engine.Engine;
import dev.riffle.engine.Source;
import dev.riffle.engine.Supervision;
import dev.riffle.engine.wire.Describe;
import dev.riffle.model.Pages;
import dev.riffle.model.PdfException;
import java.nio.file.Path;

/** One version of a file, opened. */
record Edition(Source source, Pages pages) {
    /** Runs on a worker. Whoever gets the edition must close its source. */
    static Edition load(Engine engine, Path file, String password, CancelToken token) throws PdfException {
        engine.warmUp();
        Source source = Source.of(file, password);
        try {
            return new Edition(source, engine.call(source, new Describe(source.version()), Supervision.by(token)));
        } catch (PdfException | RuntimeException failure) {
            source.close();
            throw failure;
        }
    }
}
