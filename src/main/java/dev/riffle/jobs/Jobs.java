package dev.riffle.jobs;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.async.CancelToken;
import dev.riffle.async.Cancellation;
import dev.riffle.async.Delivery;
import dev.riffle.async.Lane;
import dev.riffle.async.Order;
import dev.riffle.async.Outcome;
import dev.riffle.async.TaskExecutor;
import dev.riffle.async.TaskExecutor.Limits;
import dev.riffle.async.TaskExecutor.Shutdown;
import dev.riffle.async.UiLoop;
import dev.riffle.engine.Engine;
import dev.riffle.engine.MemoryBudget;
import java.time.Duration;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentNavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;

/** A document's engines, the viewer's and the pool's, and every job that they hold. */
public final class Jobs implements AutoCloseable {
    /** Those who submit keep their share of a queue well below this, so that none crowds out another. */
    private static final int QUEUE_CAPACITY = 256;

    private static final Duration VIEWER_IDLE_TIME = Duration.ofMinutes(30);
    private static final Duration POOL_IDLE_TIME = Duration.ofMinutes(1);

    private final int poolSize;
    private final TaskExecutor<Worker> viewer;
    private final TaskExecutor<Worker> pool;
    private final Set<Job> jobs = new LinkedHashSet<>();
    private final CancelToken closed = new CancelToken();
    private final JobHistory history = new JobHistory();

    /** Workers come and go on their own threads. */
    private final ConcurrentNavigableMap<String, Worker> workers = new ConcurrentSkipListMap<>();

    /** A window leaves a core for itself, but needs two workers so that one slow page cannot hold them all. */
    public static Jobs forWindow(UiLoop ui) {
        return new Jobs(ui, Math.max(2, Math.min(Runtime.getRuntime().availableProcessors() - 1, 4)), true);
    }

    Jobs(UiLoop ui, int poolSize, boolean poolInBackground) {
        this.poolSize = poolSize;
        viewer = new TaskExecutor<>(
                "viewer", new Limits(1, QUEUE_CAPACITY, VIEWER_IDLE_TIME), ui, () -> hire("viewer", false));
        pool = new TaskExecutor<>(
                "pool",
                new Limits(poolSize, QUEUE_CAPACITY + 8 * poolSize, POOL_IDLE_TIME),
                ui,
                () -> hire("pool", poolInBackground));
    }

    public int size(EngineRole role) {
        return role == EngineRole.VIEWER ? 1 : poolSize;
    }

    /** For work on a file as a whole. Work on a page is a job. */
    public TaskExecutor<Worker> executor(EngineRole role) {
        return role == EngineRole.VIEWER ? viewer : pool;
    }

    /** Submits a job whose reply is posted. Empty if its queue is full. */
    public <T> Optional<Job> start(Job.Plan plan, EngineWork<T> work, Consumer<Outcome<T>> reply) {
        return start(plan, work, Delivery.POSTED, reply, order -> {});
    }

    <T> Optional<Job> start(
            Job.Plan plan,
            EngineWork<T> work,
            Delivery delivery,
            Consumer<Outcome<T>> reply,
            Consumer<Order<Worker, T>> options) {
        Job job = new Job(plan);
        Order<Worker, T> order = Order.<Worker, T>of(plan.lane(), (worker, token) -> job.run(worker, token, work))
                .cancelledBy(job.token())
                .reply(delivery, outcome -> {
                    jobs.remove(job);
                    history.add(job, outcome);
                    reply.accept(outcome);
                });
        options.accept(order);
        return executor(plan.role()).trySubmit(order).map(task -> {
            job.submittedAs(task);
            jobs.add(job);
            return job;
        });
    }

    /** The jobs that hold an engine of a station. */
    public List<Job> running(EngineRole role) {
        return jobs.stream()
                .filter(job -> job.role() == role && job.holdsEngine())
                .toList();
    }

    public void keepIdleEngines(boolean keep) {
        viewer.keepIdleWorkers(keep);
        pool.keepIdleWorkers(keep);
    }

    public PipelineReport report(long cacheBytes) {
        Map<Lane, Integer> queued = new EnumMap<>(viewer.statistics().queuedByLane());
        pool.statistics().queuedByLane().forEach((lane, depth) -> queued.merge(lane, depth, Integer::sum));
        List<JobTrace> running = jobs.stream()
                .filter(Job::holdsEngine)
                .flatMap(job -> job.trace(JobTrace.RUNNING).stream())
                .toList();
        List<PipelineReport.WorkerReport> busy = workers.values().stream()
                .map(worker -> new PipelineReport.WorkerReport(
                        worker.name(),
                        MemoryBudget.inUseBytes(worker.engine()),
                        running.stream()
                                .filter(job -> job.worker().equals(worker.name()))
                                .findAny()))
                .toList();
        return new PipelineReport(queued, busy, history.results(), history.started(), history.recent(), cacheBytes);
    }

    /** Cancels every job and ends every engine, without waiting. Any thread may call it. */
    @Override
    public void close() {
        viewer.close();
        pool.close();
        closed.cancel(Cancellation.Reason.SHUTDOWN, "the document was closed");
    }

    CancelToken closed() {
        return closed;
    }

    /** Closes, and waits until every engine is gone. Any thread may call it. */
    @CanIgnoreReturnValue
    boolean closeAndWait(Duration timeout) throws InterruptedException {
        close();
        return viewer.shutdown(Shutdown.CANCEL, timeout) && pool.shutdown(Shutdown.CANCEL, timeout);
    }

    /** Takes the lowest number that is free, so that names stay few and stable. */
    private Worker hire(String role, boolean background) {
        for (int number = 1; ; number++) {
            Worker worker = new Worker(
                    role + " " + number, new Engine(background, closed), gone -> workers.remove(gone.name()));
            if (workers.putIfAbsent(worker.name(), worker) == null) {
                return worker;
            }
        }
    }
}
