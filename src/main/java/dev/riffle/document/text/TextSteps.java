package dev.riffle.document.text;

import dev.riffle.engine.Source;
import dev.riffle.engine.wire.ReadText;
import dev.riffle.jobs.BulkJob;
import dev.riffle.jobs.Contents;
import dev.riffle.jobs.Reasons;
import dev.riffle.model.PageId;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Reads pages' text in a sweep. A slow page is put off until the rest are done, so that it stalls none of them. */
final class TextSteps {
    /** Hears of each page once, unless the sweep is stopped. */
    interface Listener<T> {
        void read(int position, T result);

        void failed(int position, String reason);

        default void putOff(int position) {}
    }

    private static final Duration FIRST_TRY = Duration.ofMillis(1500);
    private static final Duration SECOND_TRY = Duration.ofSeconds(30);

    private TextSteps() {}

    /** The digest runs on the worker. */
    static <T> void add(
            BulkJob bulk, Contents contents, IntStream positions, Function<String, T> digest, Listener<T> listener) {
        bulk.letWorkersRunAhead();
        bulk.add(positions
                .mapToObj(position -> step(bulk, contents, position, digest, listener, FIRST_TRY))
                .iterator());
    }

    private static <T> BulkJob.Step<T> step(
            BulkJob bulk,
            Contents contents,
            int position,
            Function<String, T> digest,
            Listener<T> listener,
            Duration timeout) {
        PageId page = contents.pages().get(position).id();
        Source source = contents.sourceOf(page);
        return new BulkJob.Step<>(
                source,
                page,
                timeout,
                (engine, terms) -> digest.apply(engine.call(source, new ReadText(page), terms)),
                result -> listener.read(position, result),
                fault -> {
                    if (fault instanceof TimeoutException && timeout.equals(FIRST_TRY)) {
                        listener.putOff(position);
                        bulk.add(List.of(step(bulk, contents, position, digest, listener, SECOND_TRY))
                                .iterator());
                    } else {
                        listener.failed(position, Reasons.of(fault));
                    }
                });
    }
}
