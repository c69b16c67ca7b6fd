package dev.riffle.document.text;

import dev.riffle.engine.Source;
import dev.riffle.jobs.EngineWork;
import dev.riffle.model.Page;
import dev.riffle.model.text.Query;
import dev.riffle.protocol.ReadText;

/** Where search, copying, filters and comparison get a page's text. */
public interface TextSource {
    /** Just what the file has. */
    TextSource FILE = (source, page) -> (engine, terms) -> engine.call(source, new ReadText(page.content()), terms);

    /** The same for a search that keeps no text, and so needs none of the pages that cannot have its phrase. */
    static TextSource fileFor(Query query) {
        return (source, page) -> (engine, terms) ->
                engine.call(source, new ReadText(page.content(), query.isExpression() ? "" : query.typed()), terms);
    }

    /** Work that gives the raw text. It is made on the UI thread and run on a worker. */
    EngineWork<String> reading(Source source, Page page);
}
