package dev.riffle.document.save;

import static java.util.Objects.requireNonNull;

import dev.riffle.async.CancelToken;
import dev.riffle.async.Cancellation.Reason;
import dev.riffle.async.Lane;
import dev.riffle.async.Outcome;
import dev.riffle.async.Registration;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.engine.Engine;
import dev.riffle.engine.PrivateCopies;
import dev.riffle.engine.Source;
import dev.riffle.engine.Supervision;
import dev.riffle.jobs.EngineWork;
import dev.riffle.jobs.Job;
import dev.riffle.jobs.OpenFile;
import dev.riffle.jobs.Rank;
import dev.riffle.model.Fault;
import dev.riffle.model.PdfException;
import dev.riffle.model.edit.Draft;
import dev.riffle.protocol.Assemble;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds out whether a file can be saved before anybody has put work into it, by saving it to a scratch file. */
public final class SaveCheck {
    /** The obstacle completes "x.pdf cannot be saved: …". */
    public record Verdict(Optional<String> obstacle) implements DocumentEvent {}

    private static final Duration LONGEST_CHECK = Duration.ofMinutes(30);

    /** The faults that are due to the file itself. Any other says nothing about whether it can be saved. */
    public static final Set<Fault> FAULTS_OF_THE_FILE = Set.of(Fault.UNREADABLE, Fault.DAMAGED, Fault.OUT_OF_MEMORY);

    /** It takes a core for long, so it lets what is on screen go first: it looks this often, and at most so many times. */
    private static final Duration PAUSE = Duration.ofMillis(500);

    private static final int MOST_PAUSES = 10;

    private final DocumentContext context;
    private @Nullable Registration started;

    public SaveCheck(DocumentContext context) {
        this.context = context;
    }

    /** From now on the first edit starts the check. */
    public void followEdits() {
        context.events().on(DocumentEvent.PagesChanged.class, changed -> {
            boolean again = changed.cause() == DocumentEvent.Cause.RELOADED && started != null;
            if (again) {
                requireNonNull(started).close();
                started = null;
            }
            if (again || context.copy().get().hasUnsavedEdits()) {
                start();
            }
        });
        context.events().on(DocumentEvent.Edited.class, edited -> start());
    }

    /** Checks the document's own file, once for each version. Call it when the user sets out to edit: mere reading should not pay for it. */
    public void start() {
        if (started == null) {
            startAfter(MOST_PAUSES);
        }
    }

    private void startAfter(int mostPauses) {
        CancelToken stopped = new CancelToken();
        started = () -> stopped.cancel(Reason.SUPERSEDED, "the file was reloaded");
        context.mailbox().postAfter(PAUSE, () -> {
            if (stopped.isCancelled()) {
                return;
            }
            if (mostPauses > 1
                    && context.jobs().all().stream()
                            .anyMatch(job -> job.rank().lane().isAbove(Lane.LOW)
                                    && !job.rank().isOutsidePool())) {
                startAfter(mostPauses - 1);
            } else {
                run();
            }
        });
    }

    private void run() {
        OpenFile file = context.copy().get().original();
        EngineWork<Optional<String>> work = (engine, terms) -> obstacleIn(file, engine, terms);
        Job.Plan plan = Job.Plan.onFile("check", Rank.SAVE_CHECK).within(LONGEST_CHECK);
        // Nobody has asked for it or waits for it, so it is no operation, and has no status line.
        Optional<Job> check = context.jobs().start(plan, work, outcome -> {
            if (!file.source().equals(context.copy().get().original().source())) {
                return;
            }
            if (outcome instanceof Outcome.Succeeded<Optional<String>> succeeded) {
                context.events().publish(new Verdict(succeeded.value()));
            } else {
                started = null;
            }
        });
        started = () -> check.ifPresent(job -> job.abort(Reason.SUPERSEDED, "the file was reloaded"));
    }

    /**
     * For when the file has changed under unsaved edits. Reports it if the bytes that they need have been overwritten.
     */
    public void lookForLostBytes() {
        Source source = context.copy().get().original().source();
        context.computing()
                .run(
                        source::hasItsBytes,
                        kept -> {
                            if (!kept) {
                                context.events()
                                        .publish(new Verdict(
                                                Optional.of("another program wrote into it before Riffle had a copy")));
                            }
                        },
                        reason -> {});
    }

    /** Runs on a worker. A large file is not really written, and so not read back either. */
    public static Optional<String> obstacleIn(OpenFile file, Engine engine, Supervision terms) throws PdfException {
        Rewrite rewrite =
                new Rewrite(Map.of(0, file), Map.of(), Draft.of(file.pages().count()), Assemble.Purpose.DOCUMENT);
        long bytes = file.source().stamp().size();
        Optional<Path> scratch = bytes <= Source.LARGEST_COPY_BYTES ? PrivateCopies.scratch(bytes) : Optional.empty();
        try {
            if (scratch.isPresent()) {
                rewrite.writeTo(scratch.get(), engine, terms);
            } else {
                rewrite.rehearse(engine, terms);
            }
            return Optional.empty();
        } catch (PdfException failure) {
            if (FAULTS_OF_THE_FILE.contains(failure.fault())) {
                return Optional.of(failure.getMessage());
            }
            throw failure;
        } finally {
            engine.close();
            scratch.ifPresent(PrivateCopies::remove);
        }
    }
}
