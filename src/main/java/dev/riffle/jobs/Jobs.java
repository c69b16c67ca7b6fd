package dev.riffle.jobs;

import static java.util.Objects.requireNonNull;

import dev.riffle.async.Batch;
import dev.riffle.async.CancelToken;
import dev.riffle.async.Cancellation.Reason;
import dev.riffle.async.Delivery;
import dev.riffle.async.Lane;
import dev.riffle.async.Mailbox;
import dev.riffle.async.Order;
import dev.riffle.async.Outcome;
import dev.riffle.async.Registration;
import dev.riffle.async.TaskExecutor;
import dev.riffle.async.TaskExecutor.Limits;
import dev.riffle.async.UiLoop;
import dev.riffle.engine.Engine;
import dev.riffle.engine.Source;
import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import java.time.Duration;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** The only way to an engine. It has a document's engines, and knows every job that they hold or have waiting. */
public final class Jobs {
    /** An engine with a name, so that people can follow it. */
    private final class Worker implements AutoCloseable {
        final Engine engine;
        final String name;

        /** Takes the lowest number that is free, so that names stay few and stable. */
        Worker(String role, boolean background) {
            engine = new Engine(background, closed);
            int number = 1;
            while (engines.putIfAbsent(role + " " + number, engine) != null) {
                number++;
            }
            name = role + " " + number;
        }

        @Override
        public void close() {
            engine.close();
            engines.remove(name);
        }
    }

    /** Those who submit keep their share of a queue well below this, so that none crowds out another. */
    private static final int QUEUE_CAPACITY = 256;

    /** A save need not wait for the check of a long file. */
    private static final int WRITERS = 2;

    /** The most engines that recognise at once. Each takes about 150 MiB. */
    public static final int RECOGNISERS = Math.min(Runtime.getRuntime().availableProcessors(), 8);

    private static final Duration RECOGNISER_IDLE_TIME = Duration.ofSeconds(20);
    private static final Duration VIEWER_IDLE_TIME = Duration.ofMinutes(30);
    private static final Duration POOL_IDLE_TIME = Duration.ofMinutes(1);
    private static final Duration WRITER_IDLE_TIME = Duration.ofSeconds(1);

    /** The last resort against an engine that hangs while it opens a file. */
    static final Duration OPENING_TIME = Duration.ofMinutes(2);

    private final int poolSize;
    private final Executor replies;
    private final OpenFiles files;
    private final Map<EngineRole, TaskExecutor<Worker>> executors = new EnumMap<>(EngineRole.class);
    private final Set<Job> jobs = new LinkedHashSet<>();
    private final CancelToken closed = new CancelToken();
    private final JobHistory history = new JobHistory();

    /** Workers come and go on their own threads. */
    private final Map<String, Engine> engines = new ConcurrentSkipListMap<>();

    /** A window leaves a core for itself, but needs two workers so that one slow page cannot hold them all. */
    public static Jobs forWindow(UiLoop ui, Mailbox mailbox) {
        return new Jobs(
                ui, mailbox::post, Math.max(2, Math.min(Runtime.getRuntime().availableProcessors() - 1, 4)), true);
    }

    Jobs(UiLoop ui, Executor replies, int poolSize, boolean poolInBackground) {
        this.poolSize = poolSize;
        this.replies = replies;
        this.files = new OpenFiles(ui);
        add(EngineRole.VIEWER, new Limits(1, QUEUE_CAPACITY, VIEWER_IDLE_TIME), ui, false);
        add(EngineRole.POOL, new Limits(poolSize, QUEUE_CAPACITY + 8 * poolSize, POOL_IDLE_TIME), ui, poolInBackground);
        add(EngineRole.STANDBY, new Limits(1, QUEUE_CAPACITY, POOL_IDLE_TIME), ui, false);
        add(EngineRole.WRITER, new Limits(WRITERS, QUEUE_CAPACITY, WRITER_IDLE_TIME), ui, poolInBackground);
        add(
                EngineRole.RECOGNISER,
                new Limits(RECOGNISERS, QUEUE_CAPACITY + 16 * RECOGNISERS, RECOGNISER_IDLE_TIME),
                ui,
                true);
    }

    public int poolSize() {
        return poolSize;
    }

    public OpenFiles files() {
        return files;
    }

    /** For a job that somebody is waiting for: the viewer's engine if it is free, since it has the file and its pages loaded. */
    public EngineRole soonest() {
        return executor(EngineRole.VIEWER).isIdle() ? EngineRole.VIEWER : EngineRole.POOL;
    }

    /** How many engines each role has, with those that are starting. */
    public Map<EngineRole, Integer> started() {
        Map<EngineRole, Integer> counts = new EnumMap<>(EngineRole.class);
        executors.forEach((role, executor) -> counts.put(role, executor.workers()));
        return counts;
    }

