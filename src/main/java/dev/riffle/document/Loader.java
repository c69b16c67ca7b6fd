package dev.riffle.document;

import dev.riffle.async.Cancellation.Reason;
import dev.riffle.async.Lane;
import dev.riffle.async.Outcome;
import dev.riffle.jobs.Job;
import dev.riffle.jobs.Jobs;
import dev.riffle.jobs.OpenFile;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads a document's file, one attempt at a time, with the password that it was last given. */
final class Loader {
    /** Nobody is watching a reload, and so nobody would stop one that hangs. */
    private static final Duration LONGEST_RELOAD = Duration.ofMinutes(1);

    private final Path file;
    private final Jobs jobs;

    private String password = "";
    private boolean trusting;
    private Optional<Job> attempt = Optional.empty();

    Loader(Path file, Jobs jobs) {
        this.file = file;
        this.jobs = jobs;
    }

    void setPassword(String password) {
        this.password = password;
    }

    void usePasswordOf(Loader other) {
        password = other.password;
    }

    /** The next attempt takes a file even if it does not end as a PDF should. */
    void trustNextVersion() {
        trusting = true;
    }

    boolean hasPassword() {
        return !password.isEmpty();
    }

    /**
     * A first version goes to the viewer's engine, which is about to need it. A next one goes to whichever is free, as
     * that engine may be stuck on a page of the last.
     */
    void load(@Nullable OpenFile last, Consumer<Outcome<OpenFile>> reply) {
        String secret = password;
        boolean mustBeWhole = last != null && last.source().isWhole() && !trusting;
        trusting = false;
        Job.Plan plan = Job.Plan.onFile("open", jobs.soonest(), Lane.CRITICAL);
        attempt = jobs.start(
                last == null ? plan : plan.within(LONGEST_RELOAD),
                (engine, terms) -> jobs.files().open(engine, file, secret, mustBeWhole, terms),
                reply);
    }

    void stop() {
        attempt.ifPresent(job -> job.abort(Reason.USER, "it was stopped"));
    }
}
