package dev.riffle.async;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The executor's side of a task: its work and its reply, fixed when it was submitted. */
final class Ticket<R, T> {
    final Task<T> task;
    final Delivery delivery;
    final List<Backlog> backlogs;
    final Seating seating;
    final @Nullable Object subject;
    final @Nullable Batch batch;

    private final Work<R, T> work;
    private final Consumer<Outcome<T>> reply;
    private final @Nullable Duration timeout;
    private final List<CancelToken> leaders;
    private final Registration links;

    /** Whoever makes a ticket must {@link #end} or {@link #unlink} it. */
    Ticket(Order<R, T> order, Task<T> task, CancelToken shutdown, Backlog everything) {
        this.task = task;
        this.delivery = order.delivery;
        this.backlogs = order.batch == null ? List.of(everything) : List.of(order.batch.backlog, everything);
        this.seating = order.seating;
        this.subject = order.subject;
        this.batch = order.batch;
        this.work = order.work;
        this.reply = order.reply;
        this.timeout = order.timeout;
        this.leaders =
                Stream.concat(Stream.of(shutdown), order.leaders.stream()).toList();
        this.links = leaders.stream().map(task.token()::follow).reduce(Registration.NONE, Registration::and);
    }

    Outcome<T> run(Supplier<R> resource) {
        CancelToken token = task.token();
        // A leader tells its followers one by one, so a worker that it has freed can get here before the news does.
        leaders.forEach(leader -> leader.cancellation().ifPresent(why -> token.cancel(why.reason(), why.message())));
        Registration deadline = timeout == null ? Registration.NONE : token.cancelAfter(timeout);
        try (deadline) {
            token.throwIfCancelled();
            return new Outcome.Succeeded<>(work.run(resource.get(), token));
        } catch (Throwable error) {
            return error instanceof CancellationException && token.isCancelled()
                    ? new Outcome.Cancelled<>(token.cancellation().orElseThrow())
                    : new Outcome.Failed<>(error);
        }
    }

    void end(Outcome<T> outcome) {
        unlink();
        task.end(outcome);
    }

    void unlink() {
        links.close();
    }

    void reply() {
        Callbacks.run(() -> reply.accept(task.outcome().orElseThrow())).ifPresent(task::replyFailed);
    }
}
