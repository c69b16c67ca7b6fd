package dev.riffle.jobs;

import dev.riffle.async.Registration;
import dev.riffle.async.SharedTimer;
import dev.riffle.async.UiLoop;
import dev.riffle.engine.wire.Request;
import dev.riffle.model.PageId;
import dev.riffle.model.PdfException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;

/** What a document's features work with: the pages on show, its engines, and its mailbox. */
public final class Workbench implements AutoCloseable {

    private static final Duration NEWS_PAUSE = Duration.ofMillis(15);

    private final Jobs jobs;

    private final Consumer<Runnable> events;
    private final BackgroundQueue thinking;
    private final Questions questions;
    private Contents contents = Contents.NONE;
    private Registration hold = Registration.NONE;
    private boolean newsPending;

    /** An event runs in the document's mailbox, and its listeners are told afterwards. */
    public Workbench(UiLoop ui, Jobs jobs, Consumer<Runnable> events) {
        this.jobs = jobs;
        this.questions = new Questions(jobs);
        this.events = events;
        this.thinking = new BackgroundQueue("thinking", ui);
    }

    public Contents contents() {
        return contents;
    }

    public void use(Contents next) {
        Registration before = hold;
        contents = next;
        hold = jobs.files().hold(next);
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
        return jobs.files().hold(held);
    }

    /** Opens another file on these engines. Its private copy goes unless the receiver holds it. */
    public void open(Path file, String password, Consumer<OpenFile> onOpen, Consumer<PdfException> onFault) {
        BulkJob bulk = jobs.startBulk("open", Contents.NONE);
        bulk.prepare(
                (engine, terms) -> jobs.files().open(engine, file, password, false, terms),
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
        return jobs.startBulk(purpose, contents);
    }

    /**
     * Puts one question, which somebody is waiting for, about a page or about its file. It goes to the viewer's engine
     * if that is free, since that has the visible pages loaded.
     */
    public <T> void ask(
            String purpose, PageId page, Request<T> request, Consumer<T> onAnswer, Consumer<String> onFault) {
        questions.ask(
                purpose,
                contents,
                page,
                request,
                answer -> post(() -> onAnswer.accept(answer)),
                reason -> post(() -> onFault.accept(reason)));
    }

    public Questions questions() {
        return questions;
    }

    public Jobs jobs() {
        return jobs;
    }

    @Override
    public void close() {
        thinking.close();
    }
}
