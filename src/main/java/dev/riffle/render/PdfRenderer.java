package dev.riffle.render;

import static java.util.Objects.requireNonNull;

import dev.riffle.async.Cancellation;
import dev.riffle.async.Outcome;
import dev.riffle.async.Task;
import dev.riffle.jobs.FilePool;
import dev.riffle.jobs.OpenFile;
import dev.riffle.jobs.PoolSize;
import dev.riffle.model.Page;
import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import dev.riffle.model.Pixels;
import dev.riffle.model.Raster;
import dev.riffle.model.geometry.PageSize;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Draws the pages of one PDF and reads their text, on a pool of engines. An engine is a child process, so no page can freeze or crash the
 * program. Pages count from 1.
 *
 * <pre>{@code
 * try (PdfRenderer pdf = PdfRenderer.open(Path.of("a.pdf")).join()) {
 *     PageImage cover = pdf.thumbnail(1, 256, Lane.NORMAL).join();
 *     ImageIO.write(cover.toBufferedImage(), "png", new File("cover.png"));
 * }
 * }</pre>
 *
 * <p>No method blocks, and any thread may call any. A future fails with a {@link PdfRenderException}, or with a
 * {@link RejectedExecutionException} if the queue is full or the renderer is closed. Cancelling the future that a method has returned takes
 * its request out of the queue, or stops it.
 */
public final class PdfRenderer implements AutoCloseable {
    /** How urgent a request is. One starts only when every lane above its own is empty, and the oldest of a lane goes first. */
    public enum Lane {
        /** For what is on screen. */
        HIGH,
        /** For what will be needed soon. */
        NORMAL,
        /** For work on many pages. */
        LOW
    }

    /** How a file is opened. Each method returns changed options, and leaves these as they are. */
    public static final class Options {
        private static final int MOST_WORKERS = 256;

        /** A longer one would overflow when it is added to. */
        private static final Duration LONGEST = Duration.ofDays(365);

        /** No password, an engine for each core, room for 10,000 requests, a minute for a page, and replies where {@link CompletableFuture} runs asynchronous work. */
        public static final Options DEFAULTS = new Options(
                "",
                PoolSize.HERE.working(),
                10_000,
                Duration.ofMinutes(1),
                new CompletableFuture<>().defaultExecutor());

        private final String password;
        private final int workers;
        private final int capacity;
        private final Duration timeout;
        private final Executor replies;

        private Options(String password, int workers, int capacity, Duration timeout, Executor replies) {
            require(
                    workers >= 1 && workers <= MOST_WORKERS,
                    "there must be between 1 and " + MOST_WORKERS + " workers");
            require(capacity >= 1, "the capacity must be at least 1");
            require(!timeout.isNegative() && !timeout.isZero(), "the timeout must be positive");
            this.password = requireNonNull(password);
            this.workers = workers;
            this.capacity = capacity;
            this.timeout = timeout.compareTo(LONGEST) > 0 ? LONGEST : timeout;
            this.replies = requireNonNull(replies);
        }

        /** For a file that needs one. */
        public Options password(String value) {
            return new Options(value, workers, capacity, timeout, replies);
        }

        /** The most engines, from 1 to 256. They start when there is work for them, and end after a minute without. */
        public Options workers(int value) {
            return new Options(password, value, capacity, timeout, replies);
        }

        /** How many requests may wait, besides those that are running. */
        public Options capacity(int value) {
            return new Options(password, workers, value, timeout, replies);
        }

        /** How long one page may take. Time in the queue does not count, nor does an engine's start. */
        public Options timeout(Duration value) {
            return new Options(password, workers, capacity, value, replies);
        }

        /** Where futures are completed, such as {@code Platform::runLater}. With {@code Runnable::run}, a callback holds up its engine, and must not wait for another request. */
        public Options replies(Executor value) {
            return new Options(password, workers, capacity, timeout, value);
        }
    }

    private final FilePool pool;
    private final OpenFile file;
    private final Executor replies;

    private PdfRenderer(FilePool pool, OpenFile file, Executor replies) {
        this.pool = pool;
        this.file = file;
        this.replies = replies;
    }

    /** Opens a file with the default options. */
    public static CompletableFuture<PdfRenderer> open(Path file) {
        return open(file, Options.DEFAULTS);
    }

