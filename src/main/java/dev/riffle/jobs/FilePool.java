package dev.riffle.jobs;

import dev.riffle.async.CancelToken;
import dev.riffle.async.Cancellation.Reason;
import dev.riffle.async.Delivery;
import dev.riffle.async.Lane;
import dev.riffle.async.Order;
import dev.riffle.async.Outcome;
import dev.riffle.async.Task;
import dev.riffle.async.TaskExecutor;
import dev.riffle.async.UiLoop;
import dev.riffle.engine.Archive;
import dev.riffle.engine.Engine;
import dev.riffle.model.Page;
import dev.riffle.model.PageId;
import dev.riffle.model.Pixels;
import dev.riffle.model.Raster;
import dev.riffle.model.Tile;
import dev.riffle.model.text.PlainText;
import dev.riffle.model.text.RawText;
import dev.riffle.protocol.ReadText;
import dev.riffle.protocol.Render;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Engines for one file, for a program that has no event loop. Unlike {@link Jobs}, it is safe on any thread. */
public final class FilePool {
    /** Its threads never wait, and its few events need none of their own. */
    private record NoLoop(CancelToken exited) implements UiLoop {
        @Override
        public void post(Runnable event) {
            event.run();
        }

        @Override
        public boolean isCurrentThread() {
            return false;
        }

        @Override
        public void pumpUntil(CompletableFuture<?> done) {
            throw new IllegalStateException("there is no event loop");
        }
    }

    private static final Duration IDLE_TIME = Duration.ofMinutes(1);

    private final CancelToken closed = new CancelToken();
    private final CompletableFuture<Boolean> gone = new CompletableFuture<>();
    private final OpenFiles files;
    private final TaskExecutor<Engine> engines;
    private final Duration timeout;

    /** The timeout is for one page, and starts once its engine has the file open. */
    public FilePool(int workers, int capacity, Duration timeout) {
        UiLoop none = new NoLoop(new CancelToken());
        this.timeout = timeout;
        files = new OpenFiles(none);
        engines = new TaskExecutor<>(
                "renderer",
                new TaskExecutor.Limits(workers, capacity, IDLE_TIME),
                none,
                () -> new Engine(closed, Archive.DRAWING));
    }

    public Task<OpenFile> open(Path file, String password, Consumer<Outcome<OpenFile>> reply) {
        return submit(
                Lane.CRITICAL,
                Job.Plan.onFile("open", Rank.OPENING).within(Jobs.OPENING_TIME),
                (engine, terms) -> files.open(engine, file, password, false, terms),
                reply);
    }

    /** Throws {@link java.util.concurrent.RejectedExecutionException} if the queue is full or closed, as does {@link #text}. */
    public Task<Pixels> draw(OpenFile file, Raster raster, Lane lane, Consumer<Outcome<Pixels>> reply) {
        return submit(
                lane,
                planFor("draw", file, raster.page()),
                (engine, terms) ->
                        PageDrawing.of(file.contents()).draw(new Tile(raster, raster.bounds()), engine, terms),
                reply);
    }

    /** Plain, and without what fields and notes say. */
    public Task<String> text(OpenFile file, PageId page, Lane lane, Consumer<Outcome<String>> reply) {
        return submit(
                lane,
                planFor("text", file, page),
                (engine, terms) -> PlainText.of(
                        RawText.bodyOf(engine.call(file.source(), new ReadText(Page.Content.of(page)), terms))),
                reply);
    }

    public static boolean canDraw(Raster raster) {
        return raster.bounds().area() <= Render.MOST_PIXELS;
    }

    /** Cancels all work. It may be called again. */
    @SuppressWarnings("FutureReturnValueIgnored") // Its result goes into the future that is returned.
    public void close() {
        // The tasks are cancelled first, so that none takes its engine's end for a fault.
        engines.close();
        if (closed.cancel(Reason.SHUTDOWN, "the renderer was closed")) {
            files.closeAfter(List.of(engines), () -> {}).whenComplete((clean, error) -> {
                if (Boolean.TRUE.equals(clean)) {
                    gone.complete(true);
                } else {
                    gone.completeExceptionally(new IOException("an engine is still held up by a callback", error));
                }
            });
        }
    }

    /** Completes once it is closed, and no engine and no private copy is left. */
    public CompletableFuture<Boolean> gone() {
        return gone;
    }

    private Job.Plan planFor(String purpose, OpenFile file, PageId page) {
        return Job.Plan.onPage(purpose, file.source(), page, Rank.BULK).within(timeout);
    }

    private <T> Task<T> submit(Lane lane, Job.Plan plan, EngineWork<T> work, Consumer<Outcome<T>> reply) {
        Order<Engine, T> order = Order.of(
                lane,
                (engine, token) -> new Job(plan, Duration.ZERO).run("renderer", engine, token, work, Optional.empty()));
        plan.subject().map(Job.Subject::page).ifPresent(order::about);
        return engines.submit(order.reply(Delivery.ON_WORKER, reply));
    }
}
