package dev.riffle.document;

import dev.riffle.async.Outcome;
import dev.riffle.document.recovery.Journal;
import dev.riffle.document.recovery.PasswordNeeded;
import dev.riffle.document.render.Renderer;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.DocumentEvent.Cause;
import dev.riffle.document.state.DocumentState;
import dev.riffle.document.state.DocumentState.Failed;
import dev.riffle.document.state.DocumentState.NeedsPassword;
import dev.riffle.document.state.DocumentState.Opening;
import dev.riffle.document.state.DocumentState.Ready;
import dev.riffle.document.state.Milestone;
import dev.riffle.document.state.Milestones;
import dev.riffle.document.state.Operation;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.jobs.EngineWork;
import dev.riffle.jobs.Job;
import dev.riffle.jobs.OpenFile;
import dev.riffle.jobs.Rank;
import dev.riffle.jobs.Reasons;
import dev.riffle.model.Fault;
import dev.riffle.model.PdfException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the first version of a document's file, with any unsaved edits that an earlier run left, and reaches its milestones. */
public final class Opener {
    /** Several passwords are kept, since each file of a recovery journal may need its own. */
    private static final int MOST_PASSWORDS = 16;

    /** A page may never be drawn. */
    private static final Duration LONGEST_FIRST_PAGE = Duration.ofMillis(600);

    private static final Duration LONGEST_SIZING = Duration.ofMinutes(2);

    /** The first version of the file, and the result of looking for its recovery journal. */
    private record First(WorkingCopy copy, Journal.Found journal) {}

    private final Document document;
    private final DocumentContext context;
    private final Milestones milestones;
    private final OpenFile.Sizes sizes;

    /** The latest first. */
    private final List<String> passwords = new ArrayList<>();

    private boolean started;
    private boolean recovering = true;

    Opener(Document document, Milestones milestones, OpenFile.Sizes sizes) {
        this.document = document;
        this.context = document.context();
        this.milestones = milestones;
        this.sizes = sizes;
        document.on(Renderer.Drawn.class, drawn -> milestones.reach(Milestone.FIRST_PAGE_DRAWN));
    }

    /** Does nothing if it has started already. */
    public void start() {
        if (!started && document.state() instanceof Opening) {
            started = true;
            open(Optional.empty());
        }
    }

    /** Answers {@link NeedsPassword}. An empty password is ignored, since it has been tried already. */
    public void unlock(String password) {
        context.mailbox().post(() -> {
            if (document.state() instanceof NeedsPassword asked && !password.isEmpty()) {
                passwords.add(0, password);
                passwords
                        .subList(Math.min(passwords.size(), MOST_PASSWORDS), passwords.size())
                        .clear();
                document.enter(new Opening());
                open(Optional.of(asked));
            }
        });
    }

    /** Answers a {@link NeedsPassword} that is for recovery, by opening the file alone. The journal stays for another time. */
    public void openWithoutRecovery() {
        context.mailbox().post(() -> {
            if (document.state() instanceof NeedsPassword) {
                recovering = false;
                document.enter(new Opening());
                open(Optional.empty());
            }
        });
    }

    /** After a failure. If that was in reading the later sizes, edits that were made meanwhile are kept. */
    void tryAgain() {
        if (document.hasUnsavedEdits()) {
            document.enter(new Ready());
            readSizes(1);
        } else {
            document.enter(new Opening());
            open(Optional.empty());
        }
    }

    /** In the viewer's engine, since that is about to draw it. */
    private void open(Optional<NeedsPassword> asked) {
        context.operations().run(Operation.Kind.OPEN, Job.Plan.onFile("open", Rank.OPENING), reading(), outcome -> {
            if (outcome instanceof Outcome.Succeeded<First> succeeded) {
                take(succeeded.value());
            } else {
                milestones.reach(Milestone.TRIED);
                document.enter(stateAfter(outcome, asked));
            }
        });
    }

    private EngineWork<First> reading() {
        Path file = document.file();
        List<String> known = Stream.concat(passwords.stream(), Stream.of("")).toList();
        boolean withJournal = recovering;
        return (engine, terms) -> {
            Journal.Found found =
                    withJournal ? document.journal().recover(file, known, engine, terms) : new Journal.Nothing();
            if (found instanceof Journal.Recovered recovered) {
                return new First(recovered.copy(), found);
            }
            try {
                OpenFile opened = context.jobs().files().open(engine, file, known.get(0), false, sizes, terms);
                return new First(WorkingCopy.of(file, opened.withHints(engine, terms)), found);
            } catch (PdfException failure) {
                throw found instanceof Journal.Unrecoverable lost
                        ? new PdfException(
                                failure.fault(),
                                failure.getMessage() + ". Its unsaved changes could not be recovered: " + lost.reason(),
                                failure)
                        : failure;
            }
        };
    }

    private void take(First first) {
        document.moveTo(first.copy(), Cause.OPENED);
        document.enter(new Ready());
        if (first.copy().original().sized()) {
            milestones.reach(Milestone.SIZED);
        } else {
            // Otherwise the viewer's engine would be busy with them when the window asks for its first page.
            milestones.when(Milestone.FIRST_PAGE_DRAWN, () -> readSizes(1));
        }
        milestones.reach(Milestone.OPENED);
        milestones.reach(Milestone.TRIED);
        context.mailbox().postAfter(LONGEST_FIRST_PAGE, () -> milestones.reach(Milestone.FIRST_PAGE_DRAWN));
        if (first.journal() instanceof DocumentEvent news) {
            context.events().publish(news);
        }
    }

    /** It is worth a retry, since an earlier page may have left the engine short of memory. */
    private void readSizes(int retries) {
        Job.Plan plan = Job.Plan.onFile("sizes", Rank.SIZES).within(LONGEST_SIZING);
        context.jobs().start(plan, document.workingCopy().original()::withAllSizes, outcome -> {
            if (outcome instanceof Outcome.Succeeded<OpenFile> succeeded) {
                document.moveTo(document.workingCopy().sizedAs(succeeded.value()), Cause.SIZED);
                milestones.reach(Milestone.SIZED);
            } else if (retries > 0) {
                readSizes(retries - 1);
            } else {
                document.enter(new Failed(Reasons.of(outcome)));
            }
        });
    }

    private DocumentState stateAfter(Outcome<First> outcome, Optional<NeedsPassword> asked) {
        Throwable error = outcome instanceof Outcome.Failed<First> failed ? failed.error() : null;
        if (error instanceof PasswordNeeded needed) {
            return new NeedsPassword(
                    needed.name(),
                    asked.filter(last -> last.name().equals(needed.name())).isPresent(),
                    true);
        }
        if (error instanceof PdfException refused && refused.fault() == Fault.PASSWORD) {
            return new NeedsPassword(document.name(), asked.isPresent(), false);
        }
        return new Failed(Reasons.of(outcome));
    }
}
