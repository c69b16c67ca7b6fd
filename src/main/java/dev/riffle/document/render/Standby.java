package dev.riffle.document.render;

import dev.riffle.async.Lane;
import dev.riffle.engine.Source;
import dev.riffle.engine.wire.Reach;
import dev.riffle.jobs.EngineRole;
import dev.riffle.jobs.Job;
import dev.riffle.jobs.Jobs;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Starts the standby engine once a page has proved slow, so that a leap away from the next slow one finds an engine free. */
final class Standby {
    /** A page that takes so long is heavy itself, and not merely short of a core. */
    static final Duration HEAVY = Duration.ofMillis(200);

    /** A visible page that has run for so long is not about to be done. */
    private static final Duration PATIENCE = Duration.ofSeconds(1);

    private final Jobs jobs;
    private @Nullable Source dueFor;

    Standby(Jobs jobs) {
        this.jobs = jobs;
    }

    /** Says that a page of this file is taking long. */
    void callFor(Source source) {
        dueFor = source;
    }

    /** An engine that boots would take a core from a visible page, so that page has its time first. */
    void startIfDue(Situation now) {
        Source source = dueFor;
        boolean pageComesFirst = now.needs().stream().anyMatch(need -> need.lane() == Lane.CRITICAL)
                && now.jobs().stream().noneMatch(job -> job.need().isPresent() && job.hasRunFor(PATIENCE));
        if (source == null || pageComesFirst) {
            return;
        }
        dueFor = null;
        if (!now.started().contains(EngineRole.STANDBY)) {
            var unused = jobs.start(
                    Job.Plan.onFile("stand by", EngineRole.STANDBY, Lane.NORMAL),
                    (engine, terms) -> engine.call(source, new Reach(0), terms),
                    outcome -> {});
        }
    }

    void forget() {
        dueFor = null;
    }
}
