package dev.riffle.document.state;

import dev.riffle.async.Cancellation;
import dev.riffle.jobs.BulkJob;
import dev.riffle.jobs.Contents;
import dev.riffle.jobs.EngineWork;
import dev.riffle.jobs.Rank;
import dev.riffle.jobs.Reasons;
import dev.riffle.model.PageId;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Work on many pages, through the pool, that the user can watch and stop. Once it is closed, nothing more is heard of it. */
public final class PageRun implements AutoCloseable {
    private final BulkJob bulk;
    private final Operation operation;
    private final Duration longestPage;
    private @Nullable Runnable onComplete;
    private Supplier<Set<PageId>> inView = Set::of;
    private int added;
    private int done;

    /** The contents stay readable until it is closed. {@code onStopped} runs if the user stops it. */
    public PageRun(DocumentContext context, Operation.Kind kind, Rank rank, Contents contents, Runnable onStopped) {
        longestPage = rank.longestPage();
        bulk = context.jobs().startBulk(kind.name().toLowerCase(Locale.ROOT).replace('_', ' '), contents, rank);
        bulk.letWorkersRunAhead();
        operation = context.operations().start(kind, () -> {
            close();
            onStopped.run();
        });
    }

    /** Whenever a worker comes free, a page that the supplier names goes before the others. */
    public void prefer(Supplier<Set<PageId>> pages) {
        inView = pages;
    }

    /** {@code work} is called on the UI thread, shortly before a position's turn. A callback may add more pages. */
    public <T> void add(
            Contents contents,
            IntStream positions,
            IntFunction<EngineWork<T>> work,
            BiConsumer<Integer, T> onDone,
            BiConsumer<Integer, String> onFault) {
        Set<Integer> left = positions.boxed().collect(Collectors.toCollection(LinkedHashSet::new));
        added += left.size();
        bulk.add(IntStream.range(0, left.size())
                .mapToObj(turn -> {
                    int at = inView.get().stream()
                            .flatMapToInt(page -> contents.pages().positionOf(page).stream())
                            .filter(left::contains)
                            .min()
                            .orElseGet(() -> left.iterator().next());
                    left.remove(at);
                    PageId page = contents.pages().get(at).id();
                    return new BulkJob.Step<>(
                            contents.sourceOf(page),
                            page,
                            longestPage,
                            work.apply(at),
                            result -> count(() -> onDone.accept(at, result)),
                            fault -> count(() -> onFault.accept(at, Reasons.of(fault))));
                })
                .iterator());
    }

    /** Closes it and runs the last step as soon as no page is left, which may be now. */
    public void finishWith(Runnable last) {
        onComplete = last;
        follow();
    }

    public boolean isRunning() {
        return !bulk.isStopped();
    }

    @Override
    public void close() {
        bulk.stop(Cancellation.Reason.USER, "it was stopped");
        bulk.close();
        operation.close();
    }

    private void count(Runnable news) {
        if (isRunning()) {
            news.run();
            done++;
            follow();
        }
    }

    private void follow() {
        if (isRunning()) {
            operation.report(done, added);
            if (done == added && onComplete != null) {
                close();
                onComplete.run();
            }
        }
    }
}