    /** Opens a file as it is now. One of up to 128 MiB is copied, and may then be changed or deleted. */
    @SuppressWarnings("FutureReturnValueIgnored") // Closing cannot fail.
    public static CompletableFuture<PdfRenderer> open(Path file, Options options) {
        FilePool pool = new FilePool(options.workers, options.capacity, options.timeout);
        CompletableFuture<PdfRenderer> future = PdfRenderer.<OpenFile, PdfRenderer>futureOf(
                reply -> pool.open(file, options.password, reply),
                opened -> new PdfRenderer(pool, opened, options.replies),
                options.replies);
        future.whenComplete((renderer, error) -> {
            if (error != null) {
                pool.close();
            }
        });
        return future;
    }

    /** At least 1. */
    public int pageCount() {
        return file.pages().count();
    }

    /** In points, of which an inch has 72, as the page is shown. */
    public double pageWidth(int page) {
        return pageAt(page).size().widthPoints();
    }

    /** In points, as the page is shown. */
    public double pageHeight(int page) {
        return pageAt(page).size().heightPoints();
    }

    /** Draws a page with its annotations, at so many dots an inch. A picture has at most 150 million pixels. */
    public CompletableFuture<PageImage> render(int page, double dpi, Lane lane) {
        require(dpi > 0, "the resolution must be positive");
        Raster raster = Raster.of(pageAt(page), dpi / PageSize.POINTS_PER_INCH);
        require(FilePool.canDraw(raster), raster.width() + " by " + raster.height() + " pixels are too many");
        return this.<Pixels, PageImage>ask(reply -> pool.draw(file, raster, laneOf(lane), reply), PageImage::new);
    }

    /** Draws a page so that its longer side has so many pixels. */
    public CompletableFuture<PageImage> thumbnail(int page, int pixels, Lane lane) {
        require(pixels > 0, "the size must be positive");
        return render(page, PageSize.POINTS_PER_INCH * pageAt(page).size().scaleToFit(pixels, pixels), lane);
    }

    /** Reads a page's text in reading order, with a line for each paragraph. It is empty for a scan that has not been recognised. */
    public CompletableFuture<String> text(int page, Lane lane) {
        PageId id = pageAt(page).id();
        return this.<String, String>ask(reply -> pool.text(file, id, laneOf(lane), reply), text -> text);
    }

    /** Cancels every request, and ends the engines. It does not wait for them. */
    @Override
    public void close() {
        pool.close();
    }

    /** Completes once it has been closed, and has no engine and no copy of the file left. */
    public CompletableFuture<Void> closed() {
        return pool.gone().thenAcceptAsync(gone -> {}, replies);
    }

    private Page pageAt(int page) {
        if (page < 1 || page > pageCount()) {
            throw new IndexOutOfBoundsException("page " + page + " is not between 1 and " + pageCount());
        }
        return file.pages().get(Pages.positionOfNumber(page));
    }

    private <T, R> CompletableFuture<R> ask(Function<Consumer<Outcome<T>>, Task<T>> submit, Function<T, R> result) {
        return futureOf(submit, result, replies);
    }

    /** Whoever completes the future, as by {@code orTimeout}, also ends the work. */
    @SuppressWarnings("FutureReturnValueIgnored") // Cancelling cannot fail.
    private static <T, R> CompletableFuture<R> futureOf(
            Function<Consumer<Outcome<T>>, Task<T>> submit, Function<T, R> result, Executor replies) {
        CompletableFuture<R> future = new CompletableFuture<>();
        try {
            Task<T> task = submit.apply(outcome -> {
                try {
                    replies.execute(() -> complete(future, outcome, result));
                } catch (RuntimeException refused) {
                    future.completeExceptionally(refused);
                }
            });
            future.whenComplete((value, error) -> task.cancel(Cancellation.Reason.USER, "its future was cancelled"));
        } catch (RejectedExecutionException fullOrClosed) {
            future.completeExceptionally(fullOrClosed);
        }
        return future;
    }

    private static <T, R> void complete(CompletableFuture<R> future, Outcome<T> outcome, Function<T, R> result) {
        if (outcome instanceof Outcome.Succeeded<T> succeeded) {
            future.complete(result.apply(succeeded.value()));
        } else if (outcome instanceof Outcome.Failed<T> failed) {
            future.completeExceptionally(PdfRenderException.of(failed.error()));
        } else if (outcome instanceof Outcome.Cancelled<T> cancelled
                && cancelled.cancellation().reason() == Cancellation.Reason.TIMEOUT) {
            future.completeExceptionally(PdfRenderException.timeout());
        } else {
            future.cancel(false);
        }
    }

    private static dev.riffle.async.Lane laneOf(Lane lane) {
        return dev.riffle.async.Lane.valueOf(lane.name());
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
