package dev.riffle.jobs;

import static java.util.Objects.requireNonNull;

import dev.riffle.async.CancelToken;
import dev.riffle.async.Cancellation.Reason;
import dev.riffle.async.Lane;
import dev.riffle.async.Task;
import dev.riffle.engine.Source;
import dev.riffle.engine.Supervision;
import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import dev.riffle.model.PdfException;
import dev.riffle.system.Trace;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One page's turn on an engine, from its submission to its reply. Its worker writes only the volatile fields. */
public final class Job {
    /** What a job is, before it has been submitted. The purpose is a word for people, such as "thumbnail". Bulk work that was set aside says how long it had run. */
    public record Plan(
            String purpose,
            Source source,
            PageId page,
            EngineRole role,
            Lane lane,
            long memoryCapBytes,
            Duration spentBefore) {
        public Plan(String purpose, Source source, PageId page, EngineRole role, Lane lane, long memoryCapBytes) {
            this(purpose, source, page, role, lane, memoryCapBytes, Duration.ZERO);
        }
    }

    private static final long NOT_YET = Long.MIN_VALUE;
    private static final Duration WORTH_TELLING = Duration.ofMillis(250);

    private final Plan plan;
    private final CancelToken token = new CancelToken();
    private final CancelToken hurry = new CancelToken();
    private Lane lane;
    private @Nullable Task<?> task;

    private volatile @Nullable Worker worker;
    private volatile long startedNanos = NOT_YET;
    private volatile long endedNanos = NOT_YET;
    private volatile Duration cancelLatency = Duration.ZERO;

    Job(Plan plan) {
        this.plan = plan;
        this.lane = plan.lane();
    }

    /** Runs on the worker. The job's clock starts only once its engine is up and has the file open. */
    <T> T run(Worker worker, CancelToken taskToken, EngineWork<T> work) throws Exception {
        this.worker = worker;
        try {
            Supervision terms = new Supervision(taskToken, hurry, plan.memoryCapBytes());
            worker.engine().prepare(plan.source(), plan.page(), terms);
            startedNanos = System.nanoTime();
            return work.run(worker.engine(), terms);
        } catch (PdfException failure) {
            Trace.say(describe() + " failed: " + failure.getMessage());
            throw failure;
        } finally {
            if (Trace.isOn() && hasRunFor(WORTH_TELLING)) {
                Trace.say(describe() + " ran for " + runningFor().toMillis() + " ms");
            }
            taskToken.cancellation().ifPresent(why -> cancelLatency = Duration.between(why.time(), Instant.now()));
            endedNanos = System.nanoTime();
        }
    }

    private String describe() {
        return plan.purpose() + " #" + Pages.numberAt(plan.page().index());
    }

    void submittedAs(Task<?> task) {
        this.task = task;
    }

    CancelToken token() {
        return token;
    }

    public PageId page() {
        return plan.page();
    }

    public EngineRole role() {
        return plan.role();
    }

    public Duration spentBefore() {
        return plan.spentBefore();
    }

    public boolean hasStarted() {
        return startedNanos != NOT_YET;
    }

    public Lane lane() {
        return lane;
    }

    public void moveTo(Lane lane) {
        if (this.lane != lane) {
            this.lane = lane;
            requireNonNull(task).moveTo(lane);
        }
    }

    public boolean isQueued() {
        return worker == null && !isCancelled();
    }

    boolean holdsEngine() {
        return worker != null && endedNanos == NOT_YET;
    }

    boolean hasEnded() {
        return requireNonNull(task).outcome().isPresent();
    }

    public boolean isCancelled() {
        return requireNonNull(task).token().isCancelled();
    }

    public boolean isHurried() {
        return hurry.isCancelled();
    }

    /** Zero unless the page itself is being worked on now. */
    public Duration runningFor() {
        long started = startedNanos;
        return started == NOT_YET || !holdsEngine() ? Duration.ZERO : Duration.ofNanos(System.nanoTime() - started);
    }

    public boolean hasRunFor(Duration time) {
        return runningFor().compareTo(time) >= 0;
    }

    public void cancel(Reason reason, String message) {
        token.cancel(reason, message);
    }

    /** Cancels the job, and kills its engine unless that answers at once, even if the job was cancelled before. */
    public void abort(Reason reason, String message) {
        cancel(reason, message);
        hurry.cancel(reason, message);
    }

    /** The job as it stands. Empty if it never had a worker. */
    Optional<JobTrace> trace(String result) {
        Worker by = worker;
        long ended = endedNanos == NOT_YET ? System.nanoTime() : endedNanos;
        long started = startedNanos == NOT_YET ? ended : Math.min(startedNanos, ended);
        return by == null
                ? Optional.empty()
                : Optional.of(new JobTrace(
                        plan.purpose(), plan.page(), lane, by.name(), started, ended, result, cancelLatency));
    }
}
