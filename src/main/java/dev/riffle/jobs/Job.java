package dev.riffle.jobs;

import static java.util.Objects.requireNonNull;

import dev.riffle.async.CancelToken;
import dev.riffle.async.Cancellation.Reason;
import dev.riffle.async.Registration;
import dev.riffle.async.Task;
import dev.riffle.engine.Engine;
import dev.riffle.engine.MemoryBudget;
import dev.riffle.engine.Source;
import dev.riffle.engine.Supervision;
import dev.riffle.model.PageId;
import dev.riffle.model.PdfException;
import dev.riffle.model.Priority;
import dev.riffle.system.Trace;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One turn on an engine, from its submission to its reply. Its worker uses only the volatile fields. */
public final class Job {
    /** The page that a job is about, and the file that has it. */
    public record Subject(Source source, PageId page) {}

    /**
     * What a job is, before it has been submitted.
     *
     * @param purpose a word for people, such as "thumbnail"
     * @param subject empty for work on a file as a whole, which is never set aside
     */
    public record Plan(
            String purpose, Optional<Subject> subject, Rank rank, Optional<Duration> timeout, long memoryCapBytes) {
        public static Plan onPage(String purpose, Source source, PageId page, Rank rank) {
            return of(purpose, Optional.of(new Subject(source, page)), rank);
        }

        public static Plan onFile(String purpose, Rank rank) {
            return of(purpose, Optional.empty(), rank);
        }

        public Plan within(Duration time) {
            return new Plan(purpose, subject, rank, Optional.of(time), memoryCapBytes);
        }

        public Plan withMemory(long capBytes) {
            return new Plan(purpose, subject, rank, timeout, capBytes);
        }

        private static Plan of(String purpose, Optional<Subject> subject, Rank rank) {
            return new Plan(purpose, subject, rank, Optional.empty(), MemoryBudget.ENGINE_CAP_BYTES);
        }
    }

    /** How far a job has got. A cancelled one passes through these like any other. */
    public enum Phase {
        QUEUED,
        /** Its engine is starting or opening the file, which says nothing about the page. */
        PREPARING,
        RUNNING,
        /** Its reply is on the way. */
        ENDED
    }

    private static final long NOT_YET = Long.MIN_VALUE;
    private static final Duration WORTH_TELLING = Duration.ofMillis(250);

    private final Plan plan;
    private final Duration spentBefore;

    private final CancelToken token = new CancelToken();
    private final CancelToken hurry = new CancelToken();
    private volatile Rank rank;
    private @Nullable Task<?> task;
    private volatile @Nullable String worker;
    private volatile long startedNanos = NOT_YET;
    private volatile long endedNanos = NOT_YET;
    private volatile Duration cancelLatency = Duration.ZERO;

    Job(Plan plan, Duration spentBefore) {
        this.spentBefore = spentBefore;
        this.plan = plan;
        this.rank = plan.rank();
    }

    /**
     * Runs on the worker. The job's clock starts only once its engine is up and has the page's file open. Without a budget, the program has
     * the machine to itself, and no job yields.
     */
    <T> T run(
            String workerName, Engine engine, CancelToken taskToken, EngineWork<T> work, Optional<ProcessBudget> budget)
            throws Exception {
        worker = workerName;

        Registration held = Registration.NONE;
        try {
            if (budget.isPresent()) {
                held = budget.get().enter(engine, !rank.isBulk() && rank != Rank.SAVE_CHECK, taskToken);
            }
            held = held.and(plan.timeout()
                    .map(time -> taskToken.cancelAfter(time.plus(Jobs.OPENING_TIME)))
                    .orElse(Registration.NONE));
            Supervision terms = new Supervision(
                    taskToken, hurry, plan.memoryCapBytes(), budget.isPresent() ? rank.priority() : Priority.FULL);
            if (plan.subject().isPresent()) {
                engine.prepare(
                        plan.subject().get().source(), plan.subject().get().page(), terms);
            }
            startedNanos = System.nanoTime();
            Registration deadline = plan.timeout().map(taskToken::cancelAfter).orElse(Registration.NONE);
            try (deadline) {
                return work.run(engine, terms);
            }
        } catch (PdfException failure) {
            Trace.say(JobTrace.describe(plan.purpose(), page()) + " failed: " + failure.getMessage());
            throw failure;
        } finally {
            held.close();

            if (Trace.isOn() && hasRunFor(WORTH_TELLING)) {
                Trace.say(JobTrace.describe(plan.purpose(), page()) + " ran for "
                        + runningFor().toMillis() + " ms");
            }
            taskToken.cancellation().ifPresent(why -> cancelLatency = Duration.between(why.time(), Instant.now()));
            endedNanos = System.nanoTime();
        }
    }

    void submittedAs(Task<?> task) {
        this.task = task;
    }

    CancelToken token() {
        return token;
    }

    public Optional<PageId> page() {
        return plan.subject().map(Subject::page);
    }

    /** How long the same work had run when it was last set aside. */
    public Duration spentBefore() {
        return spentBefore;
    }

    public Rank rank() {
        return rank;
    }

    /** A job that is running keeps its priority. */
    public void moveTo(Rank rank) {
        this.rank = rank;
        requireNonNull(task).moveTo(rank.lane());
    }

    public Phase phase() {
        if (worker == null) {
            return Phase.QUEUED;
        }
        return endedNanos != NOT_YET ? Phase.ENDED : startedNanos != NOT_YET ? Phase.RUNNING : Phase.PREPARING;
    }

    public boolean isCancelled() {
        return requireNonNull(task).token().isCancelled();
    }

    public boolean isAborted() {
        return hurry.isCancelled();
    }

    /** Zero unless it is running now. */
    public Duration runningFor() {
        return phase() == Phase.RUNNING ? Duration.ofNanos(System.nanoTime() - startedNanos) : Duration.ZERO;
    }

    /** Zero unless it has run and ended. */
    public Duration ranFor() {
        return phase() == Phase.ENDED && startedNanos != NOT_YET
                ? Duration.ofNanos(endedNanos - startedNanos)
                : Duration.ZERO;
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
        long ended = endedNanos == NOT_YET ? System.nanoTime() : endedNanos;
        long started = startedNanos == NOT_YET ? ended : Math.min(startedNanos, ended);
        return Optional.ofNullable(worker)
                .map(by ->
                        new JobTrace(plan.purpose(), page(), rank.lane(), by, started, ended, result, cancelLatency));
    }
}
