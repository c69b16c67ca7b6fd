package dev.riffle.document;

import dev.riffle.async.Lane;
import dev.riffle.async.Outcome;
import dev.riffle.async.Registration;
import dev.riffle.document.save.SaveCheck;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.Operation;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.engine.Source;
import dev.riffle.jobs.EngineRole;
import dev.riffle.jobs.EngineWork;
import dev.riffle.jobs.Job;
import dev.riffle.jobs.OpenFile;
import dev.riffle.jobs.OpenFiles;
import dev.riffle.model.Fault;
import dev.riffle.model.PdfException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads files for a document: its own, one attempt at a time, and others to insert or to compare with. */
final class Loader {
    /** Nobody may be watching a reload, and so nobody would stop one that hangs. */
    private static final Duration LONGEST_RELOAD = Duration.ofMinutes(1);

    private final DocumentContext context;
    private String password = "";
    private boolean trusting;

    Loader(DocumentContext context) {
        this.context = context;
    }

    void setPassword(String password) {
        this.password = password;
    }

    boolean hasPassword() {
        return !password.isEmpty();
    }

    /** The next attempt takes a file even if it does not end as a PDF should. */
    void trustNextVersion() {
        trusting = true;
    }

    /** The first version. It goes to the viewer's engine, which is about to need it. */
    void open(Consumer<Outcome<WorkingCopy>> reply) {
        read(Operation.Kind.OPEN, Job.Plan.onFile("open", EngineRole.VIEWER, Lane.CRITICAL), password, false, reply);
    }

    /** A later version. The viewer's engine may be stuck on a page of the last. */
    void reload(Consumer<Outcome<WorkingCopy>> reply) {
        Source last = context.copy().get().original().source();
        Job.Plan plan = Job.Plan.onFile("reload", context.jobs().soonest(), Lane.CRITICAL)
                .within(LONGEST_RELOAD);
        read(Operation.Kind.RELOAD, plan, last.password(), last.isWhole() && !trusting, reply);
        trusting = false;
    }

    /** The file goes again unless the receiver holds it. Neither callback runs if the user stops it. */
    void openOther(
            Path file,
            String itsPassword,
            boolean mustBeSavable,
            Consumer<OpenFile> onOpen,
            Consumer<PdfException> onFault) {
        record Opened(OpenFile file, Optional<String> obstacle) {}
        OpenFiles files = context.jobs().files();
        EngineWork<Opened> work = (engine, terms) -> {
            OpenFile opened = files.open(engine, file, itsPassword, false, terms);
            try {
                return new Opened(
                        opened, mustBeSavable ? SaveCheck.obstacleIn(opened, engine, terms) : Optional.empty());
            } catch (PdfException | RuntimeException failure) {
                files.abandon(opened);
                throw failure;
            }
        };
        Job.Plan plan = Job.Plan.onFile("open", mustBeSavable ? EngineRole.WRITER : EngineRole.POOL, Lane.HIGH);
        context.operations().run(Operation.Kind.OPEN_OTHER, plan, work, outcome -> {
            if (outcome instanceof Outcome.Succeeded<Opened> succeeded) {
                Registration meanwhile = files.hold(succeeded.value().file().contents());
                try (meanwhile) {
                    succeeded
                            .value()
                            .obstacle()
                            .ifPresentOrElse(
                                    reason -> onFault.accept(new PdfException(
                                            Fault.DAMAGED, "its pages could not be saved, since " + reason)),
                                    () -> onOpen.accept(succeeded.value().file()));
                }
            } else if (outcome instanceof Outcome.Failed<Opened> failed) {
                onFault.accept(PdfException.from(failed.error()));
            }
        });
    }

    private void read(
            Operation.Kind kind,
            Job.Plan plan,
            String secret,
            boolean mustBeWhole,
            Consumer<Outcome<WorkingCopy>> reply) {
        Path file = context.copy().get().saved().path();
        context.operations()
                .run(
                        kind,
                        plan,
                        (engine, terms) -> WorkingCopy.of(
                                file, context.jobs().files().open(engine, file, secret, mustBeWhole, terms)),
                        reply);
    }
}