    /** Submits a job, whose reply runs in the document's mailbox. Empty if its queue is full or the document has closed. */
    public <T> Optional<Job> start(Job.Plan plan, EngineWork<T> work, Consumer<Outcome<T>> reply) {
        return submit(
                plan,
                work,
                (job, order) ->
                        order.reply(Delivery.POSTED, outcome -> replies.execute(() -> end(job, outcome, reply))));
    }

    /** Has an engine start and find a page, unless the role has an idle one or all that it may have. */
    public void startEngine(EngineRole role, Source source, PageId page) {
        Registration hold = files.hold(new Contents(Pages.NONE, List.of(source)));
        Job.Plan plan = Job.Plan.onPage("start", source, page, role, Lane.HIGH);
        if (start(plan, (engine, terms) -> true, outcome -> hold.close()).isEmpty()) {
            hold.close();
        }
    }

    /** Starts bulk work. The purpose is a word for people, and the contents stay readable until it is closed. */
    public BulkJob startBulk(String purpose, Contents contents) {
        return startBulk(purpose, contents, EngineRole.POOL);
    }

    /** The same on the engines of another role. */
    public BulkJob startBulk(String purpose, Contents contents, EngineRole role) {
        return new BulkJob(this, role, executor(role).newBatch(), purpose, files.hold(contents));
    }

    /** A batch is idle only once its replies have run, so they do not wait in the mailbox. */
    <T> Optional<Job> startIn(
            Batch batch, Delivery delivery, Job.Plan plan, EngineWork<T> work, Consumer<Outcome<T>> reply) {
        return submit(plan, work, (job, order) -> order.in(batch).reply(delivery, outcome -> end(job, outcome, reply)));
    }

    /** Every job that has not replied yet, the oldest first. */
    public List<Job> all() {
        return List.copyOf(jobs);
    }

    public void keepIdleEngines(boolean keep) {
        executors.values().forEach(executor -> executor.keepIdleWorkers(keep));
    }

    public PipelineReport report(long cacheBytes) {
        Map<Lane, Integer> queued = new EnumMap<>(Lane.class);
        executors
                .values()
                .forEach(executor -> executor.statistics()
                        .queuedByLane()
                        .forEach((lane, depth) -> queued.merge(lane, depth, Integer::sum)));
        List<JobTrace> running = jobs.stream()
                .filter(job -> job.phase() != Job.Phase.ENDED)
                .flatMap(job -> job.trace(JobTrace.RUNNING).stream())
                .toList();
        List<PipelineReport.WorkerReport> workers = engines.entrySet().stream()
                .map(worker -> new PipelineReport.WorkerReport(
                        worker.getKey(),
                        worker.getValue().memoryBytes(),
                        running.stream()
                                .filter(job -> job.worker().equals(worker.getKey()))
                                .findAny()))
                .toList();
        return new PipelineReport(queued, workers, history.results(), history.started(), history.recent(), cacheBytes);
    }

    /** Cancels every job and ends every engine, without waiting. Any thread may call it. */
    public void cancelAll() {
        executors.values().forEach(TaskExecutor::close);
        closed.cancel(Reason.SHUTDOWN, "the document was closed");
    }

    /** Completes when no engine and no private copy is left, and the last step has run in the background. Any thread may call it. */
    public CompletableFuture<Boolean> close(Runnable last) {
        cancelAll();
        return files.closeAfter(executors.values(), last);
    }

    CancelToken closed() {
        return closed;
    }

    private void add(EngineRole role, Limits limits, UiLoop ui, boolean background) {
        String name = role.name().toLowerCase(Locale.ROOT);
        executors.put(role, new TaskExecutor<>(name, limits, ui, () -> new Worker(name, background)));
    }

    private TaskExecutor<Worker> executor(EngineRole role) {
        return requireNonNull(executors.get(role));
    }

    private <T> Optional<Job> submit(Job.Plan plan, EngineWork<T> work, BiConsumer<Job, Order<Worker, T>> replying) {
        Job job = new Job(plan);
        Order<Worker, T> order = Order.<Worker, T>of(
                        plan.lane(), (worker, token) -> job.run(worker.name, worker.engine, token, work))
                .cancelledBy(job.token())
                .patient(plan.patient());
        plan.timeout().ifPresent(time -> order.timeout(time.plus(OPENING_TIME)));
        replying.accept(job, order);
        return executor(plan.role()).trySubmit(order).map(task -> {
            job.submittedAs(task);
            jobs.add(job);
            return job;
        });
    }

    private <T> void end(Job job, Outcome<T> outcome, Consumer<Outcome<T>> reply) {
        jobs.remove(job);
        history.add(job, outcome);
        reply.accept(outcome);
    }
}
