package dev.riffle.async;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.async.Cancellation.Reason;
import dev.riffle.async.Dispatcher.Seat;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs tasks from four strict lanes on workers that each own one resource.
 *
 * <ul>
 *   <li>The capacity bounds the queue alone, and a cancelled task frees its place at once.
 *   <li>Every accepted task ends once and replies once.
 *   <li>Workers start on demand. One that has been idle for long closes its resource and exits.
 *   <li>No thread is ever interrupted: stopping work is the business of its token's brakes.
 * </ul>
 */
public final class TaskExecutor<R extends AutoCloseable> implements AutoCloseable {
    /**
     * How many tasks an executor holds, and how long an idle worker keeps its resource.
     *
     * @param reserved how many of the workers are kept for the CRITICAL and HIGH lanes
     * @param firstIdleTime that of the {@linkplain Seating first} worker
     */
    public record Limits(int workers, int capacity, Duration idleTime, int reserved, Duration firstIdleTime) {
        public Limits(int workers, int capacity, Duration idleTime) {
            this(workers, capacity, idleTime, 0, idleTime);
        }

        public Limits {
            if (workers <= reserved || capacity < 0) {
                throw new IllegalArgumentException(workers + " workers with a capacity of " + capacity);
            }
        }
    }

    /** What a shutdown does with the tasks that were already accepted. */
    public enum Shutdown {
        DRAIN,
        CANCEL
    }

    private final String name;

    private final Function<Boolean, R> resources;
    private final Dispatcher<R> dispatcher;
    private final Waiting waiting;
    private final Replies replies;
    private final Backlog backlog = new Backlog();

    /** Every unfinished task follows this token. */
    private final CancelToken closing = new CancelToken();

    /** The supplier is called on each new worker's own thread. */
    public TaskExecutor(String name, Limits limits, UiLoop ui, Supplier<R> resources) {
        this(name, limits, isFirst -> resources.get(), ui);
    }

    /** The same, for a resource that depends on whether its worker is the {@linkplain Seating first}. */
    public TaskExecutor(String name, Limits limits, Function<Boolean, R> resources, UiLoop ui) {
        this.name = name;
        this.resources = resources;
        this.dispatcher = new Dispatcher<>(limits);
        this.waiting = new Waiting(ui);
        this.replies = new Replies(ui, waiting, dispatcher::countDiscardedReply);
    }

    /** Accepts an order, or throws {@link RejectedExecutionException} if the queue is full or shut down. */
    @CanIgnoreReturnValue
    public <T> Task<T> submit(Order<R, T> order) {
        Task<T> task = new Task<>(waiting, this::move);
        offer(order, task).ifPresent(because -> {
            throw new RejectedExecutionException("The executor '" + name + "' " + because);
        });
        return task;
    }

    /** Accepts an order, unless the queue is full or shut down. */
    public <T> Optional<Task<T>> trySubmit(Order<R, T> order) {
        Task<T> task = new Task<>(waiting, this::move);
        return offer(order, task).isPresent() ? Optional.empty() : Optional.of(task);
    }

    public Batch newBatch() {
        return newBatch(Integer.MAX_VALUE);
    }

    /** Its other tasks wait while it holds that many workers, and let later ones pass. */
    public Batch newBatch(int mostWorkers) {
        return new Batch(waiting, mostWorkers);
    }

    public Statistics statistics() {
        return dispatcher.statistics();
    }

    /** How many workers there are, busy or idle. */
    public int workers() {
        return dispatcher.seats();
    }

    public boolean isShutDown() {
        return dispatcher.isShutDown();
    }

    /** Whether nothing is queued or running, and every reply has been run. */
    public boolean isIdle() {
        return backlog.idle().isDone();
    }

    /**
     * Waits until the executor is idle, and returns false if the time ran out first. On the UI thread it pumps events.
     *
     * @throws IllegalStateException if the wait could never end
     */
    public boolean awaitIdle(Duration timeout) throws InterruptedException {
        return waiting.untilIdle(backlog.idle(), timeout);
    }

    /** While this is on, the last idle worker of several takes only CRITICAL tasks. */
    public void keepOneFree(boolean keep) {
        dispatcher.keepOneFree(keep);
        startWorkers();
    }

    /** While this is off, a worker closes its resource and exits as soon as it has nothing to do. */
    public void keepIdleWorkers(boolean keep) {
        dispatcher.keepIdle(keep);
    }

    /**
     * Refuses new tasks, then waits for the last reply and for every resource to be closed. Returns false if the time
     * ran out first. It may be called again, for example to cancel what a drain did not finish.
     */
    public boolean shutdown(Shutdown mode, Duration timeout) throws InterruptedException {
        waiting.requireOutside();
        if (mode == Shutdown.CANCEL) {
            close();
        } else {
            dispatcher.shutDown();
        }
        return waiting.until(CompletableFuture.allOf(backlog.idle(), dispatcher.threads.idle()), timeout);
    }

    /** Refuses new tasks and cancels the accepted ones, without waiting. */
    @Override
    public void close() {
        dispatcher.shutDown();
        closing.cancel(Reason.SHUTDOWN, "'" + name + "' was shut down");
    }

    /** Returns the reason if it is refused. */
    private <T> Optional<String> offer(Order<R, T> order, Task<T> task) {
        Ticket<R, T> ticket = new Ticket<>(order, task, closing, backlog);
        Optional<String> refusal = dispatcher.offer(ticket, order.lane);
        if (refusal.isPresent()) {
            ticket.unlink();
        } else {
            startWorkers();
            task.token().onCancel(why -> withdraw(ticket, why));
        }
        return refusal;
    }

    private boolean move(Task<?> task, Lane lane) {
        boolean moved = dispatcher.move(task, lane);
        startWorkers();
        return moved;
    }

    private void startWorkers() {
        for (Seat<R> seat = dispatcher.unstarted.poll(); seat != null; seat = dispatcher.unstarted.poll()) {
            Worker worker = new Worker(seat);
            Thread thread = new Thread(() -> waiting.inside(worker), "riffle-" + name);
            thread.setDaemon(true);
            thread.start();
        }
    }

    private <T> void withdraw(Ticket<R, T> ticket, Cancellation why) {
        if (dispatcher.withdraw(ticket.task)) {
            ticket.end(new Outcome.Cancelled<>(why));
            replies.deliver(ticket, Delivery.POSTED);
        }
    }

    private final class Worker implements Runnable {
        private final Seat<R> seat;
        private @Nullable R resource;

        Worker(Seat<R> seat) {
            this.seat = seat;
        }

        @Override
        public void run() {
            while (serve(dispatcher.take(seat))) {
                dispatcher.release(seat);
                startWorkers();
            }
            try {
                if (resource != null) {
                    resource.close();
                }
            } catch (Exception error) {
                throw new IllegalStateException("A worker of '" + name + "' could not close its resource", error);
            } finally {
                dispatcher.threads.remove();
            }
        }

        private <T> boolean serve(@Nullable Ticket<R, T> ticket) {
            if (ticket == null) {
                return false;
            }
            Outcome<T> outcome = ticket.run(this::resource);
            dispatcher.count(outcome);
            ticket.end(outcome);
            replies.deliver(ticket, ticket.delivery);
            return true;
        }

        /** Made within the first task, so that a supplier that throws fails a task and not the worker. */
        private R resource() {
            if (resource == null) {
                resource = resources.apply(seat.isFirst);
            }
            return resource;
        }
    }
}
