package dev.riffle.async;

import com.google.errorprone.annotations.concurrent.GuardedBy;
import java.util.concurrent.CompletableFuture;

/** Counts tasks from their acceptance to the end of their reply, and tells when there are none. */
final class Backlog {
    @GuardedBy("this")
    private int count;

    @GuardedBy("this")
    private CompletableFuture<Boolean> idle = CompletableFuture.completedFuture(true);

    synchronized void add() {
        if (count++ == 0) {
            idle = new CompletableFuture<>();
        }
    }

    void remove() {
        CompletableFuture<Boolean> reached;
        synchronized (this) {
            if (--count > 0) {
                return;
            }
            reached = idle;
        }
        reached.complete(true);
    }

    synchronized CompletableFuture<Boolean> idle() {
        return idle;
    }
}
