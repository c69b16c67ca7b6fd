package dev.riffle.document;

import dev.riffle.async.Lane;
import dev.riffle.async.Outcome;
import dev.riffle.async.Registration;
import dev.riffle.async.SharedTimer;
import dev.riffle.document.render.Renderer;
import dev.riffle.document.state.DocumentEvent.Cause;
import dev.riffle.document.state.DocumentState;
import dev.riffle.document.state.Operation;
import dev.riffle.jobs.EngineRole;
import dev.riffle.jobs.Job;
import dev.riffle.jobs.OpenFile;
import dev.riffle.jobs.Reasons;
import java.time.Duration;
import java.util.function.Consumer;

/**
 * Reads the sizes that a long file was opened without. Its first pages are drawn before that, and the document counts as
 * opening until it is done.
 */
final class Measuring {
    /** If the first pages take longer than this, the sizes are read beside them, by an engine that no page can hold up. */
    private static final Duration LONGEST_WAIT = Duration.ofMillis(600);

    private final Document document;
    private final Consumer<DocumentState> onEnd;
    private Registration waiting = Registration.NONE;
    private boolean started;

    Measuring(Document document, Consumer<DocumentState> onEnd) {
        this.document = document;
        this.onEnd = onEnd;
    }

    void startAfterFirstPages() {
        waiting = document.on(Renderer.Drawn.class, drawn -> {
                    if (!document.renderer().activity().stoppable()) {
                        startOnce(EngineRole.VIEWER);
                    }
                })
                .and(SharedTimer.after(
                        LONGEST_WAIT, () -> document.context().mailbox().post(() -> startOnce(EngineRole.WRITER))));
    }

    void startOnce(EngineRole role) {
        if (!started) {
            started = true;
            waiting.close();
            start(role);
        }
    }

    private void start(EngineRole role) {
        document.operations()
                .run(
                        Operation.Kind.MEASURE,
                        Job.Plan.onFile("measure", role, Lane.CRITICAL),
                        document.workingCopy().original()::withAllSizes,
                        this::finish);
    }

    private void finish(Outcome<OpenFile> outcome) {
        if (outcome instanceof Outcome.Succeeded<OpenFile> succeeded) {
            document.moveTo(document.workingCopy().measuredAs(succeeded.value()), Cause.MEASURED);
            onEnd.accept(new DocumentState.Ready());
        } else if (!document.hasUnsavedEdits()) {
            onEnd.accept(new DocumentState.Failed(Reasons.of(outcome)));
        } else if (outcome instanceof Outcome.Cancelled) {
            // A field may have been filled in meanwhile, and giving up would hide that.
            start(EngineRole.WRITER);
        } else {
            onEnd.accept(new DocumentState.Ready());
        }
    }
}
