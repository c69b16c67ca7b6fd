package dev.riffle.jobs;

import dev.riffle.async.Batch;
import dev.riffle.async.Cancellation;
import dev.riffle.async.Cancellation.Reason;
import dev.riffle.async.Delivery;
import dev.riffle.async.Outcome;
import dev.riffle.async.Registration;
import dev.riffle.engine.Source;
import dev.riffle.model.PageId;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Bulk work on pages, in the pool's lowest lane. It is one batch, fed a few steps at a time, and each worker waits
 * until its reply has been taken. A step that was set aside for visible work runs again later, so none is lost.
 */
public final class BulkJob implements AutoCloseable {
    /**
     * Work on one page. It is told of a result or of a fault, and of nothing if the job is stopped first. A page that
     * overruns its time has a {@link TimeoutException} as its fault.
     */
    public record Step<T>(
            Source source,
            PageId page,
            Duration timeout,
            EngineWork<T> work,
            Consumer<T> onDone,
            Consumer<Throwable> onFault) {}

    /** One running and one queued, so that no worker waits for the UI thread to submit. */
    private static final int STEPS_PER_WORKER = 2;

    private static final int STEPS_PER_WORKER_AHEAD = 8;

    private final Jobs jobs;
    private final Rank rank;
    private final String purpose;
    private final Registration hold;
    private final Batch batch;
    private final Deque<Iterator<? extends Step<?>>> waiting = new ArrayDeque<>();

    private Delivery delivery = Delivery.SYNCHRONIZED;
    private Runnable onRoom = () -> {};
    private int stepsPerWorker = STEPS_PER_WORKER;
    private int inFlight;

    BulkJob(Jobs jobs, Rank rank, Batch batch, String purpose, Registration hold) {
        this.rank = rank;
        this.jobs = jobs;
        this.batch = batch;
        this.purpose = purpose;
        this.hold = hold;
    }

    /** For steps so quick and small that waiting for each reply would be a large part of the work. */
    public void letWorkersRunAhead() {
        delivery = Delivery.POSTED;
        stepsPerWorker = STEPS_PER_WORKER_AHEAD;
    }

    /** Runs whenever workers could take more steps than there are. */
    public void setOnRoom(Runnable onRoom) {
        this.onRoom = onRoom;
    }

    /** Steps are taken from the iterator only as workers come free. */
    public void add(Iterator<? extends Step<?>> steps) {
        waiting.addLast(steps);
        feed();
    }

    /** Adds a step that finishes earlier ones, and so frees their memory. */
    public void addNext(Step<?> step) {
        waiting.addFirst(List.of(step).iterator());
        feed();
    }

    /** Opens a file. Its private copy is removed when the registration that comes with it is closed. */
    public void open(Path file, String password, BiConsumer<OpenFile, Registration> onOpen, Consumer<String> onFault) {
        prepare(
                (engine, terms) -> jobs.files().open(engine, file, password, false, terms),
                opened -> onOpen.accept(opened, jobs.files().hold(opened.contents())),
                fault -> onFault.accept(Reasons.of(fault)));
    }

    /** Runs work on a file as a whole, such as opening it, within the batch. */
    public <T> void prepare(EngineWork<T> work, Consumer<T> onDone, Consumer<Throwable> onFault) {
        prepare(Jobs.OPENING_TIME, work, onDone, onFault);
    }

    public <T> void prepare(Duration timeout, EngineWork<T> work, Consumer<T> onDone, Consumer<Throwable> onFault) {
        Job.Plan plan = Job.Plan.onFile(purpose, rank).within(timeout);
        track(jobs.startIn(
                        batch,
                        Delivery.POSTED,
                        plan,
                        work,
                        outcome -> ended(outcome, timeout, onDone, onFault, () -> {}))
                .isPresent());
    }

    public boolean hasRoom() {
        return !isStopped() && inFlight < stepsPerWorker * jobs.size().working();
    }

    /** Any thread may call it. */
    public void stop(Reason reason, String message) {
        batch.token().cancel(reason, message);
    }

    /** Also hears when the document closes. Any thread may call it. */
    public Registration onStop(Consumer<Cancellation> callback) {
        return batch.token().onCancel(callback).and(jobs.closed().onCancel(callback));
    }

    public boolean isStopped() {
        return batch.token().isCancelled();
    }

    /** Waits until the last step has replied, pumping events on the UI thread. */
    public void awaitEnd() throws InterruptedException {
        // Every step has a timeout of its own.
        var unused = batch.awaitIdle(ChronoUnit.FOREVER.getDuration());
    }

    @Override
    public void close() {
        stop(Reason.SUPERSEDED, "it is no longer wanted");
        hold.close();
    }

    private void feed() {
        while (hasRoom() && !waiting.isEmpty()) {
            Iterator<? extends Step<?>> steps = waiting.element();
            if (steps.hasNext()) {
                submit(steps.next());
            } else {
                waiting.remove();
            }
        }
        if (hasRoom()) {
            onRoom.run();
        }
    }

    private <T> void submit(Step<T> step) {
        Duration limit = step.timeout();
        Job.Plan plan =
                Job.Plan.onPage(purpose, step.source(), step.page(), rank).within(limit);
        Runnable again = () -> waiting.addLast(List.of(step).iterator());
        track(jobs.startIn(
                        batch,
                        delivery,
                        plan,
                        step.work(),
                        outcome -> ended(outcome, limit, step.onDone(), step.onFault(), again))
                .isPresent());
    }

    /** The queue has room for every bulk job's few steps, so a refusal means that the pool is shut down. */
    private void track(boolean accepted) {
        if (accepted) {
            inFlight++;
        } else {
            stop(Reason.SHUTDOWN, "the document was closed");
        }
    }

    private <T> void ended(
            Outcome<T> outcome, Duration timeout, Consumer<T> onDone, Consumer<Throwable> onFault, Runnable again) {
        inFlight--;
        try {
            if (outcome instanceof Outcome.Succeeded<T> succeeded) {
                onDone.accept(succeeded.value());
            } else if (outcome instanceof Outcome.Cancelled<T> cancelled) {
                switch (cancelled.cancellation().reason()) {
                    case TIMEOUT -> onFault.accept(new TimeoutException("it took longer than " + seconds(timeout)));
                    case SUPERSEDED, SCROLLED_AWAY -> again.run();
                    case USER, SHUTDOWN ->
                        stop(
                                cancelled.cancellation().reason(),
                                cancelled.cancellation().message());
                }
            } else if (outcome instanceof Outcome.Failed<T> failed && !isStopped()) {
                onFault.accept(failed.error());
            }
        } finally {
            feed();
        }
    }

    private static String seconds(Duration time) {
        return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString() + " s";
    }
}
