package dev.riffle.document.form;

import dev.riffle.async.Outcome;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.Operation;
import dev.riffle.jobs.EngineWork;
import dev.riffle.jobs.Job;
import dev.riffle.jobs.Rank;
import dev.riffle.jobs.Reasons;
import dev.riffle.model.PageId;
import dev.riffle.model.form.Entry;
import dev.riffle.model.form.Filled;
import dev.riffle.model.form.FormFields;
import dev.riffle.protocol.RunScripts;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Has the scripts of a document's entries run, one entry after the other, so that each finds what the one before has worked out. */
final class ScriptQueue {
    /** The engine stops a script that runs on. This is for one that it cannot stop, or for hundreds of them. */
    private static final Duration LONGEST_RUN = Duration.ofSeconds(15);

    private static final long MOST_BYTES = 512L << 20;
    private static final int MOST_WAITING = 100;

    private final DocumentContext context;
    private final Runnable onIdle;
    private final Set<Filling> waiting = new LinkedHashSet<>();
    private final List<Consumer<Boolean>> whenIdle = new ArrayList<>();
    private boolean isRunning;
    private boolean allAccepted = true;
    private boolean isWarm;

    ScriptQueue(DocumentContext context, Runnable onIdle) {
        this.context = context;
        this.onIdle = onIdle;
    }

    void add(Filling filling) {
        if (waiting.size() < MOST_WAITING) {
            waiting.add(filling);
        } else {
            filling.failed(filling.requests(), "too much else is waiting");
        }
        runNext();
    }

    boolean isBusy() {
        return isRunning;
    }

    /** The step hears whether the form took every entry that was waiting. */
    void whenIdle(Consumer<Boolean> step) {
        if (isRunning) {
            whenIdle.add(step);
        } else {
            step.accept(true);
        }
    }

    /** Starts the engine on an empty form, so that the first total comes sooner. Nothing of the file's runs. */
    void warmUp() {
        if (!isWarm) {
            isWarm = true;
            RunScripts nothing = new RunScripts(
                    -1, new FormFields(List.of(), List.of(), List.of("/a/.test(0)")), Entry.resetting(FormFields.NONE));
            context.jobs().start(plan(), (engine, terms) -> engine.call(nothing, terms), outcome -> {});
        }
    }

    private void runNext() {
        while (!isRunning && !waiting.isEmpty()) {
            Filling next = waiting.iterator().next();
            waiting.remove(next);
            Map<PageId, RunScripts> requests = next.requests();
            if (!requests.isEmpty()) {
                isRunning = true;
                isWarm = true;
                context.operations()
                        .run(
                                Operation.Kind.CALCULATE,
                                plan(),
                                workOf(requests),
                                outcome -> end(next, requests, outcome));
            }
        }
    }

    private void end(Filling filling, Map<PageId, RunScripts> requests, Outcome<Map<PageId, Filled>> outcome) {
        if (outcome instanceof Outcome.Succeeded<Map<PageId, Filled>> succeeded) {
            allAccepted &= filling.answered(requests, succeeded.value());
        } else {
            String reason = "the form's scripts did not end (" + Reasons.of(outcome) + ")";
            filling.failed(requests, reason);
            // The entries behind it would only run into the same script.
            List<Filling> behind = List.copyOf(waiting);
            waiting.clear();
            behind.forEach(other -> other.failed(other.requests(), reason));
        }
        isRunning = false;
        runNext();
        if (!isRunning) {
            List<Consumer<Boolean>> steps = List.copyOf(whenIdle);
            boolean accepted = allAccepted;
            whenIdle.clear();
            allAccepted = true;
            onIdle.run();
            steps.forEach(step -> step.accept(accepted));
        }
    }

    private static EngineWork<Map<PageId, Filled>> workOf(Map<PageId, RunScripts> requests) {
        return (engine, terms) -> {
            Map<PageId, Filled> results = new HashMap<>();
            for (Map.Entry<PageId, RunScripts> request : requests.entrySet()) {
                results.put(request.getKey(), engine.call(request.getValue(), terms));
            }
            return results;
        };
    }

    private static Job.Plan plan() {
        return Job.Plan.onFile("scripts", Rank.SCRIPTS).within(LONGEST_RUN).withMemory(MOST_BYTES);
    }
}
