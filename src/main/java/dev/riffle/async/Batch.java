package dev.riffle.async;

import java.time.Duration;

/** A group of one executor's tasks, with a token and an idle of its own. Tasks join it by {@link Order#in}. */
public final class Batch {
    final Backlog backlog = new Backlog();

    /** How many more workers it may hold. Only its executor's dispatcher uses this, under its lock. */
    int room;

    private final CancelToken token = new CancelToken();
    private final Waiting waiting;

    Batch(Waiting waiting, int mostWorkers) {
        this.room = mostWorkers;
        this.waiting = waiting;
    }

    /** Cancelling it cancels every task of the batch, later ones included. */
    public CancelToken token() {
        return token;
    }

    /** Whether every task of the batch has replied. A reply that submits the next task keeps the batch busy. */
    public boolean isIdle() {
        return backlog.idle().isDone();
    }

    /** Like {@link TaskExecutor#awaitIdle}, for this batch alone. */
    public boolean awaitIdle(Duration timeout) throws InterruptedException {
        return waiting.untilIdle(backlog.idle(), timeout);
    }
}
