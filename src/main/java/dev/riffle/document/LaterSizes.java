package dev.riffle.document;

import dev.riffle.async.Cancellation.Reason;
import dev.riffle.async.Lane;
import dev.riffle.async.Outcome;
import dev.riffle.async.Registration;
import dev.riffle.async.SharedTimer;
import dev.riffle.document.render.Renderer;
import dev.riffle.document.state.DocumentEvent.Cause;
import dev.riffle.document.state.DocumentState;
import dev.riffle.jobs.EngineRole;
import dev.riffle.jobs.Job;
import dev.riffle.jobs.OpenFile;
import dev.riffle.jobs.Reasons;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads the sizes that a long file was opened without, once its first pages have been drawn. */
final class LaterSizes {
    /** If the viewer's engine has not begun by now, another reads the sizes, since a page may hold it for ever. */
    private static final Duration LONGEST_WAIT = Duration.ofMillis(600);

    private static final Duration LONGEST_READING = Duration.ofMinutes(2);

    private final Document document;
    private final Consumer<DocumentState> onEnd;
    private Registration waiting = Registration.NONE;
    private Optional<Job> job = Optional.empty();

    /** {@code onEnd} gets the state that the document is to enter. */
    LaterSizes(Document document, Consumer<DocumentState> onEnd) {
        this.document = document;
        this.onEnd = onEnd;
    }

    void readAfterFirstPages() {
        waiting = document.on(Renderer.Drawn.class, drawn -> {
            if (!document.renderer().activity().stoppable()) {
                read(EngineRole.VIEWER);
            }
        });
        SharedTimer.after(LONGEST_WAIT, () -> document.context().mailbox().post(this::stopWaiting));
    }

    private void stopWaiting() {
        if (job.isEmpty()) {
            read(EngineRole.WRITER);
        } else {
            job.filter(queued -> queued.role() == EngineRole.VIEWER && queued.phase() == Job.Phase.QUEUED)
                    .ifPresent(queued -> queued.cancel(Reason.SUPERSEDED, "a page holds its engine"));
        }
    }

    private void read(EngineRole role) {
        waiting.close();
        Job.Plan plan = Job.Plan.onFile("sizes", role, Lane.CRITICAL).within(LONGEST_READING);
        job = document.context()
                .jobs()
                .start(plan, document.workingCopy().original()::withAllSizes, outcome -> finish(role, outcome));
    }

    private void finish(EngineRole role, Outcome<OpenFile> outcome) {
        if (outcome instanceof Outcome.Succeeded<OpenFile> succeeded) {
            document.moveTo(document.workingCopy().sizedAs(succeeded.value()), Cause.SIZED);
            onEnd.accept(new DocumentState.Ready());
        } else if (role == EngineRole.VIEWER) {
            read(EngineRole.WRITER);
        } else {
            onEnd.accept(new DocumentState.Failed(Reasons.of(outcome)));
        }
    }
}
