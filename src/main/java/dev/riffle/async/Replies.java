package dev.riffle.async;

import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** Carries one executor's replies to where they run. Each is run or discarded, exactly once. */
final class Replies {
    private final UiLoop ui;
    private final Waiting waiting;
    private final Runnable onDiscard;

    Replies(UiLoop ui, Waiting waiting, Runnable onDiscard) {
        this.ui = ui;
        this.waiting = waiting;
        this.onDiscard = onDiscard;
    }

    void deliver(Ticket<?, ?> ticket, Delivery delivery) {
        if (delivery == Delivery.ON_WORKER) {
            ticket.reply();
            ticket.backlogs.forEach(Backlog::remove);
            return;
        }
        Semaphore handled = new Semaphore(0);
        post(ticket, handled::release);
        if (delivery == Delivery.SYNCHRONIZED) {
            handled.acquireUninterruptibly();
        }
    }

    /** A loop that has exited drops events without a word, so its exit races the event for the reply. */
    private void post(Ticket<?, ?> ticket, Runnable handled) {
        AtomicBoolean claimed = new AtomicBoolean();
        Consumer<Runnable> finish = action -> {
            if (claimed.compareAndSet(false, true)) {
                action.run();
                ticket.backlogs.forEach(Backlog::remove);
                handled.run();
            }
        };
        Registration exit = ui.exited().onCancel(why -> finish.accept(onDiscard));
        ui.post(() -> {
            exit.close();
            finish.accept(() -> waiting.inside(ticket::reply));
        });
    }
}
