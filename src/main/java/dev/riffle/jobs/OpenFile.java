package dev.riffle.jobs;

import dev.riffle.engine.Engine;
import dev.riffle.engine.Source;
import dev.riffle.engine.Supervision;
import dev.riffle.engine.wire.Describe;
import dev.riffle.engine.wire.Inspect;
import dev.riffle.model.DocumentInfo;
import dev.riffle.model.Fault;
import dev.riffle.model.Pages;
import dev.riffle.model.PdfException;
import dev.riffle.model.Sentences;
import dev.riffle.system.Trace;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** One version of a file, opened. The name is the one that people know it by. */
public record OpenFile(String name, Source source, Pages pages, DocumentInfo info) {
    public static String nameOf(Path file) {
        return StandardInput.isKeptIn(file)
                ? StandardInput.NAME
                : Objects.requireNonNullElse(file.getFileName(), file).toString();
    }

    public OpenFile named(String other) {
        return new OpenFile(other, source, pages, info);
    }

    public Contents contents() {
        return new Contents(pages, List.of(source));
    }

    /** Runs on a worker. Whoever gets the file must close its source. */
    static OpenFile load(Engine engine, Path file, String password, boolean mustBeWhole, Supervision terms)
            throws PdfException {
        engine.warmUp();
        Trace.say("opening " + file);
        try {
            OpenFile opened = read(engine, Source.of(file, password), mustBeWhole, terms);
            Trace.say("opened " + file + ": " + Sentences.count(opened.pages.count(), "page")
                    + (opened.source.isCopy() ? ", from a private copy" : ", in place"));
            return opened;
        } catch (PdfException failure) {
            Trace.say("could not open " + file + ": " + failure.getMessage());
            throw failure;
        }
    }

    private static OpenFile read(Engine engine, Source source, boolean mustBeWhole, Supervision terms)
            throws PdfException {
        try {
            if (mustBeWhole && !source.isWhole()) {
                throw new PdfException(Fault.DAMAGED, "it is incomplete");
            }

            Pages pages = engine.call(source, new Describe(source.version()), terms);
            return new OpenFile(nameOf(source.file()), source, pages, engine.call(source, new Inspect(), terms));
        } catch (PdfException | RuntimeException failure) {
            source.close();
            throw failure;
        }
    }
}
