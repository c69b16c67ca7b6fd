package dev.riffle.document.render;

import dev.riffle.engine.Source;
import dev.riffle.jobs.EngineRole;
import dev.riffle.jobs.Jobs;
import dev.riffle.model.PageId;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Starts the standby engine once a page has proved slow, so that a leap away from the next slow page finds an engine
 * free.
 */
final class Standby {
    /** A page that takes this long is heavy itself, and not merely short of a core. */
    static final Duration HEAVY = Duration.ofMillis(200);

    /** A page that has run for this long is not about to be done. */
    private static final Duration PATIENCE = Duration.ofSeconds(1);

    private final Jobs jobs;
    private final Function<PageId, Optional<Source>> sources;

    /** The page whose file the engine is to open. Its source is looked up only then, since it may close meanwhile. */
    private @Nullable PageId dueFor;

    Standby(Jobs jobs, Function<PageId, Optional<Source>> sources) {
        this.jobs = jobs;
        this.sources = sources;
    }

    /** A hidden tab starts no engine. One that boots would also take a core from a visible page, which goes first. */
    static boolean mayStart(Situation now) {
        boolean pageComesFirst = now.needsVisiblePage()
                && now.jobs().stream().noneMatch(job -> job.need().isPresent() && job.hasRunFor(PATIENCE));
        return !now.visible().isEmpty() && !pageComesFirst;
    }

    void callFor(PageId heavy) {
        dueFor = heavy;
    }

    void startIfDue(Situation now) {
        PageId page = dueFor;
        if (page == null || !mayStart(now)) {
            return;
        }
        dueFor = null;
        if (!now.hasStarted(EngineRole.STANDBY)) {
            sources.apply(page).ifPresent(source -> jobs.startEngine(EngineRole.STANDBY, source, page));
        }
    }

    void forget() {
        dueFor = null;
    }
}
