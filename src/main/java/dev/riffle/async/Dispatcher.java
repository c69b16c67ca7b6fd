package dev.riffle.async;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.google.errorprone.annotations.concurrent.GuardedBy;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * Decides which worker gets which ticket, and counts. This is all of an executor's shared state, under its only lock.
 * It calls nothing that could block or call back.
 */
final class Dispatcher<R> {
    /** A worker's place, where it finds its next ticket. */
    static final class Seat<R> {
        final boolean isFirst;
        private final Semaphore called = new Semaphore(0);

        /** Those of its last tickets, the latest first. */
        private final Deque<Object> subjects = new ArrayDeque<>();

        private @Nullable Ticket<R, ?> ticket;

        /** A task that failed or was stopped may have left the resource to be made ready again. */
        private boolean lastSucceeded;

        private Seat(boolean isFirst) {
            this.isFirst = isFirst;
        }
    }

    private static final int KEPT_SUBJECTS = 3;

    /** The seats that have a ticket, but no thread yet. */
    final Queue<Seat<R>> unstarted = new ConcurrentLinkedQueue<>();

    /** Counts seats until their threads have closed their resources. */
    final Backlog threads = new Backlog();

    private final TaskExecutor.Limits limits;

    @GuardedBy("this")
    private final LaneQueue<Task<?>, Ticket<R, ?>> queue = new LaneQueue<>();

    /** Most recently used first, since its resource is the warmest. */
    @GuardedBy("this")
    private final Deque<Seat<R>> idle = new ArrayDeque<>();

    @GuardedBy("this")
    private int seats;

    @GuardedBy("this")
    private boolean hasFirst;

    @GuardedBy("this")
    private boolean keepsOneFree;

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

    Dispatcher(TaskExecutor.Limits limits) {
        this.limits = limits;
    }

    /** Returns the reason if it is refused. */
    synchronized Optional<String> offer(Ticket<R, ?> ticket, Lane lane) {
        boolean starts = mayStart(lane, ticket);
        if (shutDown || (!starts && queue.size() == limits.capacity())) {
            rejected++;
            return Optional.of(shutDown ? "is shut down" : "has a full queue");
        }
        ticket.backlogs.forEach(Backlog::add);
        if (starts) {
            start(lane, ticket);
        } else {
            queue.add(lane, ticket.task, ticket);
        }
        return Optional.empty();
    }

    /** Waits for the seat's next ticket. Null means that the seat is gone, and its worker should exit. */
    @Nullable
    Ticket<R, ?> take(Seat<R> seat) {
        Duration patience = seat.isFirst ? limits.firstIdleTime() : limits.idleTime();
        try {
            if (seat.called.tryAcquire(NANOSECONDS.convert(patience), NANOSECONDS)) {
                return seat.ticket;
            }
        } catch (InterruptedException leftByATask) {
            return take(seat);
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
        Optional.ofNullable(seat.ticket).map(ended -> ended.batch).ifPresent(batch -> batch.room++);
        seat.lastSucceeded = requireNonNull(seat.ticket).task.outcome().orElseThrow() instanceof Outcome.Succeeded;
        seat.ticket = null;
        idle.push(seat);
        dispatch();
        keepIdle(keepsIdle);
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
        boolean moved = queue.move(task, lane);
        dispatch();
        return moved;
    }

    synchronized void countDiscardedReply() {
        discardedReplies++;
    }

    synchronized void keepIdle(boolean keep) {
        keepsIdle = keep;
        while ((!keep || shutDown) && !idle.isEmpty()) {
            dismiss(idle.pop());
        }
    }

    synchronized void keepOneFree(boolean keep) {
        keepsOneFree = keep;
        dispatch();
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
        hasFirst &= !seat.isFirst;
        call(seat, null);
    }

    @GuardedBy("this")
    @SuppressWarnings("GuardedBy") // The queue calls back at once, under the same lock.
    private void dispatch() {
        queue.takeEach(this::mayStart, this::start);
    }

    @GuardedBy("this")
    private boolean mayStart(Lane lane, Ticket<R, ?> ticket) {
        if (seats - idle.size() >= limits.workers() - (lane.isAbove(Lane.NORMAL) ? 0 : limits.reserved())
                || (ticket.batch != null && ticket.batch.room == 0)) {
            return false;
        }
        boolean mayAdd = seats < limits.workers() && (ticket.seating != Seating.PATIENT || !hasFirst);
        return mayAdd || idleSeatFor(lane, ticket) != null;
    }

    /** One whose last task succeeded. Among those, one that knows its subject, or else the first, or else the warmest. */
    @GuardedBy("this")
    private @Nullable Seat<R> idleSeatFor(Lane lane, Ticket<R, ?> ticket) {
        boolean leavesOne = keepsOneFree && lane != Lane.CRITICAL;
        if (leavesOne && idle.size() == 1 && seats > 1) {
            return null;
        }
        Seat<R> best = null;
        for (Seat<R> seat : idle) {
            if (!(seat.isFirst && ticket.seating == Seating.APART)
                    && (best == null || fitOf(seat, ticket, leavesOne) > fitOf(best, ticket, leavesOne))) {
                best = seat;
            }
        }
        return best;
    }

    /** A worker that is left free is of more use if it is ready, so then the others go first. */
    private static int fitOf(Seat<?> seat, Ticket<?, ?> ticket, boolean leavesOne) {
        return !seat.lastSucceeded
                ? (leavesOne ? 4 : 0)
                : seat.subjects.contains(ticket.subject) ? 3 : seat.isFirst ? 2 : 1;
    }

    @GuardedBy("this")
    private void start(Lane lane, Ticket<R, ?> ticket) {
        Seat<R> seat = ticket.seating == Seating.NEW && seats < limits.workers() ? null : idleSeatFor(lane, ticket);
        if (seat == null) {
            seat = new Seat<>(!hasFirst && ticket.seating != Seating.APART);
            hasFirst |= seat.isFirst;
            seats++;
            threads.add();
            unstarted.add(seat);
        } else {
            idle.remove(seat);
        }
        if (ticket.subject != null) {
            seat.subjects.push(ticket.subject);
            if (seat.subjects.size() > KEPT_SUBJECTS) {
                seat.subjects.removeLast();
            }
        }
        if (ticket.batch != null) {
            ticket.batch.room--;
        }
        running++;
        call(seat, ticket);
    }

    private void call(Seat<R> seat, @Nullable Ticket<R, ?> ticket) {
        seat.ticket = ticket;
        seat.called.release();
    }
}
