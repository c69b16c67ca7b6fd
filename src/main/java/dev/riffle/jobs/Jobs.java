package dev.riffle.jobs;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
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
import dev.riffle.engine.Archive;
import dev.riffle.engine.Engine;
import dev.riffle.engine.Source;
import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import java.io.IOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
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
        Worker(String role, Archive archive) {
            engine = new Engine(closed, archive);
            int number = 1;
            while (engines.putIfAbsent(role + " " + number, engine) != null) {
                number++;
            }
            name = role + " " + number;
        }

        @Override
        public void close() {
            engine.close();
            budget.ifPresent(shared -> shared.leave(engine));
            engines.remove(name);
        }
    }

    /** Those who submit keep their share of a queue well below this, so that none crowds out another. */
    private static final int QUEUE_CAPACITY = 256;

    private static final int CAPACITY_PER_ENGINE = 64;

    /** A save need not wait for the check of a long file. */
    private static final int WRITERS = 2;

    private static final ProcessBudget OF_WINDOWS = new ProcessBudget(PoolSize.HERE.perApplication());

    /** What an engine takes to start on a usual machine. */
    private static final Duration QUICKEST_START = Duration.ofMillis(100);

    private static final Duration VIEWER_IDLE_TIME = Duration.ofMinutes(30);
    private static final Duration POOL_IDLE_TIME = Duration.ofMinutes(1);
    private static final Duration WRITER_IDLE_TIME = Duration.ofSeconds(1);

    /** The last resort against an engine that hangs while it opens a file. */
    static final Duration OPENING_TIME = Duration.ofMinutes(2);

    private final PoolSize size;
    private final Optional<ProcessBudget> budget;
    private final Executor replies;
    private final OpenFiles files;

    /** The viewer's engine is its first worker. */
    private final TaskExecutor<Worker> pool;

    private final TaskExecutor<Worker> writers;
    private final TaskExecutor<Worker> scripts;
    private final List<TaskExecutor<Worker>> executors;
    private final Set<Job> jobs = new LinkedHashSet<>();
    private final CancelToken closed = new CancelToken();
    private final JobHistory history = new JobHistory();

    /** Workers come and go on their own threads. */
    private final Map<String, Engine> engines = new ConcurrentSkipListMap<>();

    public static Jobs forWindow(UiLoop ui, Mailbox mailbox) {
        return new Jobs(ui, mailbox::post, PoolSize.HERE, Optional.of(OF_WINDOWS), Archive.DRAWING);
    }

    /** A program without a window has no budget: it starts the engines that it was told to, at full priority. */
    Jobs(UiLoop ui, Executor replies, PoolSize size, Optional<ProcessBudget> budget, Archive ofPool) {
        this.size = size;
        this.budget = budget;
        this.replies = replies;
        this.files = new OpenFiles(ui);
        int reserved = size.perDocument() - size.limitFor(Rank.BULK, false);
        pool = new TaskExecutor<>(
                "pool",
                new Limits(
                        size.perDocument(),
                        QUEUE_CAPACITY + CAPACITY_PER_ENGINE * size.working(),
                        POOL_IDLE_TIME,
                        reserved,
                        VIEWER_IDLE_TIME),
                isFirst -> new Worker(isFirst ? "viewer" : "pool", ofPool),
                ui);
        writers = new TaskExecutor<>(
                "writer",
                new Limits(WRITERS, QUEUE_CAPACITY, WRITER_IDLE_TIME),
                ui,
                () -> new Worker("writer", Archive.WRITING));
        scripts = new TaskExecutor<>(
                "scripts",
                new Limits(1, QUEUE_CAPACITY, VIEWER_IDLE_TIME),
                ui,
                () -> new Worker("scripts", Archive.WRITING));
        executors = List.of(pool, writers, scripts);
    }

    public PoolSize size() {
        return size;
    }

    public OpenFiles files() {
        return files;
    }

    /** How many it has besides its writers, with those that are starting. */
    public int engines() {
        return pool.workers();
    }

    /** What it costs to replace an engine, on this machine and for this file. The quickest counts, since the others met busy cores. */
    public Duration startTime() {
        return engines.values().stream()
                .map(Engine::startTime)
                .filter(time -> !time.isZero())
                .min(Comparator.naturalOrder())
                .filter(time -> time.compareTo(QUICKEST_START) > 0)
                .orElse(QUICKEST_START);
    }

    /** Submits a job, whose reply runs in the document's mailbox. If its queue is full, there is no job and the reply is a failure. */
    @CanIgnoreReturnValue
    public <T> Optional<Job> start(Job.Plan plan, EngineWork<T> work, Consumer<Outcome<T>> reply) {
        Optional<Job> job = tryToStart(plan, work, reply);
        if (job.isEmpty()) {
            replies.execute(() -> reply.accept(new Outcome.Failed<>(new IOException("too much else is waiting"))));
        }
        return job;
    }

    /** For work that is asked for again anyway. If the queue is full, there is no job and no reply. */
    public <T> Optional<Job> tryToStart(Job.Plan plan, EngineWork<T> work, Consumer<Outcome<T>> reply) {
        return submit(
                plan,
                work,
                (job, order) ->
                        order.reply(Delivery.POSTED, outcome -> replies.execute(() -> end(job, outcome, reply))));
    }

    /** Has an engine start and find a page, unless there are all that there may be. */
    public void startEngine(Source source, PageId page) {
        Registration hold = files.hold(new Contents(Pages.NONE, List.of(source)));
        Job.Plan plan = Job.Plan.onPage("start", source, page, Rank.NEW_ENGINE);
        start(plan, (engine, terms) -> true, outcome -> hold.close());
    }

    /** Starts bulk work. The purpose is a word for people, and the contents stay readable until it is closed. */
    public BulkJob startBulk(String purpose, Contents contents) {
        return startBulk(purpose, contents, Rank.BULK);
    }

    public BulkJob startBulk(String purpose, Contents contents, Rank rank) {
        return new BulkJob(this, rank, pool.newBatch(size.working()), purpose, files.hold(contents));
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

    /** For a visible page. */
    public void keepOneEngineFree(boolean keep) {
        pool.keepOneFree(keep);
    }

    public void keepIdleEngines(boolean keep) {
        executors.forEach(executor -> executor.keepIdleWorkers(keep));
    }

    public PipelineReport report(long cacheBytes) {
        Map<Lane, Integer> queued = new EnumMap<>(Lane.class);
        executors.forEach(executor ->
                executor.statistics().queuedByLane().forEach((lane, depth) -> queued.merge(lane, depth, Integer::sum)));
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
        executors.forEach(TaskExecutor::close);
        closed.cancel(Reason.SHUTDOWN, "the document was closed");
    }

    /** Completes when no engine and no private copy is left, and the last step has run in the background. Any thread may call it. */
    public CompletableFuture<Boolean> close(Runnable last) {
        cancelAll();
        return files.closeAfter(executors, last);
    }

    CancelToken closed() {
        return closed;
    }

    private <T> Optional<Job> submit(Job.Plan plan, EngineWork<T> work, BiConsumer<Job, Order<Worker, T>> replying) {
        Job job = new Job(plan, history.spentOn(plan));
        Order<Worker, T> order = Order.<Worker, T>of(
                        plan.rank().lane(), (worker, token) -> job.run(worker.name, worker.engine, token, work, budget))
                .cancelledBy(job.token())
                .seated(plan.rank().seating());
        job.page().ifPresent(order::about);
        replying.accept(job, order);
        TaskExecutor<Worker> executor =
                plan.rank() == Rank.SCRIPTS ? scripts : plan.rank().isOutsidePool() ? writers : pool;
        return executor.trySubmit(order).map(task -> {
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
