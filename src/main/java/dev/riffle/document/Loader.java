package dev.riffle.document;

import dev.riffle.async.Outcome;
import dev.riffle.async.Registration;
import dev.riffle.document.insert.Insertion;
import dev.riffle.document.recovery.Journal;
import dev.riffle.document.recovery.PasswordNeeded;
import dev.riffle.document.save.SaveCheck;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.DocumentState;
import dev.riffle.document.state.Operation;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.engine.Source;
import dev.riffle.jobs.EngineWork;
import dev.riffle.jobs.Job;
import dev.riffle.jobs.OpenFile;
import dev.riffle.jobs.OpenFiles;
import dev.riffle.jobs.Rank;
import dev.riffle.jobs.Reasons;
import dev.riffle.model.Fault;
import dev.riffle.model.PdfException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reads files for a document: its own, one attempt at a time, and others to insert or to compare with. */
final class Loader {
    /** Nobody may be watching a reload, and so nobody would stop one that hangs. */
    private static final Duration LONGEST_RELOAD = Duration.ofMinutes(1);

    /** Several passwords are kept, since each file of a recovery journal may need its own. */
    private static final int MOST_PASSWORDS = 16;

    /** The first version of the file, and the result of looking for its recovery journal. */
    record First(WorkingCopy copy, Journal.Found journal) {}

    private final DocumentContext context;
    private final Journal journal;

    /** The latest first. */
    private final List<String> passwords = new ArrayList<>();

    private boolean recovering = true;
    private boolean trusting;

    Loader(DocumentContext context, Journal journal) {
        this.context = context;
        this.journal = journal;
    }

    void addPassword(String password) {
        passwords.add(0, password);
        passwords
                .subList(Math.min(passwords.size(), MOST_PASSWORDS), passwords.size())
                .clear();
    }

    /** Later attempts open the file without its journal, which stays on disk for another time. */
    void skipRecovery() {
        recovering = false;
    }

    /** The next reload accepts the file even if it is damaged or looks half written. */
    void trustNextVersion() {
        trusting = true;
    }

    /** Opens the first version, in the viewer's engine, since that is about to draw it. */
    void open(OpenFile.Sizes sizes, Consumer<Outcome<First>> reply) {
        Path file = context.copy().get().saved().path();
        List<String> known = Stream.concat(passwords.stream(), Stream.of("")).toList();
        boolean withJournal = recovering;
        EngineWork<First> work = (engine, terms) -> {
            Journal.Found found = withJournal ? journal.recover(file, known, engine, terms) : new Journal.Nothing();
            try {
                return new First(
                        found instanceof Journal.Recovered recovered
                                ? recovered.copy()
                                : WorkingCopy.of(
                                        file,
                                        context.jobs()
                                                .files()
                                                .open(engine, file, known.get(0), false, sizes, terms)
                                                .withHints(engine, terms)),
                        found);
            } catch (PdfException failure) {
                throw found instanceof Journal.Unrecoverable lost
                        ? new PdfException(
                                failure.fault(),
                                failure.getMessage() + ". Its unsaved edits could not be brought back: "
                                        + lost.reason(),
                                failure)
                        : failure;
            }
        };
        context.operations().run(Operation.Kind.OPEN, Job.Plan.onFile("open", Rank.OPENING), work, reply);
    }

    /** The state that the document enters when {@link #open} has not succeeded. */
    DocumentState stateAfter(Outcome<First> outcome, Optional<DocumentState.NeedsPassword> asked) {
        Throwable error = outcome instanceof Outcome.Failed<First> failed ? failed.error() : null;
        if (error instanceof PasswordNeeded needed) {
            return new DocumentState.NeedsPassword(
                    needed.name(),
                    asked.filter(last -> last.name().equals(needed.name())).isPresent(),
                    true);
        }
        if (error instanceof PdfException refused && refused.fault() == Fault.PASSWORD) {
            return new DocumentState.NeedsPassword(
                    OpenFile.nameOf(context.copy().get().saved().path()), asked.isPresent(), false);
        }
        return new DocumentState.Failed(Reasons.of(outcome));
    }

    /**
     * Opens a later version, in whichever engine is free soonest: the viewer's may be stuck on a page of the old one.
     */
    void reload(Consumer<Outcome<WorkingCopy>> reply) {
        Source last = context.copy().get().original().source();
        Job.Plan plan = Job.Plan.onFile("reload", Rank.OPENING).within(LONGEST_RELOAD);
        Path file = context.copy().get().saved().path();
        OpenFile.Condition shown = context.copy().get().original().condition();
        boolean mustBeSound = last.isWhole() && shown == OpenFile.Condition.SOUND && !trusting;
        boolean mustBeComplete = shown != OpenFile.Condition.INCOMPLETE && !trusting;
        EngineWork<WorkingCopy> work = (engine, terms) -> {
            OpenFile next = context.jobs().files().open(engine, file, last.password(), mustBeSound, terms);
            if (mustBeComplete && next.condition() == OpenFile.Condition.INCOMPLETE) {
                context.jobs().files().abandon(next);
                throw new PdfException(Fault.DAMAGED, "it is incomplete");
            }
            return WorkingCopy.of(file, next.withHints(engine, terms));
        };
        context.operations().run(Operation.Kind.RELOAD, plan, work, reply);
        trusting = false;
    }

    /** The file is closed again unless {@code onOpen} holds it. Neither callback runs if the user stops the opening. */
    void openOther(Insertion other, boolean mustBeSavable, Consumer<OpenFile> onOpen, Consumer<PdfException> onFault) {
        record Opened(OpenFile file, Optional<String> obstacle) {}
        OpenFiles files = context.jobs().files();
        EngineWork<Opened> work = (engine, terms) -> {
            OpenFile opened = other.open(files, engine, terms);
            try {
                return new Opened(
                        opened, mustBeSavable ? SaveCheck.obstacleIn(opened, engine, terms) : Optional.empty());
            } catch (PdfException | RuntimeException failure) {
                files.abandon(opened);
                throw failure;
            }
        };
        Job.Plan plan = Job.Plan.onFile("open", mustBeSavable ? Rank.WHOLE_FILE : Rank.COSTLY_ANSWER);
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
}
