package dev.riffle.document.text;

import dev.riffle.engine.Source;
import dev.riffle.jobs.BulkJob;
import dev.riffle.jobs.Contents;
import dev.riffle.jobs.EngineWork;
import dev.riffle.jobs.Reasons;
import dev.riffle.model.Fault;
import dev.riffle.model.Page;
import dev.riffle.model.PdfException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;

/**
 * Reads pages' text in a bulk job. A slow page is put off until the rest are done, so that it stalls none of them. So
 * is a page whose engine died, since the page may not have been the cause.
 */
final class TextSteps<T> {
    /** Hears of each page once, unless the job is stopped. */
    interface Listener<T> {
        /** Makes a page's result of its raw text. It alone runs on the worker. */
        T resultOf(String text);

        /** For a result that needs more of the page than its text. */
        default EngineWork<T> resultOf(String text, Source source, Page page) {
            return (engine, terms) -> resultOf(text);
        }

        void read(int position, T result);

        void failed(int position, String reason);

        default void putOff(int position) {}
    }

    private static final Duration FIRST_TRY = Duration.ofMillis(1500);
    private static final Duration SECOND_TRY = Duration.ofSeconds(30);

    private final BulkJob bulk;
    private final Contents contents;
    private final Listener<T> listener;

    TextSteps(BulkJob bulk, Contents contents, Listener<T> listener) {
        this.bulk = bulk;
        this.contents = contents;
        this.listener = listener;
    }

    void add(TextSource text, IntStream positions) {
        bulk.letWorkersRunAhead();
        bulk.add(positions.mapToObj(position -> step(text, position, FIRST_TRY)).iterator());
    }

    private BulkJob.Step<T> step(TextSource text, int position, Duration timeout) {
        Page page = contents.pages().get(position);
        Source source = contents.sourceOf(page.id());
        EngineWork<String> reading = text.reading(source, page);
        return new BulkJob.Step<>(
                source,
                page.id(),
                timeout,
                (engine, terms) -> listener.resultOf(reading.run(engine, terms), source, page)
                        .run(engine, terms),
                result -> listener.read(position, result),
                fault -> {
                    if ((fault instanceof TimeoutException
                                    || PdfException.from(fault).fault() == Fault.CRASHED)
                            && timeout.equals(FIRST_TRY)) {
                        listener.putOff(position);
                        bulk.add(List.of(step(text, position, SECOND_TRY)).iterator());
                    } else {
                        listener.failed(position, Reasons.of(fault));
                    }
                });
    }
}
