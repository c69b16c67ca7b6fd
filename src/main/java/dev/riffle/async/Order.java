package dev.riffle.async;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Work, with everything that the executor needs to know about it. Changing an order does not affect earlier tasks. */
public final class Order<R, T> {
    final Work<R, T> work;
    final Lane lane;
    final List<CancelToken> leaders = new ArrayList<>();
    Delivery delivery = Delivery.ON_WORKER;
    Consumer<Outcome<T>> reply = outcome -> {};

    @Nullable
    Duration timeout;

    @Nullable
    Batch batch;

    Seating seating = Seating.PROMPT;

    @Nullable
    Object subject;

    private Order(Lane lane, Work<R, T> work) {
        this.lane = lane;
        this.work = work;
    }

    public static <R, T> Order<R, T> of(Lane lane, Work<R, T> work) {
        return new Order<>(lane, work);
    }

    @CanIgnoreReturnValue
    public Order<R, T> reply(Delivery delivery, Consumer<Outcome<T>> reply) {
        this.delivery = delivery;
        this.reply = reply;
        return this;
    }

    /** Cancelling the given token also cancels the task. */
    @CanIgnoreReturnValue
    public Order<R, T> cancelledBy(CancelToken leader) {
        leaders.add(leader);
        return this;
    }

    /** Cancels the task once it has run for this long. Time in the queue does not count. */
    @CanIgnoreReturnValue
    public Order<R, T> timeout(Duration timeout) {
        this.timeout = timeout;
        return this;
    }

    @CanIgnoreReturnValue
    public Order<R, T> seated(Seating seating) {
        this.seating = seating;
        return this;
    }

    /** Of several idle workers, the task goes to one that has lately worked on an equal subject. */
    @CanIgnoreReturnValue
    public Order<R, T> about(Object subject) {
        this.subject = subject;
        return this;
    }

    @CanIgnoreReturnValue
    public Order<R, T> in(Batch batch) {
        this.batch = batch;
        return cancelledBy(batch.token());
    }
}
