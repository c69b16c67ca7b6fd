package dev.riffle.document.state;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.async.CancelToken;
import dev.riffle.async.Cancellation.Reason;
import dev.riffle.async.Mailbox;
import dev.riffle.async.Outcome;
import dev.riffle.jobs.EngineWork;
import dev.riffle.jobs.Job;
import dev.riffle.jobs.Jobs;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A document's running operations. */
public final class Operations {
    /** An operation has begun, become noticeable, got further or ended. */
    public record Changed() implements DocumentEvent {}

    private final Jobs jobs;
    private final Mailbox mailbox;
    private final Events events;
    private final List<Operation> running = new ArrayList<>();

    public Operations(Jobs jobs, Mailbox mailbox, Events events) {
        this.jobs = jobs;
        this.mailbox = mailbox;
        this.events = events;
    }

    public Operation start(Operation.Kind kind, Runnable stop) {
        Operation operation = new Operation(this, kind, stop);
        running.add(operation);
        mailbox.postAfter(kind.quietTime(), () -> events.publish(new Changed()));
        return operation;
    }

    /** Runs a single job as an operation. */
    @CanIgnoreReturnValue
    public <T> Operation run(Operation.Kind kind, Job.Plan plan, EngineWork<T> work, Consumer<Outcome<T>> reply) {
        CancelToken stopped = new CancelToken();
        Operation operation = start(kind, () -> stopped.cancel(Reason.USER, "it was stopped"));
        Consumer<Outcome<T>> end = outcome -> {
            operation.close();
            reply.accept(outcome);
        };
        jobs.start(plan, work, end).ifPresent(job -> {
            var unused = stopped.onCancel(why -> job.abort(why.reason(), why.message()));
        });
        return operation;
    }

    /** Those that the user is told of, and that Esc stops. The oldest comes first. */
    public List<Operation> noticeable() {
        return running.stream().filter(Operation::isNoticeable).toList();
    }

    /** Present if closing now would cut short something that the user asked for. */
    public Optional<Operation.Kind> unfinished() {
        return running.stream()
                .map(Operation::kind)
                .filter(Operation.Kind::isPrecious)
                .findFirst();
    }

    public boolean isRunning(Operation.Kind kind) {
        return running.stream().anyMatch(operation -> operation.kind() == kind);
    }

    void progressed() {
        events.publishSoon(new Changed());
    }

    void remove(Operation operation) {
        if (running.remove(operation)) {
            events.publish(new Changed());
        }
    }
}
