package dev.riffle.async;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.google.errorprone.annotations.concurrent.GuardedBy;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * Decides which worker gets which ticket, and counts. This is all of an executor's shared state, under its only lock.
 * It calls nothing that could block or call back.
 */
final class Dispatcher<R> {
    /** A worker's place, where it finds its next ticket. */
    static final class Seat<R> {
        private final Semaphore called = new Semaphore(0);
        private @Nullable Ticket<R, ?> ticket;
    }

    /** What became of an offered ticket. */
    sealed interface Admission<R> {
        record Accepted<R>() implements Admission<R> {}

        /** Accepted, for a seat that has no thread yet. */
        record Seated<R>(Seat<R> seat) implements Admission<R> {}

        record Rejected<R>(String because) implements Admission<R> {}
    }

    /** Counts seats until their threads have closed their resources. */
    final Backlog threads = new Backlog();

    private final int workers;
    private final int capacity;

    @GuardedBy("this")
    private final LaneQueue<Task<?>, Ticket<R, ?>> queue = new LaneQueue<>();

    /** Most recently used first, since its resource is the warmest. */
    @GuardedBy("this")
    private final Deque<Seat<R>> idle = new ArrayDeque<>();

    @GuardedBy("this")
    private int seats;

    @GuardedBy("this")
    private boolean shutDown;

    @GuardedBy("this")
    private boolean keepsIdle = true;

    @GuardedBy("this")
    private int running;

    @GuardedBy("this")
    private long succeeded;

    @GuardedBy("this")
    private long failed;

    @GuardedBy("this")
    private long cancelled;

    @GuardedBy("this")
    private long rejected;

    @GuardedBy("this")
    private long discardedReplies;

    Dispatcher(int workers, int capacity) {
        this.workers = workers;
        this.capacity = capacity;
    }

    synchronized Admission<R> offer(Ticket<R, ?> ticket, Lane lane, boolean patient) {
        boolean allBusy = idle.isEmpty() && seats >= (patient ? 1 : workers);
        if (shutDown || (allBusy && queue.size() == capacity)) {
            rejected++;
            return new Admission.Rejected<>(shutDown ? "is shut down" : "has a full queue");
        }
        ticket.backlogs.forEach(Backlog::add);
        if (allBusy) {
            queue.add(lane, ticket.task, ticket);
            return new Admission.Accepted<>();
        }
        running++;
        if (!idle.isEmpty()) {
            call(idle.pop(), ticket);
            return new Admission.Accepted<>();
        }
        seats++;
        threads.add();
        Seat<R> seat = new Seat<>();
        call(seat, ticket);
        return new Admission.Seated<>(seat);
    }

    /** Waits for the seat's next ticket. Null means that the seat is gone, and its worker should exit. */
    @Nullable
    Ticket<R, ?> take(Seat<R> seat, Duration patience) {
        try {
            if (seat.called.tryAcquire(NANOSECONDS.convert(patience), NANOSECONDS)) {
                return seat.ticket;
            }
        } catch (InterruptedException leftByATask) {
            return take(seat, patience);
        }
        dismissIfIdle(seat);
        seat.called.acquireUninterruptibly();
        return seat.ticket;
    }

    synchronized void count(Outcome<?> outcome) {
        running--;
        if (outcome instanceof Outcome.Succeeded) {
            succeeded++;
        } else if (outcome instanceof Outcome.Failed) {
            failed++;
        } else {
            cancelled++;
        }
    }

    /** Makes a seat available again, after its ticket's reply has been dealt with. */
    synchronized void release(Seat<R> seat) {
        seat.ticket = null;
        Ticket<R, ?> next = queue.poll();
        if (next != null) {
            running++;
            call(seat, next);
        } else if (shutDown || !keepsIdle) {
            dismiss(seat);
        } else {
            idle.push(seat);
        }
    }

    /** Returns whether the task was still queued, in which case it now counts as cancelled. */
    synchronized boolean withdraw(Task<?> task) {
        boolean queued = queue.remove(task) != null;
        if (queued) {
            cancelled++;
        }
        return queued;
    }

    synchronized boolean move(Task<?> task, Lane lane) {
        return queue.move(task, lane);
    }

    synchronized void countDiscardedReply() {
        discardedReplies++;
    }

    synchronized void keepIdle(boolean keep) {
        keepsIdle = keep;
        while (!keep && !idle.isEmpty()) {
            dismiss(idle.pop());
        }
    }

    synchronized void shutDown() {
        shutDown = true;
        keepIdle(false);
    }

    synchronized int seats() {
        return seats;
    }

    synchronized boolean isShutDown() {
        return shutDown;
    }

    synchronized Statistics statistics() {
        return new Statistics(queue.depths(), running, succeeded, failed, cancelled, rejected, discardedReplies);
    }

    private synchronized void dismissIfIdle(Seat<R> seat) {
        if (idle.remove(seat)) {
            dismiss(seat);
        }
    }

    @GuardedBy("this")
    private void dismiss(Seat<R> seat) {
        seats--;
        call(seat, null);
    }

    private void call(Seat<R> seat, @Nullable Ticket<R, ?> ticket) {
        seat.ticket = ticket;
        seat.called.release();
    }
}
