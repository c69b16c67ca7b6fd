package dev.riffle.jobs;

import dev.riffle.async.Cancellation.Reason;
import dev.riffle.async.Delivery;
import dev.riffle.async.Lane;
import dev.riffle.async.Outcome;
import dev.riffle.async.Registration;
import dev.riffle.async.SharedTimer;
import dev.riffle.async.UiLoop;
import dev.riffle.engine.MemoryBudget;
import dev.riffle.engine.Source;
import dev.riffle.engine.wire.Request;
import dev.riffle.model.PageId;
import dev.riffle.model.PdfException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/** What a document's features work with: the pages on show, its engines, and its mailbox. */
public final class Workbench implements AutoCloseable {
    private static final Duration LONGEST_ANSWER = Duration.ofSeconds(30);

    private static final Duration NEWS_PAUSE = Duration.ofMillis(15);

    private final Jobs jobs;
    private final OpenFiles openFiles;
    private final Consumer<Runnable> events;
    private final BackgroundQueue thinking;
    private final Set<Job> questions = new HashSet<>();
    private Contents contents = Contents.NONE;
    private Registration hold = Registration.NONE;
    private boolean newsPending;

    /** An event runs in the document's mailbox, and its listeners are told afterwards. */
    public Workbench(UiLoop ui, Jobs jobs, OpenFiles openFiles, Consumer<Runnable> events) {
        this.jobs = jobs;
        this.openFiles = openFiles;
        this.events = events;
        this.thinking = new BackgroundQueue("thinking", ui);
    }

    public Contents contents() {
        return contents;
    }

    public void use(Contents next) {
        Registration before = hold;
        contents = next;
        hold = openFiles.hold(next);
        before.close();
    }

    /** Any thread may call it. */
    public void post(Runnable event) {
        events.accept(event);
    }

    /** Has the document's listeners told soon. Results arrive a thousand times a second, and a frame shows them all. */
    public void announce() {
        if (!newsPending) {
            newsPending = true;
            SharedTimer.after(NEWS_PAUSE, () -> post(() -> newsPending = false));
        }
    }

    /** Keeps files readable until the registration is closed. */
    public Registration hold(Contents held) {
        return openFiles.hold(held);
    }

    /** Opens another file on these engines. Its private copy goes unless the receiver holds it. */
    public void open(Path file, String password, Consumer<OpenFile> onOpen, Consumer<PdfException> onFault) {
        BulkJob bulk = new BulkJob(jobs, "open", Registration.NONE);
        bulk.prepare(
                (engine, terms) -> openFiles.adopt(OpenFile.load(engine, file, password, false, terms.token())),
                opened -> {
                    Registration meanwhile = hold(opened.contents());
                    try (meanwhile) {
                        onOpen.accept(opened);
                    }
                },
                fault -> onFault.accept(PdfException.from(fault)));
        announce();
    }

    /** For computing that is too long for the UI thread. */
    public BackgroundQueue thinking() {
        return thinking;
    }

    /** Starts bulk work. The present contents stay readable until the sweep is closed. */
    public BulkJob startBulk(String purpose) {
        return new BulkJob(jobs, purpose, openFiles.hold(contents));
    }

    /**
     * Puts one question, which somebody is waiting for, about a page or about its file. It goes to the viewer's engine
     * if that is free, since that has the visible pages loaded.
     */
    public <T> void ask(
            String purpose, PageId page, Request<T> request, Consumer<T> onAnswer, Consumer<String> onFault) {
        if (!contents.has(page)) {
            onFault.accept("the file has changed");
            return;
        }
        Source source = contents.sourceOf(page);
        EngineRole role = jobs.executor(EngineRole.VIEWER).isIdle() ? EngineRole.VIEWER : EngineRole.POOL;
        Consumer<Outcome<T>> reply = outcome -> {
            questions.removeIf(Job::hasEnded);
            if (outcome instanceof Outcome.Succeeded<T> succeeded) {
                onAnswer.accept(succeeded.value());
            } else if (outcome instanceof Outcome.Failed<T> failed) {
                onFault.accept(BulkJob.reasonOf(failed.error()));
            } else if (outcome instanceof Outcome.Cancelled<T> cancelled) {
                switch (cancelled.cancellation().reason()) {
                    case SUPERSEDED, SCROLLED_AWAY -> ask(purpose, page, request, onAnswer, onFault);
                    case TIMEOUT -> onFault.accept("it took too long");
                    case USER, SHUTDOWN -> onFault.accept("it was stopped");
                }
            }
        };
        jobs.<T>start(
                        new Job.Plan(purpose, source, page, role, Lane.HIGH, MemoryBudget.ENGINE_CAP_BYTES),
                        (engine, terms) -> engine.call(source, request, terms),
                        Delivery.POSTED,
                        outcome -> post(() -> reply.accept(outcome)),
                        order -> order.timeout(LONGEST_ANSWER))
                .ifPresentOrElse(questions::add, () -> onFault.accept("too much else is waiting"));
    }

    /** Whether a question has been at work for a while. */
    public boolean isAsking(Duration atLeast) {
        return questions.stream().anyMatch(job -> job.hasRunFor(atLeast) && !job.isCancelled());
    }

    public boolean hasQuestions() {
        return !questions.isEmpty();
    }

    /** Stops the questions that have been at work for a while. The quick ones may as well finish. */
    public void stopAsking(Duration atLeast) {
        questions.stream()
                .filter(job -> job.hasRunFor(atLeast))
                .toList()
                .forEach(job -> job.abort(Reason.USER, "stopped with Esc"));
    }

    @Override
    public void close() {
        thinking.close();
    }
}
