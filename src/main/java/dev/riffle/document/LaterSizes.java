package dev.riffle.document;

import dev.riffle.async.Outcome;
import dev.riffle.async.Registration;
import dev.riffle.async.SharedTimer;
import dev.riffle.document.render.Renderer;
import dev.riffle.document.state.DocumentEvent.Cause;
import dev.riffle.document.state.DocumentState;
import dev.riffle.jobs.Job;
import dev.riffle.jobs.OpenFile;
import dev.riffle.jobs.Rank;
import dev.riffle.jobs.Reasons;
import java.time.Duration;
import java.util.function.Consumer;

/** Reads the sizes that a long file was opened without, once its first pages have been drawn. */
final class LaterSizes {
    /** A page may never be drawn. */
    private static final Duration LONGEST_WAIT = Duration.ofMillis(600);

    private static final Duration LONGEST_READING = Duration.ofMinutes(2);

    private final Document document;
    private final Consumer<DocumentState> onEnd;
    private Registration waiting = Registration.NONE;
    private int attempts;

    /** {@code onEnd} gets the state that the document is to enter. */
    LaterSizes(Document document, Consumer<DocumentState> onEnd) {
        this.document = document;
        this.onEnd = onEnd;
    }

    void readAfterFirstPages() {
        waiting = document.on(Renderer.Drawn.class, drawn -> {
            if (!document.renderer().activity().stoppable()) {
                stopWaiting();
            }
        });
        SharedTimer.after(LONGEST_WAIT, () -> document.context().mailbox().post(this::stopWaiting));
    }

    private void stopWaiting() {
        waiting.close();
        if (attempts == 0) {
            read();
        }
    }

    private void read() {
        attempts++;
        Job.Plan plan = Job.Plan.onFile("sizes", Rank.SIZES).within(LONGEST_READING);
        var unused =
                document.context().jobs().start(plan, document.workingCopy().original()::withAllSizes, this::finish);
    }

    private void finish(Outcome<OpenFile> outcome) {
        if (outcome instanceof Outcome.Succeeded<OpenFile> succeeded) {
            document.moveTo(document.workingCopy().sizedAs(succeeded.value()), Cause.SIZED);
            onEnd.accept(new DocumentState.Ready());
        } else if (attempts == 1) {
            // An earlier page may have left the engine short of memory.
            read();
        } else {
            onEnd.accept(new DocumentState.Failed(Reasons.of(outcome)));
        }
    }
}
