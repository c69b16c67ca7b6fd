package dev.riffle.jobs;

import dev.riffle.async.Cancellation.Reason;
import dev.riffle.async.Outcome;
import dev.riffle.async.Registration;
import dev.riffle.engine.Source;
import dev.riffle.model.PageId;
import dev.riffle.protocol.Request;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/** Single requests that somebody is waiting for, such as a page's links. One that is set aside is asked again. */
public final class Questions {

    private final Jobs jobs;
    private final Set<Job> open = new HashSet<>();

    public Questions(Jobs jobs) {
        this.jobs = jobs;
    }

    /** The request is about a page of these contents, or about its file. */
    public <T> void ask(
            String purpose,
            Contents contents,
            PageId page,
            Rank rank,
            Request<T> request,
            Consumer<T> onAnswer,
            Consumer<String> onFault) {
        if (!contents.has(page)) {
            onFault.accept("the file has changed");
            return;
        }
        Source source = contents.sourceOf(page);
        Registration hold = jobs.files().hold(contents);
        Consumer<Outcome<T>> reply = outcome -> {
            try (hold) {
                open.retainAll(jobs.all());
                if (outcome instanceof Outcome.Succeeded<T> succeeded) {
                    onAnswer.accept(succeeded.value());
                } else if (outcome instanceof Outcome.Cancelled<T> cancelled
                        && cancelled.cancellation().reason() == Reason.SUPERSEDED) {
                    ask(purpose, contents, page, rank, request, onAnswer, onFault);
                } else {
                    onFault.accept(Reasons.of(outcome));
                }
            }
        };
        jobs.start(
                        Job.Plan.onPage(purpose, source, page, rank).within(rank.longestPage()),
                        (engine, terms) -> engine.call(source, request, terms),
                        reply)
                .ifPresent(open::add);
    }

    public boolean anyHasRunFor(Duration time) {
        return open.stream().anyMatch(job -> job.hasRunFor(time) && !job.isCancelled());
    }

    /** Stops the questions that have run for this long. The quicker ones may as well finish. */
    public void stopThoseRunningFor(Duration time) {
        open.stream()
                .filter(job -> job.hasRunFor(time))
                .toList()
                .forEach(job -> job.abort(Reason.USER, "stopped with Esc"));
    }
}
