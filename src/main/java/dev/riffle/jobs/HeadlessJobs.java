package dev.riffle.jobs;

import dev.riffle.async.Cancellation.Reason;
import dev.riffle.async.SerialLoop;
import dev.riffle.engine.Archive;
import dev.riffle.model.DocumentInfo;
import dev.riffle.model.form.FormFields;
import dev.riffle.protocol.ReadXmp;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A pool of engines for a program without a window. The thread that makes it is its event loop, which runs while that
 * thread is in {@link #finish}.
 */
public final class HeadlessJobs implements AutoCloseable {
    private final SerialLoop loop = new SerialLoop();
    private final Jobs jobs;

    private final BulkJob bulk;

    public HeadlessJobs(int workers, String purpose) {
        this(workers, purpose, Archive.DRAWING);
    }

    /** For work that draws nothing, and reads whole files. */
    public static HeadlessJobs ofOneWriter(String purpose) {
        return new HeadlessJobs(1, purpose, Archive.WRITING);
    }

    private HeadlessJobs(int workers, String purpose, Archive archive) {
        jobs = new Jobs(loop, Runnable::run, new PoolSize(workers), Optional.empty(), archive);
        bulk = jobs.startBulk(purpose, Contents.NONE);
    }

    public int workers() {
        return jobs.size().working();
    }

    public BulkJob bulk() {
        return bulk;
    }

    /** With its XMP metadata, which opening leaves unread. */
    public void readAllInfo(OpenFile file, Consumer<DocumentInfo> onRead, Consumer<String> onFault) {
        run((engine, terms) -> file.info().with(engine.call(file.source(), new ReadXmp(), terms)), onRead, onFault);
    }

    public void readForm(OpenFile file, Consumer<FormFields> onRead, Consumer<String> onFault) {
        run(file::readForm, onRead, onFault);
    }

    /** Work on no page in particular. */
    public <T> void run(EngineWork<T> work, Consumer<T> onDone, Consumer<String> onFault) {
        bulk.prepare(work, onDone, fault -> onFault.accept(Reasons.of(fault)));
    }

    /** Starts the engines now, so that they boot side by side rather than as work reaches them. */
    public void warmUp() {
        for (int started = 1; started < jobs.size().working(); started++) {
            bulk.prepare(
                    (engine, terms) -> {
                        engine.warmUp();
                        return true;
                    },
                    warm -> {},
                    fault -> {});
        }
    }

    /** Runs until all work has ended. Returns false if it was interrupted. */
    public boolean finish() throws InterruptedException {
        bulk.awaitEnd();
        return !bulk.isStopped();
    }

    /** Any thread may call it. */
    public void interrupt() {
        bulk.stop(Reason.SHUTDOWN, "interrupted");
        jobs.cancelAll();
    }

    /** Returns once no engine and no copy is left. */
    @Override
    public void close() {
        loop.close();
        jobs.close(() -> {}).join();
    }
}
