package dev.riffle.document;

import dev.riffle.async.CancelToken;
import dev.riffle.async.Cancellation.Reason;
import dev.riffle.async.Delivery;
import dev.riffle.async.Lane;
import dev.riffle.async.Order;
import dev.riffle.async.Outcome;
import dev.riffle.jobs.EngineRole;
import dev.riffle.jobs.Jobs;
import dev.riffle.jobs.OpenFile;
import dev.riffle.jobs.OpenFiles;
import dev.riffle.jobs.Worker;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads a document's file, one attempt at a time, with the password that it was last given. */
final class Loader {
    /** Nobody is watching a reload, and so nobody would stop one that hangs. */
    private static final Duration LONGEST_RELOAD = Duration.ofMinutes(1);

    private final Path file;
    private final Jobs jobs;
    private final OpenFiles openFiles;
    private String password = "";
    private boolean trusting;
    private CancelToken attempt = new CancelToken();

    Loader(Path file, Jobs jobs, OpenFiles openFiles) {
        this.file = file;
        this.jobs = jobs;
        this.openFiles = openFiles;
    }

    void setPassword(String password) {
        this.password = password;
    }

    void usePasswordOf(Loader other) {
        password = other.password;
    }

    /** The next attempt takes a file even if it does not end as a PDF should. */
    void trustNextVersion() {
        trusting = true;
    }

    boolean hasPassword() {
        return !password.isEmpty();
    }

    /**
     * A first version goes to the viewer's engine, which is about to need it. A next one goes to whichever is free, as
     * that engine may be stuck on a page of the last.
     */
    void load(@Nullable OpenFile last, Consumer<Outcome<OpenFile>> reply) {
        String secret = password;
        boolean mustBeWhole = last != null && last.source().isWhole() && !trusting;
        trusting = false;
        attempt = new CancelToken();
        Order<Worker, OpenFile> order = Order.of(
                Lane.CRITICAL,
                (worker, token) -> openFiles.adopt(OpenFile.load(worker.engine(), file, secret, mustBeWhole, token)));
        jobs.executor(jobs.executor(EngineRole.VIEWER).isIdle() ? EngineRole.VIEWER : EngineRole.POOL)
                .submit(order.cancelledBy(attempt)
                        .timeout(last == null ? Duration.ofDays(1) : LONGEST_RELOAD)
                        .reply(Delivery.POSTED, reply));
    }

    void stop() {
        attempt.cancel(Reason.USER, "it was stopped");
    }
}
