package dev.riffle.document.state;

import dev.riffle.async.Mailbox;
import dev.riffle.async.UiLoop;
import dev.riffle.jobs.BackgroundQueue;
import dev.riffle.jobs.Contents;
import dev.riffle.jobs.Jobs;
import dev.riffle.jobs.Questions;
import dev.riffle.jobs.Rank;
import dev.riffle.model.PageId;
import dev.riffle.protocol.Request;
import java.util.function.Function;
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

    public Contents contents() {
        return copy.get().contents();
    }

    /** Reads the answers to one kind of request, each in a job of its own. */
    public <K, V> Answers.Asking<K, V> asking(
            String purpose, Rank rank, Function<K, PageId> pageOf, Function<K, Request<V>> request) {
        return (key, onAnswer, onFault) ->
                questions.ask(purpose, contents(), pageOf.apply(key), rank, request.apply(key), onAnswer, onFault);
    }
}
