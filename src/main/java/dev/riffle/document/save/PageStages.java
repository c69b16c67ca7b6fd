package dev.riffle.document.save;

import static java.util.Objects.requireNonNull;

import dev.riffle.async.Cancellation.Reason;
import dev.riffle.async.Registration;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.Operation;
import dev.riffle.engine.Source;
import dev.riffle.engine.Supervision;
import dev.riffle.jobs.BulkJob;
import dev.riffle.jobs.Contents;
import dev.riffle.jobs.EngineWork;
import dev.riffle.jobs.Rank;
import dev.riffle.jobs.Reasons;
import dev.riffle.model.Page;
import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Lets a save, which runs on one worker, have many pages worked on by the pool. The worker waits
 * until each stage has ended, and the save's status line shows its progress.
 */
final class PageStages {
    private final DocumentContext context;
    private Optional<Operation> operation = Optional.empty();

    PageStages(DocumentContext context) {
        this.context = context;
    }

    void reportTo(Operation save) {
        operation = Optional.of(save);
    }

    /** The results are in the order of the pages. The first page that fails ends the stage. */
    <T> List<T> run(
            String doing,
            Rank rank,
            Source source,
            List<Page> pages,
            Function<Page, EngineWork<T>> work,
            Supervision terms)
            throws IOException {
        return run(doing, rank, page -> source, pages, work, terms);
    }

    /** The same for pages of several files. */
    <T> List<T> run(
            String doing,
            Rank rank,
            Function<PageId, Source> source,
            List<Page> pages,
            Function<Page, EngineWork<T>> work,
            Supervision terms)
            throws IOException {
        if (pages.isEmpty()) {
            return List.of();
        }
        CompletableFuture<List<T>> ended = new CompletableFuture<>();
        Registration stopping = terms.token().onCancel(why -> ended.cancel(false));
        context.mailbox().post(() -> start(doing, rank, source, pages, work, ended));
        try (stopping) {
            return ended.join();
        } catch (CompletionException failed) {
            throw new IOException(requireNonNull(failed.getCause()).getMessage(), failed);
        }
    }

    /** Any thread may call it. */
    void report(String doing, int done, int total) {
        context.mailbox().post(() -> operation.ifPresent(save -> save.report(doing, done, total)));
    }

    private <T> void start(
            String doing,
            Rank rank,
            Function<PageId, Source> source,
            List<Page> pages,
            Function<Page, EngineWork<T>> work,
            CompletableFuture<List<T>> ended) {
        BulkJob bulk = context.jobs().startBulk("save", new Contents(Pages.NONE, List.of()), rank);
        report(doing, 0, pages.size());
        SortedMap<Integer, T> results = new TreeMap<>();
        bulk.letWorkersRunAhead();
        bulk.add(IntStream.range(0, pages.size())
                .mapToObj(at -> new BulkJob.Step<>(
                        source.apply(pages.get(at).id()),
                        pages.get(at).id(),
                        Rank.RECOGNITION.longestPage(),
                        work.apply(pages.get(at)),
                        result -> {
                            results.put(at, result);
                            report(doing, results.size(), pages.size());
                            if (results.size() == pages.size()) {
                                ended.complete(List.copyOf(results.values()));
                            }
                        },
                        fault -> ended.completeExceptionally(new IOException(
                                "page " + Pages.numberAt(pages.get(at).id().index()) + ": " + Reasons.of(fault)))))
                .iterator());
        var unused = ended.whenComplete((all, fault) -> context.mailbox().post(() -> {
            bulk.stop(Reason.USER, "it was stopped");
            bulk.close();
        }));
    }
}
