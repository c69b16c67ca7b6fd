package dev.riffle.document.state;

import dev.riffle.async.Mailbox;
import dev.riffle.async.UiLoop;
import dev.riffle.engine.wire.Request;
import dev.riffle.jobs.BackgroundQueue;
import dev.riffle.jobs.Contents;
import dev.riffle.jobs.Jobs;
import dev.riffle.jobs.Questions;
import dev.riffle.model.PageId;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.function.Supplier;

/**
 * What a document gives each of its features. It holds no state of its own.
 *
 * @param copy gives the document as it is now
 * @param computing for work that is too long for the UI thread and needs no engine
 */
public record DocumentContext(
        Supplier<WorkingCopy> copy,
        Jobs jobs,
        Questions questions,
        Operations operations,
        BackgroundQueue computing,
        Mailbox mailbox,
        Events events) {
    public static DocumentContext of(Supplier<WorkingCopy> copy, UiLoop ui) {
        Mailbox mailbox = new Mailbox(ui);
        Events events = new Events(mailbox);
        Jobs jobs = Jobs.forWindow(ui, mailbox);
        return new DocumentContext(
                copy,
                jobs,
                new Questions(jobs),
                new Operations(jobs, mailbox, events),
                new BackgroundQueue("computing", Runtime.getRuntime().availableProcessors(), ui),
                mailbox,
                events);
    }

    /** Asks about the document's own file as a whole. The request is made for its version. */
    public <T> void askAboutFile(
            String purpose, LongFunction<Request<T>> request, Consumer<T> onAnswer, Consumer<String> onFault) {
        PageId first = copy.get().original().pages().get(0).id();
        questions.ask(purpose, contents(), first, request.apply(first.version()), onAnswer, onFault);
    }

    public Contents contents() {
        return copy.get().contents();
    }
}
